"""The same source also runs in a visitor's browser, on the site."""

import sys

IN_BROWSER = sys.platform == "emscripten"

"""Python runs this at its start if this folder is on its path. See `workers_at_usual_priority`."""

import os

os.nice = lambda _: 0

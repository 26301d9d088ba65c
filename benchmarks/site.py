"""The static site in a real browser, beside the HTML file and uncompiled CPython."""

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from benchmarks import Row, site_arrival, site_homework, site_memory, site_speed
from benchmarks.servers import CHECKOUT, chromium
from benchmarks.site_visitor import file_host


def measure() -> Iterator[Row]:
    with TemporaryDirectory() as folder, patch.dict(os.environ, NUMBA_DISABLE_JIT="1"):
        build = [sys.executable, "-m", "explainer", "site", f"{folder}/site", "--chess"]
        subprocess.run(build, cwd=CHECKOUT, check=True, stdout=subprocess.DEVNULL)
        with file_host(Path(folder)) as host, chromium() as browser:
            for part in (site_arrival, site_speed, site_memory, site_homework):
                yield from part.measure(browser, host)

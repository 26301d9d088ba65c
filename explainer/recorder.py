"""This module is recordings/recorder.py, under the name by which programs import it.

It is loaded by its path, because a student's own `recordings` would hide our package.
"""

import sys
from importlib.machinery import SourceFileLoader
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from recordings.recorder import Recorder as Recorder

__file__ = str(Path(__file__).parents[1] / "recordings" / "recorder.py")
SourceFileLoader(__name__, __file__).exec_module(sys.modules[__name__])

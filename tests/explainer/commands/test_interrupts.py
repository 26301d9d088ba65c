"""Ctrl-C while a command is still importing, or is inside a library."""

import subprocess
import sys
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[3]
# As numpy does, the library turns whatever goes wrong in its import into an error of its own.
HOOK = """
import _signal, runpy, sys

class Interrupter:
    def find_spec(self, name, *_):
        if name == {module!r}:
            try:
                _signal.raise_signal(_signal.SIGINT)
            except KeyboardInterrupt:
                if name == "numpy":
                    raise ImportError("The library did not load.") from None
                raise

_signal.signal(_signal.SIGINT, _signal.default_int_handler)
sys.modules.pop({module!r}, None)
sys.meta_path.insert(0, Interrupter())
sys.argv[1:] = ["search", "--game=hex"]
{start}
"""
SCRIPT = "from explainer.cli import main; sys.exit(main())"
MODULE = "runpy.run_module('explainer', run_name='__main__')"
BOOTSTRAP = "runpy.run_path('bootstrap.py')"


@pytest.mark.parametrize(
    ("start", "module"),
    [
        *((SCRIPT, name) for name in ("signal", "argparse", "games", "numpy", "games.hex")),
        *((MODULE, name) for name in ("pathlib", "explainer.cli", "numpy")),
        *((BOOTSTRAP, name) for name in ("hashlib", "venv")),
    ],
)
def test_there_is_no_traceback(start, module):
    command = [sys.executable, "-c", HOOK.format(module=module, start=start)]
    ended = subprocess.run(command, cwd=CHECKOUT, capture_output=True, text=True)
    assert (ended.returncode, ended.stdout) == (130, "")
    assert ended.stderr in ("", "mcts-explainer: interrupted.\n")


def test_there_is_none_while_the_javascript_engine_draws(tmp_path):
    program = (
        "import signal, sys; from concurrent.futures import Future;"
        "signal.signal(signal.SIGINT, signal.default_int_handler);"
        f"Future.result = lambda *_: signal.raise_signal(signal.SIGINT); {SCRIPT}"
    )
    command = [sys.executable, "-c", program, "export", "--iterations=5", "--svg", tmp_path / "a"]
    ended = subprocess.run(command, cwd=CHECKOUT, capture_output=True, text=True)
    assert (ended.returncode, ended.stderr) == (130, "mcts-explainer: interrupted.\n")
    assert not list(tmp_path.iterdir())

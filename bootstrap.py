"""Install MCTS Explainer into .venv, then open the app or run the tests.

python3 bootstrap.py [options of mcts-explainer]
python3 bootstrap.py test [options of pytest]
"""

import os
import sys

try:
    import hashlib
    import shutil
    import subprocess
    import venv
    from pathlib import Path
except KeyboardInterrupt:
    sys.exit(130)

CHECKOUT = Path(__file__).resolve().parent
VENV = CHECKOUT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
BROWSERS = ("chromium", "chromium-browser", "google-chrome")
TORCH = "torch==2.13.0"  # not in requirements.txt, which every installation takes
IN_PARALLEL = ("--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal")


def python(*arguments: str, folder: Path = CHECKOUT) -> int:
    return subprocess.call([PYTHON, *arguments], cwd=folder)


def install(extras: str, *pins: str) -> None:
    """Install once, and again when the requirements change."""
    wanted = b"".join(
        (CHECKOUT / name).read_bytes() for name in ("requirements.txt", "pyproject.toml")
    )
    version = hashlib.sha256(wanted).hexdigest()[:12]
    stamps = [VENV / f"installed-{extra}-{version}" for extra in extras.split(",")]
    if all(stamp.exists() for stamp in stamps):
        return
    print("Installing into .venv. This takes a minute or two, once.", flush=True)
    if not PYTHON.exists() or python("-c", "import pip"):
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    packages = ("-r", "requirements.txt", "-e", f".[{extras}]", *pins)
    if python("-m", "pip", "install", "--quiet", *packages):
        raise SystemExit("The installation failed: see pip's message above.")
    for stamp in stamps:
        stamp.touch()


def test(options: list[str]) -> int:
    install("test")
    if not os.environ.get("CHROMIUM") and not any(map(shutil.which, BROWSERS)):
        # If this fails, the browser tests try an installed Chrome, and else skip with a notice.
        python("-m", "playwright", "install", "--only-shell", "chromium")
    # -s shows what tests print, which it can do only in one process.
    chosen = any(word.startswith(("-n", "--numprocesses", "-s", "no:xdist")) for word in options)
    return python("-m", "pytest", *(() if chosen else IN_PARALLEL), *options)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        raise SystemExit("MCTS Explainer needs Python 3.11 or newer.")
    if arguments[:1] == ["test"]:
        return test(arguments[1:])
    install("chess")
    if arguments[:1] == ["download"] and not {"-h", "--help"} & set(arguments):
        install("sentence", TORCH)  # large, so only for those who ask for the language model
    # With -P, a file such as mcts.py in the current folder cannot hide the package of that name.
    return python("-P", "-m", "explainer", *arguments, folder=Path.cwd())


if __name__ == "__main__":
    try:
        raise SystemExit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        raise SystemExit(130) from None

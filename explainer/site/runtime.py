"""Python for the browser, and its libraries: pinned, fetched by npm and pip, checked and kept."""

import shutil
import subprocess
import sys
from collections.abc import Sequence
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import shorten
from typing import NamedTuple

from games.support.validation import InputError
from mcts.runner import disk_cache

PLATFORM = ("--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14")  # Pyodide's
GET_NODE = "install Node.js 20 or later, which includes npm, from nodejs.org."


class Package(NamedTuple):
    name: str
    version: str
    checksum: str  # SHA-256

    def __str__(self) -> str:
        return f"{self.name} {self.version}"


PYODIDE = Package(
    "pyodide", "314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
)
WHEELS = (
    Package("numpy", "2.6.0", "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc"),
    Package(
        "cachetools", "8.0.5", "bfde872a3964b249d4d8ff61a426010e44b2fa95c1984685831f84ceb678dca6"
    ),
    Package(
        "charset-normalizer",
        "3.5.3",
        "2e7fbd98443f28a5ed8004f0b058edcc4720a3d344adf007c0b7f1adbff2f59f",
    ),
    Package(
        "platformdirs", "4.16.0", "b1e850499b77dd0c1d949a34c72f54efa964c59e66eb94bcc9ea05ceeb33dc18"
    ),
    Package("sgfmill", "1.1.1", "759cd843eba647875931d3a10eb329362087b9832f6b49ee85cf8948b0608b3d"),
)
CHESS = Package(  # GPL-3.0
    "chess", "2.1.0", "fbdb9b008e15525d47fd7fbdcd36c78df562899b80a4978439a7c29dc1b0ef39"
)


def file_of(package: Package) -> Path:
    """Its tarball or wheel in the cache. One that is missing or damaged is fetched."""
    kind = "tgz" if package is PYODIDE else "whl"
    file = disk_cache.home() / "site" / f"{package.name}-{package.version}.{kind}"
    if not is_sound(file, package):
        file.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=file.parent) as folder:
            fetch(package, folder).replace(file)
    return file


def is_sound(file: Path, package: Package) -> bool:
    return file.is_file() and sha256(file.read_bytes()).hexdigest() == package.checksum


def fetch(package: Package, folder: str) -> Path:
    client, command = ("npm", npm(package)) if package is PYODIDE else ("pip", pip(package))
    if complaint := run(command, folder):
        raise InputError(
            f"{client} could not download {package} ({complaint}): "
            f"check the connection and {client}'s settings, and try again."
        )
    for file in Path(folder).iterdir():
        if is_sound(file, package):
            return file
    raise InputError(
        f"The download of {package} has the wrong checksum, so it is not used: "
        f"empty {client}'s cache, check which registry it asks, and try again."
    )


def npm(package: Package) -> list[str]:
    wanted = f"{package.name}@{package.version}"
    quietly = ("--loglevel=error", "--no-update-notifier", "--fetch-retries=0")
    return [program("npm"), "pack", wanted, *quietly]


def pip(package: Package) -> list[str]:
    if not find_spec("pip"):
        raise InputError(f"Building a site needs pip: run {sys.executable} -m ensurepip.")
    wanted = f"{package.name}=={package.version}"
    options = ("--no-deps", "--only-binary=:all:", "--quiet", "--disable-pip-version-check")
    return [sys.executable, "-m", "pip", "download", wanted, "--retries=2", *PLATFORM, *options]


def program(name: str) -> str:
    if not (path := shutil.which(name)):
        raise InputError(f"Building a site needs {name}: {GET_NODE}")
    return path


def run(command: Sequence[str], folder: str | Path) -> str:
    """Nothing if it succeeds, and else the gist of its complaint."""
    result = subprocess.run(
        command, cwd=folder, input="", capture_output=True, encoding="utf-8", errors="replace"
    )
    lines = [line for line in result.stderr.splitlines() if len(line) < 500]  # not minified code
    gist = next((line for line in lines if "error" in line.lower()), " ".join(lines))
    return (shorten(gist, 200) or f"exit status {result.returncode}") if result.returncode else ""

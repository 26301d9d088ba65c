"""Check that the README's commands need only wheels, on each system and version of Python.

`pip download --platform` cannot tell: it judges a requirement's conditions by the computer that
it runs on. So uv resolves the newest releases for all systems at once, and lists their wheels.
"""

import subprocess
import sys
import tomllib
from itertools import product
from pathlib import Path

from packaging.markers import default_environment
from packaging.pylock import PackageWheel, Pylock
from packaging.tags import compatible_tags, cpython_tags, mac_platforms

GLIBC = ["1", "2010", "2014", *(f"_2_{minor}" for minor in range(5, 29))]  # up to 2.28
SYSTEMS = {  # sys.platform, platform.system(), platform.machine(), and the wheels that fit
    "Windows": ("win32", "Windows", "AMD64", ["win_amd64"]),
    "Apple silicon": ("darwin", "Darwin", "arm64", [*mac_platforms((13, 0), "arm64")]),
    "Intel Mac": ("darwin", "Darwin", "x86_64", [*mac_platforms((13, 0), "x86_64")]),
    "Linux": ("linux", "Linux", "x86_64", [f"manylinux{glibc}_x86_64" for glibc in GLIBC]),
}
PYTHONS = range(11, 16)  # 3.11 to 3.15
COMMANDS = {  # the first installs all that bootstrap.py and `pip install -r` do, and more
    "bootstrap.py test": ("requirements.txt", "pyproject.toml", "--extra=test"),
    "pip install .[chess]": ("pyproject.toml", "--extra=chess"),
}


def resolve(sources: tuple[str, ...]) -> Pylock:
    options = ("--quiet", "--universal", f"--python-version=3.{PYTHONS[0]}", "--format=pylock.toml")
    command = (sys.executable, "-m", "uv", "pip", "compile", *options, *sources)
    lock = subprocess.check_output(command, cwd=Path(__file__).parents[1], encoding="utf-8")
    return Pylock.from_dict(tomllib.loads(lock))


def without_wheels(lock: Pylock, system: str, minor: int) -> list[str]:
    sys_platform, platform_system, machine, platforms = SYSTEMS[system]
    environment = default_environment()
    environment["os_name"] = "nt" if system == "Windows" else "posix"
    environment["sys_platform"] = sys_platform
    environment["platform_system"] = platform_system
    environment["platform_machine"] = machine
    environment["python_version"] = f"3.{minor}"
    environment["python_full_version"] = f"3.{minor}.0"
    tags = [
        *cpython_tags((3, minor), [f"cp3{minor}"], platforms),
        *compatible_tags((3, minor), f"cp3{minor}", platforms),
    ]
    return [
        f"{package.name} {package.version}"
        for package, file in lock.select(environment=environment, tags=tags)
        if not isinstance(file, PackageWheel)
    ]


def main() -> None:
    locks = {command: resolve(sources) for command, sources in COMMANDS.items()}
    faults = [
        f"{system}, Python 3.{minor}, {command}: {package} has no wheel."
        for command, system, minor in product(COMMANDS, SYSTEMS, PYTHONS)
        for package in without_wheels(locks[command], system, minor)
    ]
    if faults:
        raise SystemExit("\n".join(faults))
    print("Every package has a wheel, on every system and version of Python.")


if __name__ == "__main__":
    main()

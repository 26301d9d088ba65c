"""The files from which a browser starts Python. Bytecode takes the place of the sources it needs.

Only Pyodide can make that bytecode, so Node runs it here once, and the cache keeps the result.
"""

import gzip
import io
import json
import re
import tarfile
from collections.abc import Iterable, Mapping
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from explainer.site import runtime
from explainer.site.course import Course
from explainer.site.neighbours import PACKAGES
from games.support.validation import InputError
from mcts.runner import disk_cache

Files = dict[str, bytes]

HOME = Path(__file__).parents[2]
OUR_FILES = (".py", ".json", ".jsonl", ".network")
UNUSED = re.compile(
    r"""^(_pyrepl|email|http|multiprocessing|sqlite3|wsgiref|xml|xmlrpc)/  # in the standard library
    | /(tests|testing|include|f2py|_examples|_pyinstaller)/ | _tests\.  # in the wheels
    | \.dist-info/ | \.(pyi|pxd|a|pc|ini)$
    | ^explainer/(commands|entry|exports|grading|labs|pages|panels|server)/""",
    re.VERBOSE,
)
STANDARD, INSTALLED = "lib/python314.zip", "lib/python3.14/site-packages"  # in Pyodide
TRIAL = f"""
import {{ loadPyodide }} from "./pyodide.mjs";
const pyodide = await loadPyodide({{ env: {{ PYTHONHASHSEED: "0" }} }});
pyodide.mountNodeFS("/work", ".");
pyodide.mountNodeFS("/{INSTALLED}", "packages");
pyodide.runPython("from explainer.site import trial; trial.main()");
"""


def archives(course: Course, pyodide: Path, wheels: Iterable[Path]) -> Files:
    """By the names in visuals/player/js/hosts/worker.js. Each is gzipped, as a host may not be."""
    with tarfile.open(pyodide) as tar:
        found = ((Path(each.name).name, tar.extractfile(each)) for each in tar)
        python = {name: file.read() for name, file in found if file}
    libraries = used({n: d for wheel in wheels for n, d in unzipped(wheel.read_bytes()).items()})
    program = used(our_files()) | {f"course/{name}": data for name, data in course.files().items()}
    links = {subject: link.params() for subject, link in course.links()}
    packages = {f"packages/{name}": data for name, data in (libraries | program).items()}
    bytecode = bytecode_of(python | packages | {"links.json": json.dumps(links).encode()})
    files = {
        "loader": python["pyodide.mjs"],
        "emscripten": python["pyodide.asm.mjs"],
        "wasm": python["pyodide.asm.wasm"],
        "lock": python["pyodide-lock.json"],
        "standard-library": compiled(
            used(unzipped(python["python_stdlib.zip"])), STANDARD, bytecode
        ),
        "libraries": compiled(libraries, INSTALLED, bytecode),
        "program": compiled(program, INSTALLED, bytecode),
    }
    return {name: gzip.compress(data, mtime=0) for name, data in files.items()}


def our_files() -> Files:
    paths = (path for package in PACKAGES for path in sorted((HOME / package).rglob("*")))
    return {p.relative_to(HOME).as_posix(): p.read_bytes() for p in paths if p.suffix in OUR_FILES}


def used(files: Files) -> Files:
    return {name: data for name, data in files.items() if not UNUSED.search(name)}


def bytecode_of(work: Files) -> Files:
    """What trial.py makes in a folder with these files."""
    key = sha256(zipped(work)).hexdigest()
    if kept := disk_cache.read(key):
        return unzipped(kept)
    with TemporaryDirectory() as name:
        folder = Path(name)
        write_all(work | {"trial.mjs": TRIAL.encode()}, folder)
        if complaint := runtime.run([runtime.program("node"), "trial.mjs"], folder):
            raise InputError(f"Node could not run Pyodide ({complaint}): {runtime.GET_NODE}")
        if fault := (folder / "fault.txt").read_text("utf-8"):
            raise InputError(fault)
        made = folder / "bytecode"
        bytecode = {p.relative_to(made).as_posix(): p.read_bytes() for p in made.rglob("*.py")}
    disk_cache.write(key, zipped(bytecode))
    return bytecode


def compiled(files: Files, place: str, bytecode: Files) -> bytes:
    """A zip of the files, with bytecode in place of each source that has some."""
    codes = {name: bytecode.get(f"{place}/{name}") for name in files}
    return zipped({n + ("c" if code else ""): code or files[n] for n, code in codes.items()})


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Without dates, so that equal files give equal bytes, and without compression."""
    with ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(ZipInfo(name), data)
    return buffer.getvalue()


def unzipped(data: bytes) -> Files:
    with ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def write_all(files: Mapping[str, bytes], folder: Path) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)

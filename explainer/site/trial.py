"""Runs in Pyodide, under Node, while a site is built: see archives.py.

It tries the lecturer's links as a browser will, and then compiles the modules that were needed.
"""

import json
import marshal
import re
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from explainer.link.recorded import read_link
from explainer.player.shown import Shown
from explainer.site import engine
from games.catalogue import BUILT_IN
from games.support.validation import InputError

WORK = Path("/work")
LATER = (
    *("explainer.site.homework", "games.records.formats"),
    *("encodings.cp1252", "numpy.ma", "numpy.random"),
)
# A GPL library must come as source, and a lecturer's own files are read as text.
AS_SOURCE = re.compile("/site-packages/(chess|course)/")
WITHOUT_DOCSTRINGS = re.compile(r"/numpy/|\.zip/(?!_?pyodide)")  # which saves a megabyte
AT_HAND = ". It has numpy and the Python files that yours import, but no other library or file."


def try_links(links: dict[str, dict[str, str]]) -> str:
    """What is wrong, if anything."""
    subject = "A file of yours"
    try:
        searches = engine.start().searches
        for subject in links:
            Shown.of(read_link(links[subject]), searches).check()
    except InputError as error:
        words = re.sub(rf"{engine.COURSE}/\d+/", "", str(error))
        return f"{subject} would not work in a browser. {words}" + (
            AT_HAND if "NotFound" in words else ""
        )
    return ""


def write_bytecode() -> None:
    """Under the path of each source."""
    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        if spec and str(spec.origin).endswith(".py") and not AS_SOURCE.search(spec.origin):
            file = WORK / f"bytecode{spec.origin}"
            file.parent.mkdir(parents=True, exist_ok=True)
            optimize = 2 if WITHOUT_DOCSTRINGS.search(spec.origin) else 0
            source = spec.loader.get_source(spec.name)
            code = marshal.dumps(compile(source, spec.origin, "exec", 0, True, optimize))
            file.write_bytes(MAGIC_NUMBER + bytes(12) + code)  # a header without a source's date


def main() -> None:
    fault = try_links(json.loads((WORK / "links.json").read_bytes()))
    (WORK / "fault.txt").write_text(fault, "utf-8")
    for name in (*LATER, *(module for _, module in BUILT_IN.values())):
        import_module(name)
    write_bytecode()

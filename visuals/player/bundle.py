"""The player's modules joined into one script, which needs no build step and no server."""

import re
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

from visuals.theme import FONT, PALETTES

FOLDER = Path(__file__).parent
IMPORT = re.compile(r'^import (\{[^}]*\}) from "\.[\w./]*/([\w-]+)\.js";', re.MULTILINE)
EXPORT = re.compile(r"^export (?=(?:async function|function|const|class) (\w+))", re.MULTILINE)


@cache
def source(name: str) -> str:
    return next(FOLDER.rglob(name)).read_text(encoding="utf-8")


@cache
def script(*entries: str) -> str:
    """JavaScript that defines `modules`: the exports of the entries and all they import."""
    needs: dict[str, list[str]] = {}
    waiting = list(entries)
    while waiting:
        if (name := waiting.pop()) not in needs:
            needs[name] = [other for _, other in IMPORT.findall(source(f"{name}.js"))]
            waiting += needs[name]
    modules = map(wrapped, TopologicalSorter(needs).static_order())
    return '"use strict";\nconst modules = {};\n' + "\n".join(modules)


def wrapped(name: str) -> str:
    text = source(f"{name}.js")
    body = EXPORT.sub("", IMPORT.sub(r'const \1 = modules["\2"];', text))
    body = re.sub(r"^\s*/\*\*.*?\*/\n", "", body, flags=re.MULTILINE | re.DOTALL)  # the types
    exports = ", ".join(EXPORT.findall(text))
    return f'modules["{name}"] = (() => {{\n{body}\nreturn {{ {exports} }};\n}})();'


@cache
def stylesheet() -> str:
    themes = [
        f'.player[data-theme="{theme}"] {{ color-scheme: {theme}; font-family: {FONT}; '
        + " ".join(f"--{name}: {colour};" for name, colour in palette.items())
        + " }"
        for theme, palette in PALETTES.items()
    ]
    return "\n".join([*themes, source("player.css")])

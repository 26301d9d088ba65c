"""The plug-in files that the command line has named. A link can only choose among these."""

import hashlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from threading import Lock
from typing import Any

from games.support.user_code import in_file, read_source, run_module
from games.support.validation import InputError, listing, quote
from mcts.plugins import imports
from mcts.plugins.plugin import (
    ID,
    LONGEST_TITLE,
    PREFIX,
    SIGNATURES,
    PlugIn,
    id_for,
    is_title,
    title_for,
    wrong_signature,
)


@dataclass(frozen=True)
class PlugInFile:
    """A file as it was at one time. Its functions `selection` and `rollout` are its plug-ins."""

    path: Path
    source: str
    saves: int  # since it was loaded, so that undoing an edit counts as news too
    title: str
    functions: dict[str, Callable[..., Any]] = field(default_factory=dict, compare=False)
    fault: str = ""

    @property
    def id(self) -> str:
        return id_for(self.path.stem)

    @property
    def checksum(self) -> str:
        return hashlib.sha256(self.source.encode()).hexdigest()[:16]

    @property
    def version(self) -> str:
        """Part of the key under which anything that the file made is kept."""
        return f"{self.checksum}.{self.saves}"

    def plug_in(self, setting: str) -> PlugIn:
        fault = self.fault
        if not fault and setting not in self.functions:
            fault = in_file(self.path, f"it has no function {setting}().")
        function = None if fault else self.functions[setting]
        return FromFile(
            self.id, self.title, function, self.checksum, fault, file=self, setting=setting
        )

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process runs this very source, whatever the disk holds by then."""
        return version_of, (self.path, self.source, self.saves)


@dataclass(frozen=True)
class FromFile(PlugIn):
    file: PlugInFile = field(kw_only=True, repr=False)
    setting: str = field(kw_only=True, repr=False)

    @property
    def version(self) -> str:
        return self.file.version

    def __reduce__(self) -> tuple[Any, ...]:
        return PlugInFile.plug_in, (self.file, self.setting)


loaded: dict[str, PlugInFile] = {}  # by id
lock = Lock()  # every browser looks for changes


def load_plugin(path: str | Path) -> PlugInFile:
    """Run a file, and let settings and links name its functions."""
    path = Path(path).absolute()
    file = version_of(path, read_source(path), 0)
    if file.fault:
        raise InputError(file.fault)
    if (other := loaded.get(file.id, file)).path.resolve() != path.resolve():
        raise InputError(f"{other.path} and {path} would both be {file.id}: rename one of them.")
    loaded[file.id] = file
    return file


@cache
def version_of(path: Path, source: str, saves: int) -> PlugInFile:
    file = PlugInFile(path, source, saves, title_for(path.stem))
    imports.forget_if_edited()
    try:
        with imports.watched(path.parent):
            names = vars(run_module("plug-in", path, source))
    except InputError as error:
        return replace(file, fault=str(error))
    functions = {setting: names[setting] for setting in SIGNATURES if setting in names}
    title = names.get("TITLE", file.title)
    if problem := problem_with(functions, title):
        return replace(file, fault=in_file(path, problem))
    return replace(file, title=title.strip(), functions=functions)


def problem_with(functions: dict[str, Any], title: object) -> str:
    if not functions:
        return "it must define selection(child, c), rollout(state, moves, dice), or both."
    for setting, function in functions.items():
        if wanted := wrong_signature(setting, function):
            code = getattr(function, "__code__", None)
            return (
                f"{setting}{f'() in line {code.co_firstlineno}' if code else ''} must be {wanted}."
            )
    if not is_title(title):
        return f"TITLE cannot be {quote(title)}: it must be 1 to {LONGEST_TITLE} characters."
    return ""


def reload_changed() -> None:
    """Run each file whose code or imports have changed. A broken one stays in the menus."""
    with lock:
        has_new_imports = imports.forget_if_edited()
        for id, old in list(loaded.items()):
            try:
                source, fault = read_source(old.path), ""
            except InputError as error:
                source, fault = "", str(error)
            if source != old.source or has_new_imports:
                new = version_of(old.path, source, old.saves + 1)
                if fault := fault or new.fault:
                    new = replace(new, title=old.title, functions=old.functions, fault=fault)
                loaded[id] = new


def install(files: Iterable[PlugInFile]) -> None:
    """In a worker process: take over the server's files."""
    loaded.update({file.id: file for file in files})


def versions() -> list[str]:
    return [file.version for file in loaded.values()]


def named_in(text: str) -> list[PlugInFile]:
    """The files whose ids occur in a link or in typed settings."""
    ids = ID.findall(text.lower())
    return [file for id, file in loaded.items() if id in ids]


def is_outdated(plug_in: PlugIn) -> bool:
    """Whether its file has been saved since."""
    return isinstance(plug_in, FromFile) and loaded.get(plug_in.id, plug_in.file) != plug_in.file


def titles(setting: str) -> dict[str, str]:
    """What a menu can offer for the setting, by id."""
    return {id: file.title for id, file in loaded.items() if setting in file.functions}


def find(id: str, setting: str) -> PlugIn:
    return loaded[id].plug_in(setting) if id in loaded else absent(id)


def absent(id: str, title: str = "", checksum: str = "") -> PlugIn:
    others = f" Loaded: {listing(loaded)}." if loaded else ""
    fault = f"{id} is not loaded: name its file on the command line, with --plugin FILE.py.{others}"
    return PlugIn(id, title or title_for(id.removeprefix(PREFIX)), None, checksum, fault)

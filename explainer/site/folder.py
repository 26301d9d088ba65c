"""The folder of a site. It is written beside its place, and then takes that over whole."""

import json
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from explainer.site.archives import write_all
from games.support.validation import InputError, listing

LIST, VERSION = "mcts-explainer-site.json", 1  # says which files are ours to replace
LITTER = (".DS_Store", "Thumbs.db", "desktop.ini")  # what looking at a folder leaves in it


def check_folder(folder: Path) -> None:
    if file := next(filter(Path.is_file, (folder, *folder.parents)), None):
        raise InputError(f"{file} is a file: name a new or an empty folder for the site.")
    if Path.cwd().is_relative_to(folder.resolve()):
        raise InputError(f"The site would replace {folder}, which you are in: name a new folder.")
    if others := foreign_files(folder):
        raise InputError(
            f"{folder} holds files that are no part of a site ({listing(others, 3)}), and nothing "
            "was changed: name a new or an empty folder."
        )


def foreign_files(folder: Path, ours: set[str] | None = None, inside: str = "") -> list[str]:
    """It looks only into the site's own folders, so a large tree is refused at once."""
    ours = own_names(folder) if ours is None else ours
    others = []
    for path in sorted((folder / inside).glob("*")):
        name = inside + path.name
        if path.is_dir() and not path.is_symlink() and any(n.startswith(f"{name}/") for n in ours):
            others += foreign_files(folder, ours, f"{name}/")
        elif not path.is_file() or (name not in ours and path.name not in LITTER):
            others.append(name)
    return others


def own_names(folder: Path) -> set[str]:
    with suppress(OSError, ValueError, LookupError, TypeError):
        return {LIST, *map(str, json.loads((folder / LIST).read_bytes())["files"])}
    return set()


def replace_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """If anything fails, the old site stays."""
    place = folder.resolve()
    place.parent.mkdir(parents=True, exist_ok=True)
    listed = json.dumps({"version": VERSION, "files": sorted(files)}, indent=0).encode()
    with TemporaryDirectory(dir=place.parent, prefix=f".{place.name}-") as beside:
        new, old = Path(beside, "new"), Path(beside, "old")
        write_all({**files, LIST: listed}, new)
        check_folder(folder)  # again, as a build takes a while
        try:
            if place.exists():
                shutil.copymode(place, new)
                place.rename(old)
            new.rename(place)
        finally:
            if old.exists() and not place.exists():
                old.rename(place)

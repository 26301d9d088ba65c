"""Choosing the solution among one student's files, by what they define. Nothing is run."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from explainer.homework import FUNCTIONS
from games.support.text import decode
from games.support.validation import InputError

MOST_BYTES = 1_000_000
MOST_NAMED = 5  # files in one message
PYTHON = re.compile(r"\.py(\.txt)?$", re.IGNORECASE)
CLUTTER = re.compile(
    r"\..*|__MACOSX|__pycache__|site-packages|node_modules|Thumbs\.db|desktop\.ini", re.IGNORECASE
)
COPY_OF_OURS = "mcts/textbook.py"  # in a repository that holds this program too
NOT_WRITTEN = r'.*\s*(?:"""[^"]*"""\s*)?raise NotImplementedError'


class Submission(NamedTuple):
    student: str
    file: str  # the solution, or else what was handed in
    handed_in: list[Path]
    source: str | None = None
    note: str = ""  # why there is no source, or what else was there


class Candidate(NamedTuple):
    path: Path
    source: str = ""
    fault: str = ""  # why it cannot be read

    def count(self, ending: str) -> int:
        """By pattern, since a solution with a syntax error is still the solution."""
        patterns = (rf"^def +{name} *\({ending}" for name in FUNCTIONS)
        return sum(bool(re.search(each, self.source, re.MULTILINE)) for each in patterns)

    @property
    def defined(self) -> int:
        return self.count("")

    @property
    def written(self) -> int:
        return self.count(f"(?!{NOT_WRITTEN})")


def submission_of(student: str, entries: list[Path], root: Path) -> Submission:
    """Of the student who handed in these files and folders. Names start below `root`."""

    def name(path: Path) -> str:
        return path.relative_to(root).as_posix()

    def names(paths: Iterable[Path]) -> str:
        return some_of([*map(name, paths)])

    where = name(entries[0]) if entries else student
    try:
        files = [*files_in(entries)]
    except OSError as error:
        return Submission(student, where, [], note=f"A folder cannot be read: {error.strerror}.")
    unmarked = Submission(student, where, files)
    if not (found := candidates(files)):
        only = f", only {names(files)}" if files else ""
        return unmarked._replace(note=f"There is no Python file{only}.")
    best, *others = found
    if best.fault:
        return unmarked._replace(file=name(best.path), note=best.fault)
    rivals = [each for each in others if each.written == best.written > 0]
    if any(each.source != best.source for each in rivals):
        several = names(each.path for each in (best, *rivals))
        note = f"Several files could be the solution: {several}. Keep one, or mark each by itself."
        return unmarked._replace(note=note)
    # If nothing is written in the best file, the work may be in a notebook or an archive.
    work = [each.path for each in others if each.written or each.fault] if best.written else files
    left = [path for path in work if path != best.path]
    note = f"Also handed in, and not marked: {names(left)}." if left else ""
    return Submission(student, name(best.path), files, best.source, note)


def candidates(files: Iterable[Path]) -> list[Candidate]:
    """The likeliest first. A file that cannot be read is likelier than an untouched starter."""
    texts = (read(path) for path in files if path.suffix.lower() in (".py", ".txt", ""))
    found = [each for each in texts if each.defined or PYTHON.search(each.path.name)]
    return sorted(found, key=lambda each: (-each.written, not each.fault, -each.defined))


def read(path: Path) -> Candidate:
    try:
        if not path.is_file():
            return Candidate(path, fault="It is a broken link, or no ordinary file.")
        if path.stat().st_size > MOST_BYTES:
            return Candidate(path, fault=f"The file is over the limit of {MOST_BYTES:,} bytes.")
        return Candidate(path, decode(path.read_bytes()))
    except OSError as error:
        return Candidate(path, fault=f"The file cannot be read: {error.strerror}.")
    except InputError as error:
        return Candidate(path, fault=str(error))


def entries_of(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if not CLUTTER.fullmatch(path.name))


def files_in(entries: Iterable[Path]) -> Iterator[Path]:
    """Links to folders are followed only at the top, so that none leads in a circle."""
    for entry in entries:
        if entry.is_dir():
            inside = (each for each in entries_of(entry) if not each.match(COPY_OF_OURS))
            yield from files_in(
                each for each in inside if not (each.is_symlink() and each.is_dir())
            )
        else:
            yield entry


def some_of(names: list[str]) -> str:
    more = len(names) - MOST_NAMED
    return ", ".join(names[:MOST_NAMED]) + f" and {more:,} more" * (more > 0)

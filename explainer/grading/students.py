"""Which files and folders of a course system's export belong to which student."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

from explainer.grading.submission import (
    PYTHON,
    Submission,
    candidates,
    entries_of,
    files_in,
    read,
    submission_of,
)

# How each system begins the names of one student's files and folders
SYSTEMS = {
    "Moodle": r".+_\d+(?=_assignsubmission_)",
    "Blackboard": r".+_attempt_\d{4}(-\d\d){5}",
    "Brightspace": r"\d+-\d+ - .+? - .+?(?= - |$)",
    "Gradescope": r"submission_\d+$",
    "Canvas": r"[^_]+(_LATE)?_\d{3,}(?=_(\d{3,}_|text\.|link\.))",
}
# What lies beside the students' work: the system's lists, ours, and earlier marks
NOBODYS = re.compile(
    r"index\.html|recorder\.py|run\.jsonl|.*\.(csv|xlsx|json|ya?ml)", re.IGNORECASE
)
STARTER = "starter.py"
MAY_HOLD_WORK = (".ipynb", ".zip", ".7z", ".rar", ".tar", ".gz")


def class_in(folder: Path, root: Path) -> Iterator[Submission]:
    """One for each student, and one for the folder itself if it is a single student's."""
    if is_one_students(folder):
        yield student_in(folder, root)
        return
    students = grouped(work_in(folder), student_of)
    if len(students) == 1 and len(entries := work_in(folder)) > 1:
        students = grouped(entries, plain_name)  # hw_2026_1001_a.py only looks like Canvas's
    for student, entries in students.items():
        folders = [entry for entry in entries if entry.is_dir()]
        is_wrapper = len(students) == 1 and not any(map(exported_name, entries))
        if len(folders) == 1 and (is_wrapper or is_export(folders[0])):
            inside = [*class_in(folders[0], root)]
            if len(inside) > 1 or is_export(folders[0]):
                yield from inside
                continue
        yield submission_of(student, entries, root)


def grouped(entries: list[Path], name_of: Callable[[Path], str]) -> dict[str, list[Path]]:
    groups = defaultdict(list)
    for entry in entries:
        groups[name_of(entry)].append(entry)
    return groups


def student_in(folder: Path, root: Path) -> Submission:
    return submission_of(exported_name(folder) or folder.name, work_in(folder), root)


def work_in(folder: Path) -> list[Path]:
    entries = [entry for entry in entries_of(folder) if not is_nobodys(entry)]
    work = [entry for entry in entries if entry.name != STARTER or not is_untouched(entry)]
    return work or entries


def passed_over(folder: Path, submissions: list[Submission]) -> list[str]:
    """The files in the folder that are in no submission."""
    taken = {path for each in submissions for path in each.handed_in}
    above = {folder, *(parent for path in taken for parent in path.parents)}
    looked_in = sorted(each for each in above if each.is_relative_to(folder))
    left = (path for each in looked_in for path in entries_of(each) if path not in taken)
    return [path.relative_to(folder).as_posix() for path in left if path.is_file()]


def student_of(entry: Path) -> str:
    return exported_name(entry) or plain_name(entry)


def plain_name(entry: Path) -> str:
    if entry.is_dir():
        return exported_name(entry) or entry.name
    return PYTHON.sub("", entry.name) if PYTHON.search(entry.name) else entry.stem


def exported_name(entry: Path) -> str:
    matches = (re.match(pattern, entry.name) for pattern in SYSTEMS.values())
    return next((match[0] for match in matches if match), "")


def is_nobodys(entry: Path) -> bool:
    if entry.is_dir():
        return os.access(entry / "pyvenv.cfg", os.F_OK) and "env" in entry.name
    is_prose = entry.suffix.lower() in (".txt", ".md") and not candidates([entry])
    return (is_prose or bool(NOBODYS.fullmatch(entry.name))) and not exported_name(entry)


def is_untouched(file: Path) -> bool:
    candidate = read(file)
    return bool(candidate.defined) and not candidate.written


def is_export(folder: Path) -> bool:
    """Whether a course system has named all that it holds, as with each section of a course."""
    if exported_name(folder) or folder.is_symlink() or not os.access(folder, os.R_OK):
        return False
    entries = work_in(folder) if folder.is_dir() else []
    return bool(entries) and all(exported_name(each) or is_export(each) for each in entries)


def is_one_students(folder: Path) -> bool:
    """A course system says so, or its only solution is the starter or lies in a repository."""
    entries = entries_of(folder)
    if any(map(exported_name, entries)):
        return False
    if exported_name(folder):
        return True
    is_repository = (folder / ".git").exists()
    if not (is_repository or folder / STARTER in entries):
        return False
    files = [*files_in(work_in(folder))]
    solutions = [each.path for each in candidates(files) if each.defined]
    solutions += [file for file in files if file.suffix.lower() in MAY_HOLD_WORK]
    return solutions == [folder / STARTER] or (is_repository and len(solutions) == 1)

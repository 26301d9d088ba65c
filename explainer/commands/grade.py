"""Mark solutions of the homework: one file, or a folder with a file or a folder for each student.

This runs the students' code. Each solution gets its own process and an empty folder, with limits
on time and memory, so that an accident harms no other mark. That is no sandbox: the code can do
all that you can, so use a container or a spare account for code that you do not trust.

The exit code is 0 if all functions pass, 1 if any fails, and 2 on bad input.
"""

import signal
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from os.path import realpath
from pathlib import Path

from explainer.commands.terminal import progress, table
from explainer.grading.formats import as_csv, as_gradescope, as_json, lines, one_line
from explainer.grading.marking import mark_all
from explainer.grading.marks import MAX_SCORE, Result
from explainer.grading.students import class_in, passed_over, student_in, student_of
from explainer.grading.submission import PYTHON, Submission, candidates, submission_of
from explainer.homework import FUNCTIONS
from games.support.plurals import counted
from games.support.validation import InputError


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("path", type=named, metavar="FILE_OR_FOLDER")
    parser.add_argument("--json", action="store_true", help="print the marks as JSON")
    parser.add_argument("--csv", type=Path, metavar="F", help="write a row for each student")
    parser.add_argument(
        "--gradescope",
        type=Path,
        metavar="F",
        help="write Gradescope's results.json; the folder is then one student's",
    )


def named(text: str) -> Path:
    """An unset variable of the shell must not stand for the current folder."""
    if not text:
        raise ArgumentTypeError("it is empty: name a file or a folder")
    return Path(text)


def run(arguments: Namespace) -> int:
    path, csv, gradescope = arguments.path, arguments.csv, arguments.gradescope
    if csv and gradescope and realpath(csv) == realpath(gradescope):
        raise InputError(f"--csv and --gradescope both name {csv}: give each its own file.")
    submissions = from_folder(path, bool(gradescope)) if path.is_dir() else [from_file(path)]
    for output in filter(None, (csv, gradescope)):
        check_output(output, submissions)
    with tidy_ending(), progress(f"Marking {counted(len(submissions), 'submission')}") as line:
        results = mark_all(submissions, line.report)
    if csv:
        csv.write_bytes(as_csv(results))
    if gradescope:
        gradescope.write_bytes(as_gradescope(*results))
    as_text = in_full if len(results) == 1 else as_table
    print(as_json(results) if arguments.json else as_text(results))
    return 0 if all(result.score == MAX_SCORE for result in results) else 1


def from_file(file: Path) -> Submission:
    if not file.exists():
        raise InputError(f"There is no file or folder {file}.")
    if not candidates([file]):
        advice = "Give a .py file or a folder. Unpack an archive, or export a notebook, first."
        raise InputError(f"{file} is not a Python file. {advice}")
    submission = submission_of(student_of(file), [file], file.parent)
    if submission.source is None:
        raise InputError(f"{file} cannot be marked. {submission.note}")
    return submission


def from_folder(given: Path, is_one_student: bool) -> list[Submission]:
    folder = given.resolve()
    submissions = [student_in(folder, folder)] if is_one_student else [*class_in(folder, folder)]
    if not submissions:
        raise InputError(f"{given} holds no submission: no Python file, and no student's folder.")
    if left := one_line(", ".join(passed_over(folder, submissions))):
        print(f"mcts-explainer: passed over, as no student's solution: {left}", file=sys.stderr)
    if len(submissions) == 1 and len(files := submissions[0].handed_in) > 1 and not is_one_student:
        print(f"mcts-explainer: all {len(files):,} files count as one student's.", file=sys.stderr)
    return submissions


def check_output(output: Path, submissions: list[Submission]) -> None:
    """Before the marking, which may take minutes."""
    handed_in = (path for each in submissions for path in each.handed_in if path.exists())
    if PYTHON.search(output.name) or (output.exists() and any(map(output.samefile, handed_in))):
        raise InputError(f"{output} may be a student's work: write the marks to another file.")
    is_new = not output.exists()
    try:
        output.open("a").close()
    except OSError as error:
        raise InputError(f"Cannot write {output}: {error.strerror}.") from None
    if is_new:
        output.resolve().unlink()


@contextmanager
def tidy_ending() -> Iterator[None]:
    """`kill` and a closed terminal act as Ctrl-C, so that the students' processes end too."""
    with ExitStack() as usual:
        for number in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
            if signal.getsignal(number) == signal.SIG_DFL:
                signal.signal(number, signal.default_int_handler)
                usual.callback(signal.signal, number, signal.SIG_DFL)
        yield


def in_full(results: list[Result]) -> str:
    (result,) = results
    submission = result.submission
    verdicts = [] if submission.source is None else result.marks.values()
    score = f"{submission.file}: {result.score} of {MAX_SCORE} functions pass. {submission.note}"
    return "\n\n".join([*(lines(mark.message) for mark in verdicts), one_line(score).strip()])


def as_table(results: list[Result]) -> str:
    files = [one_line(result.submission.file) for result in results]
    width = max(map(len, ["File", *files]))
    rows, notes = [["File".ljust(width), *FUNCTIONS, "Score"]], []
    for file, result in zip(files, results, strict=True):
        failure = "-" if result.submission.source is None else "FAIL"
        cells = ("pass" if mark.passed else failure for mark in result.marks.values())
        rows.append([file.ljust(width), *cells, f"{result.score}/{MAX_SCORE}"])
        if note := result.submission.note:
            notes.append(f"{file}: {one_line(note)}")
    full = sum(result.score == MAX_SCORE for result in results)
    total = f"Full marks: {full:,} of {len(results):,}."
    reasons = " For the reasons, add --csv F or --json, or give one file." * (full < len(results))
    return "\n\n".join(filter(None, [table(rows), "\n".join(notes), total + reasons]))

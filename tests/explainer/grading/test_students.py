"""Finding each student's solution in a course system's export."""

import pytest

from explainer.grading.students import class_in, passed_over
from explainer.grading.submission import MOST_BYTES
from tests.explainer.grading.solutions import HALF_DONE, RECORDER, RIGHT, STARTER, write

ZIP, OTHER = b"PK\3\4\0\0", RIGHT + "# another\n"
ATTEMPT = "attempt_2026-01-31-12-00-00"
# Each file, with the student for whom it is the one that is reported
EXPORTS = {
    "plain": {
        "a.py": (RIGHT, "a"),
        "a.pdf": (ZIP, None),
        "b.PY": (STARTER, "b"),
        "c.py.txt": (RIGHT, "c"),
        "d.ipynb": ("{}", "d"),
        "Étudiant É/deep/er/mine.py": (RIGHT, "Étudiant É"),
        "starter.py": (STARTER, None),
        "marks.csv": ("", None),
        "notes.txt": ("Due on Monday", None),
        "._a.py": (ZIP, None),
        "__MACOSX/a.py": (ZIP, None),
        "venv/pyvenv.cfg": ("", None),
    },
    "Canvas": {
        "studenta_123_456_starter-1.py": (RIGHT, "studenta_123"),
        "studenta_123_457_recorder.py": (RECORDER, None),
        "studenta_123_455_starter.py": (STARTER, None),
        "studentb_LATE_124_458_starter.py-2.txt": (RIGHT, "studentb_LATE_124"),
        "studentc_125_459_results.json": ("{}", "studentc_125"),
        "studentd_126_text.html": ("", "studentd_126"),
    },
    "Moodle": {
        "Student A_123_assignsubmission_file/starter.py": (RIGHT, "Student A_123"),
        "Student A_123_assignsubmission_onlinetext/onlinetext.html": ("", None),
        "Student A_124_assignsubmission_file_/a.py": (RIGHT, "Student A_124"),
        "Student C_125_assignsubmission_file_starter.py": (RIGHT, "Student C_125"),
    },
    "Blackboard": {
        f"MCTS_a_{ATTEMPT}.txt": ("Name: Student A", None),
        f"MCTS_a_{ATTEMPT}_starter.py": (RIGHT, f"MCTS_a_{ATTEMPT}"),
        f"MCTS_b_{ATTEMPT}.txt": ("Name: Student B", f"MCTS_b_{ATTEMPT}"),
    },
    "Gradescope": {
        "submission_1/starter.py": (RIGHT, "submission_1"),
        "submission_2/starter.py": (STARTER, "submission_2"),
        "submission_metadata.yml": ("", None),
    },
    "Brightspace": {
        "12-34 - Student A - Jan 5, 2026 930 AM/starter.py": (
            RIGHT,
            "12-34 - Student A - Jan 5, 2026 930 AM",
        ),
        "13-34 - Student B - Jan 6, 2026 - b.py": (RIGHT, "13-34 - Student B - Jan 6, 2026"),
        "index.html": ("", None),
    },
    "GitHub Classroom": {
        "mcts-a/.git/HEAD": ("", None),
        "mcts-a/.venv/lib/solution.py": (OTHER, None),
        "mcts-a/env/lib/site-packages/solution.py": (OTHER, None),
        "mcts-a/mcts/textbook.py": (OTHER, None),
        "mcts-a/setup.py": ("print()", None),
        "mcts-a/starter.py": (STARTER, None),
        "mcts-a/src/work.py": (HALF_DONE, "mcts-a"),
        "mcts-b/recorder.py": (RECORDER, None),
        "mcts-b/a_copy.py": (STARTER, None),
        "mcts-b/typo.py": (RIGHT.replace("pop(0)", "pop(0"), "mcts-b"),
    },
    "sections": {
        "monday/export/submission_1/a.py": (RIGHT, "submission_1"),
        "monday/export/submission_2/a.py": (RIGHT, "submission_2"),
        "tuesday/studentc_125_459_a.py": (RIGHT, "studentc_125"),
    },
}


def found(folder, files):
    return [*class_in(write(folder, files), folder)]


@pytest.mark.parametrize("wrapper", ["", "download/submissions/"])
@pytest.mark.parametrize("system", EXPORTS)
def test_each_student_has_one_row_with_the_right_file(tmp_path, system, wrapper):
    export = {wrapper + name: facts for name, facts in EXPORTS[system].items()}
    submissions = found(tmp_path, {name: content for name, (content, _) in export.items()})
    expected = sorted((student, name) for name, (_, student) in export.items() if student)
    assert sorted((each.student, each.file) for each in submissions) == expected


def test_what_is_passed_over_is_named(tmp_path):
    submissions = found(tmp_path, {name: each for name, (each, _) in EXPORTS["plain"].items()})
    assert passed_over(tmp_path, submissions) == ["marks.csv", "notes.txt", "starter.py"]


@pytest.mark.parametrize("inside", ["", "Student A/"])
@pytest.mark.parametrize("files", [{"starter.py": RIGHT}, {"mine.py": RIGHT, ".git/HEAD": ""}])
def test_one_students_own_folder_is_no_class(tmp_path, inside, files):
    files = files | {"report.pdf": ZIP, "plot.py": "print()", "run.jsonl": ""}
    (submission,) = found(tmp_path, {inside + name: each for name, each in files.items()})
    assert (submission.source, submission.note) == (RIGHT, "")


@pytest.mark.parametrize(
    ("files", "source", "note"),
    [
        ({"work.zip": ZIP}, None, "There is no Python file, only a/work.zip."),
        ({".DS_Store": ZIP}, None, "There is no Python file."),
        ({"1.py": RIGHT, "2.py": OTHER}, None, "could be the solution: a/1.py, a/2.py."),
        ({"1.py": RIGHT, "2.py": RIGHT}, RIGHT, "not marked: a/2.py."),
        ({"1.py": HALF_DONE, "2.py": RIGHT}, RIGHT, "not marked: a/1.py."),
        ({"starter.py": STARTER, "work.ipynb": "{}"}, STARTER, "not marked: a/work.ipynb."),
        ({"starter.py": STARTER, "work.py": ZIP + b"\0"}, None, "is not text"),
        ({"work.py": RIGHT + "#" * MOST_BYTES}, None, "over the limit of 1,000,000 bytes"),
    ],
)
def test_a_doubt_is_said_in_the_students_row(tmp_path, files, source, note):
    first, second = found(tmp_path, {"b.py": RIGHT} | {f"a/{n}": t for n, t in files.items()})
    assert first.source == source and note in first.note
    assert second.source == RIGHT


@pytest.mark.parametrize(
    "files",
    [
        {".git/HEAD": "", "a/work.py": RIGHT, "b/work.py": STARTER, "c/work.ipynb": "{}"},
        {"starter.py": RIGHT, "b.ipynb": "{}", "c/work.zip": ZIP},
        {f"cs_101_2023123{n}_work.py": RIGHT for n in range(3)},
        {"hw_2026_1001_a.py": RIGHT, "hw_2026_1002_b.py": HALF_DONE, "hw_2026_1003_c.py": RIGHT},
    ],
)
def test_a_class_is_not_taken_for_one_student(tmp_path, files):
    assert len({each.student for each in found(tmp_path, files)}) == 3


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_any_encoding_is_read(tmp_path, encoding):
    (submission,) = found(tmp_path, {"a.py": RIGHT.replace("\n", "\r\n").encode(encoding)})
    assert submission.source == RIGHT


def test_links_lead_nowhere_and_round_in_no_circle(tmp_path):
    write(tmp_path, {"a/work.py": RIGHT})
    (tmp_path / "a" / "again").symlink_to(tmp_path)
    (tmp_path / "b.py").symlink_to(tmp_path / "missing")
    first, second = found(tmp_path, {})
    assert (first.source, first.note) == (RIGHT, "") and "broken link" in second.note

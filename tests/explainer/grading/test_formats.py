"""The files of marks keep their form, and hold names as text."""

import csv
import io
import json
from pathlib import Path

from explainer.commands.grade import as_table, in_full
from explainer.grading.formats import as_csv, as_gradescope, as_json
from explainer.grading.marks import Mark, Result, failed
from explainer.grading.submission import Submission
from explainer.homework import FUNCTIONS

GOLDEN = Path(__file__).parent / "golden"
PASSED = {name: Mark(True, f"{name} passes.") for name in FUNCTIONS}
NO_FILE = "There is no Python file, only b.zip."
RESULTS = [
    Result(
        Submission("Étudiant A", "Étudiant A/starter.py", [], ""),
        PASSED | {"ucb1": failed("ucb1", "It is too low.\nExpected: 1.5\nGot: 0.5", 7)},
    ),
    Result(
        Submission("b", "b.zip", [], None, NO_FILE),
        {name: failed(name, f"Nothing was marked. {NO_FILE}") for name in FUNCTIONS},
    ),
]


def rows_of(data):
    return [*csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline=None))]


def test_the_json_is_that_of_version_1():
    assert json.loads(as_json(RESULTS)) == json.loads((GOLDEN / "version-1.json").read_bytes())


def test_the_csv_is_that_of_version_1():
    assert rows_of(as_csv(RESULTS)) == rows_of((GOLDEN / "version-1.csv").read_bytes())


def test_gradescope_gets_a_test_for_each_function_as_plain_text():
    results = json.loads(as_gradescope(RESULTS[0]))
    assert results["score"] == sum(test["score"] for test in results["tests"]) == 4
    assert results["output_format"] == results["test_output_format"] == "text"
    assert results["tests"][1] == {
        "name": "ucb1",
        "score": 0,
        "max_score": 1,
        "status": "failed",
        "output": RESULTS[0].marks["ucb1"].message,
    }


def test_names_and_messages_stay_text():
    name = "=1+1\x1b[2J\n\udce9.py"
    marks = PASSED | {"ucb1": failed("ucb1", "\x1b[2J\r\ud800")}
    result = Result(Submission(name, name, [], "", name), marks)
    (row,) = rows_of(as_csv([result]))
    for text in (as_table([result, result]), in_full([result]), *row.values()):
        assert text.replace("\n", "").isprintable()
    assert row["student"] == "'=1+1\ufffd[2J\ufffd\ufffd.py"

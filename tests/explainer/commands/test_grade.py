"""mcts-explainer grade"""

import json
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from explainer.cli import main
from explainer.commands import grade
from explainer.homework import FUNCTIONS
from tests.explainer.grading.solutions import RIGHT, STARTER, in_expand, write
from tests.waiting import has_ended, until

CHECKOUT = Path(__file__).parents[3]


def test_one_file_gets_its_verdicts_in_full(tmp_path, capsys):
    write(tmp_path, {"a.py": in_expand("1 / 0")})
    assert main(["grade", str(tmp_path / "a.py")]) == 1
    text = capsys.readouterr().out
    assert "expand fails. It crashed" in text and "Hint: " in text and text.count("passes.") == 4
    assert text.endswith("a.py: 4 of 5 functions pass.\n")


def test_files_with_the_names_of_libraries_pass(tmp_path, monkeypatch, capfd):
    names = ["games.py", "mcts.py", "random.py"]
    monkeypatch.chdir(write(tmp_path, dict.fromkeys(names, f"import random\n{RIGHT}\nprint(1)")))
    assert main(["grade", ".", "--json"]) == 0
    submissions = json.loads(capfd.readouterr().out)["submissions"]
    assert [(each["file"], each["score"]) for each in submissions] == [(n, 5) for n in names]
    assert tuple(submissions[0]["functions"]) == FUNCTIONS


def test_a_class_gets_a_table_and_a_csv_that_replaces_the_last(tmp_path, capsys):
    write(tmp_path, {"a.py": STARTER, "b.pdf": "", "marks.csv": "old"})
    assert main(["grade", str(tmp_path), "--csv", str(tmp_path / "marks.csv")]) == 1
    out, err = capsys.readouterr()
    rows = [line.split() for line in out.splitlines()]
    assert rows[1:3] == [["a.py", *["FAIL"] * 5, "0/5"], ["b.pdf", *"-----", "0/5"]]
    assert "b.pdf: There is no Python file" in out and "marks.csv" in err
    assert (tmp_path / "marks.csv").read_text("utf-8-sig").startswith("student,file,score")


@pytest.mark.parametrize(
    ("files", "score", "words"),
    [
        ({"mine.py": RIGHT, "starter.py": STARTER, "report.pdf": ""}, 5, "mine.py was marked."),
        ({"a.py": RIGHT, "b.py": RIGHT + "#"}, 0, "Several files"),
        ({".DS_Store": ""}, 0, "no Python file"),
    ],
)
def test_gradescope_gets_results_whatever_was_handed_in(tmp_path, files, score, words):
    folder, file = write(tmp_path / "submission", files), tmp_path / "results.json"
    assert main(["grade", str(folder), "--gradescope", str(file)]) == (score < 5)
    results = json.loads(file.read_bytes())
    assert results["score"] == score and words in results["output"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("missing.py", "There is no file or folder missing.py"),
        ("empty", "holds no submission"),
        ("class/b.zip", "not a Python file"),
        ("binary.py", "is not text"),
        ("class --csv nowhere/marks.csv", "Cannot write"),
        ("class --csv empty", "Cannot write"),
        ("class --csv class/a.py", "a student's work"),
        ("class --csv class/b.zip", "a student's work"),
        ("class/a.py --gradescope binary.py", "a student's work"),
        ("class --csv marks --gradescope ./marks", "its own file"),
        ("class --csv marks.csv --gradescope nowhere/results.json", "Cannot write"),
    ],
)
def test_bad_input_is_refused_before_any_marking(tmp_path, monkeypatch, capsys, words, message):
    files = {"class/a.py": RIGHT, "class/b.zip": "PK", "binary.py": b"\0" * 9, "empty/.git/a": ""}
    monkeypatch.chdir(write(tmp_path, files))
    monkeypatch.delattr(grade, "mark_all")
    before = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    assert main(["grade", *words.split()]) == 2
    out, err = capsys.readouterr()
    assert not out and message in err and err.count("\n") == 1
    assert {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()} == before


def test_the_help_warns_that_code_is_run(capsys):
    with pytest.raises(SystemExit):
        main(["grade", "--help"])
    text = capsys.readouterr().out
    assert "runs the students' code" in text and "no sandbox" in text


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_no_process_outlives_the_command(tmp_path, name):
    hang = "time.sleep(600)" if name == "SIGKILL" else "sum(range(10**15))"
    source = in_expand(f"open({str(tmp_path / 'begun')!r}, 'w'); {hang}")
    folder = write(tmp_path / "class", {f"{student}.py": source for student in "abcdef"})
    program = (
        "import signal, sys, tempfile; signal.signal(signal.SIGINT, signal.default_int_handler);"
        f"tempfile.tempdir = {str(tmp_path)!r}; from explainer.cli import main; sys.exit(main())"
    )
    command = [sys.executable, "-c", program, "grade", folder]
    with subprocess.Popen(command, cwd=CHECKOUT, stderr=subprocess.PIPE, text=True) as running:
        until((tmp_path / "begun").exists)
        children = until(psutil.Process(running.pid).children)
        running.send_signal(getattr(signal, name))
        errors = running.stderr.read()
    assert until(lambda: all(has_ended(child.pid) for child in children))
    if name != "SIGKILL":
        assert (running.returncode, errors) == (130, "mcts-explainer: interrupted.\n")
        assert not [*tmp_path.glob("mcts-grade-*")]

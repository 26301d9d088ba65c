"""`export` and `view` on a recording of someone's own program."""

import csv
import json

import pytest

from explainer import launch
from explainer.cli import main
from explainer.commands import view
from explainer.link import recordings
from mcts import textbook
from tests.recordings.runs import record


def test_every_output_shows_the_programs_own_counts(tmp_path):
    _, held = record(file := tmp_path / "run.jsonl")
    names = {"html": "a.html", "svg": "a.svg", "strip": "b.svg", "steps": "a.pdf", "dot": "a.dot"}
    names |= {"tikz": "a.tex", "csv": "a.csv", "save": "a.mcts"}
    outputs = [word for flag, name in names.items() for word in (f"--{flag}", str(tmp_path / name))]
    moment = ["--at", "20", "--phase", "backpropagation"]
    assert main(["export", "--recording", str(file), *moment, *outputs]) == 0
    rows = list(csv.DictReader((tmp_path / "a.csv").read_text(encoding="utf-8").splitlines()))
    counts = sorted((float(row["reward"]), int(row["visits"])) for row in rows)
    assert counts == sorted(held[20].values())
    assert "Iteration 20" in (tmp_path / "a.svg").read_text(encoding="utf-8")
    again = ["--saved", str(tmp_path / "a.mcts"), "--svg", str(tmp_path / "c.svg")]
    assert main(["export", *again]) == 0
    assert (tmp_path / "c.svg").read_bytes() == (tmp_path / "a.svg").read_bytes()


@pytest.mark.parametrize(
    ("more", "message"),
    [
        (["--jsonl", "out"], "no events to export"),
        (["--worksheet", "out"], "not a recording"),
        (["--c", "2", "--svg", "out"], "--c cannot change"),
    ],
)
def test_what_a_recording_lacks_is_refused(tmp_path, capsys, monkeypatch, more, message):
    monkeypatch.chdir(tmp_path)
    assert main(["export", "--recording", str(recordings.SHIPPED["program-a"]), *more]) == 2
    assert message in capsys.readouterr().err


def test_view_opens_at_the_first_mistake_or_where_it_is_told(monkeypatch):
    monkeypatch.setattr(view, "serve", lambda _: None)
    monkeypatch.setattr(launch, "viewed", [])
    (finding,) = recordings.find("program-b").trace.report.findings
    for more in ([], ["--at", str(finding.iteration)], ["--at", "50"]):
        assert main(["view", str(recordings.SHIPPED["program-b"]), *more]) == 0
    first, same, other = (link.view for _, link in launch.viewed)
    assert first == same and first["at"] == str(finding.iteration) and other == {"at": "50"}


@pytest.mark.parametrize("contents", [None, b"", b"import os", b"\x00\x01\x02", b"[1, 2]"])
def test_view_refuses_a_bad_file_before_it_serves(tmp_path, capsys, contents):
    file = tmp_path / "run.jsonl"
    if contents is not None:
        file.write_bytes(contents)
    assert main(["view", str(file)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "run.jsonl" in line


def test_check_reads_a_saved_recording_too(tmp_path):
    recording, saved = str(recordings.SHIPPED["program-b"]), str(tmp_path / "b.mcts")
    assert main(["export", "--recording", recording, "--save", saved]) == 0
    assert main(["check", saved]) == 1


def test_check_says_a_crash_beside_its_verdict(tmp_path, capsys):
    def fails_at_the_ninth(node, result):
        calls.append(node)
        if len(calls) == 9:
            raise ZeroDivisionError
        textbook.backpropagate(node, result)

    calls = []
    with pytest.raises(ZeroDivisionError):
        record(file := tmp_path / "run.jsonl", update=fails_at_the_ninth)
    assert main(["check", str(file)]) == 1
    _, first, *_, last = (text := capsys.readouterr().out).splitlines()
    assert "of runs.py (ZeroDivisionError)" in first and last.endswith(first)
    assert "No findings" not in text
    main(["check", str(file), "--json"])
    report = json.loads(capsys.readouterr().out)
    assert report["verdict"] == "crashed"
    assert report["iterations"] == 8 and "ZeroDivisionError" in report["notes"][0]

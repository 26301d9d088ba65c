"""mcts-explainer check"""

import json

import pytest

from explainer.cli import main
from tests.recordings.little_games import Start, TicTacToe
from tests.recordings.programs import Program, Style


def recording(folder, mistake=""):
    program = Program(Start(TicTacToe(), {"game": "tic-tac-toe"}), Style(mistake=mistake))
    program.record(file := folder / "my run.jsonl")
    return str(file), program.first_wrong


def test_a_right_program_gets_its_conventions(tmp_path, capsys):
    assert main(["check", recording(tmp_path)[0]]) == 0
    text = " ".join(capsys.readouterr().out.split())
    for words in ("“value”", "are totals", "numbers from 0", "moved into it", "c = √2"):
        assert words in text
    assert text.endswith("No findings.")


def test_a_finding_comes_with_the_command_that_shows_it(tmp_path, capsys):
    file, first = recording(tmp_path, "two levels")
    assert main(["check", file]) == 1
    assert f"mcts-explainer view '{file}' --at {first}\n" in capsys.readouterr().out


def test_too_little_checked_is_no_all_clear(tmp_path, capsys):
    Program(Start(TicTacToe("X...O...."), {"game": "tic-tac-toe"}), Style()).record(
        tmp_path / "run"
    )
    assert main(["check", str(tmp_path / "run")]) == 1
    verdict = capsys.readouterr().out.split("\n\n")[-1]
    assert verdict.startswith("Too little could be checked.") and "position=" in verdict


def test_json(tmp_path, capsys):
    file, first = recording(tmp_path, "duplicate")
    assert main(["check", file, "--json"]) == 1
    report = json.loads(capsys.readouterr().out)
    (finding,) = report["findings"]
    assert list(finding) == ["kind", "iteration", "message"]
    assert (finding["kind"], finding["iteration"]) == ("duplicate-child", first)
    assert (report["version"], report["conventions"]["c"]) == (1, 2**0.5)
    assert (report["verdict"], report["warnings"]) == ("mistakes", [])
    assert isinstance(report["unchecked"], list)


@pytest.mark.parametrize("content", [None, b"", b"\0\1", b'{"format": "mcts-recording"}'])
def test_bad_input(content, tmp_path, capsys):
    if content is not None:
        (tmp_path / "run").write_bytes(content)
    assert main(["check", str(tmp_path / "run"), "--json"]) == 2
    printed = capsys.readouterr()
    assert not printed.out and len(printed.err.splitlines()) == 1


def test_names_do_not_reach_the_terminal_as_control_characters(tmp_path, capsys):
    child = {"move": "\x1b[2J\x9b\r", "visits": 1, "wins": 1, "children": []}
    (tmp_path / "tree").write_text(json.dumps({"visits": 2, "wins": 0, "children": [child] * 2}))
    assert main(["check", str(tmp_path / "tree")]) == 1
    assert capsys.readouterr().out.replace("\n", "").isprintable()

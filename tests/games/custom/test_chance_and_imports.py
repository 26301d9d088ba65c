"""Own games that span files, and those that roll dice."""

import sys

import pytest

from explainer.cli import main
from games import InputError, catalogue
from games.custom.python_file import load_game

COIN = """import random
def start(): return "start"
def player(s): return 0
def moves(s): return ["safe", "gamble"]
def play(s, m): return "draw" if m == "safe" else 0 if random.random() < 0.25 else 1
def winner(s): return None if s == "start" else s
def board(s): return ["."]
"""
STONES = """
def start(): return (STONES, 0)
def player(s): return s[1]
def moves(s): return ["1", "2"][: s[0]]
def play(s, m): return (s[0] - int(m), 1 - s[1])
def winner(s): return None if s[0] else 1 - s[1]
def board(s): return ["O" * s[0]]
"""


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    before = dict(catalogue.own_games)
    yield tmp_path / "game.py"
    catalogue.own_games.clear()
    catalogue.own_games.update(before)
    sys.modules.pop("rules", None)


def test_a_game_imports_the_file_beside_it(file):
    file.with_name("rules.py").write_text("STONES = 7")
    file.write_text("from rules import STONES" + STONES)
    assert len(load_game(file).start().cells()) == 7
    assert sys.path[-1] == str(file.parent)  # where it hides none of the program's own modules


def test_a_gamble_is_never_a_proven_win(file, capsys):
    file.write_text(COIN)
    assert {main(["search", "--game", str(file), "--solver"]) for _ in range(20)} == {2}
    assert "game.py: play() gave different answers" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("play", "def play(s, m): return (s[0] - int(m), roll() if s[0] == 2 else 1 - s[1])"),
        ("winner", "def winner(s): return None if s[0] else roll()"),
        ("player", "def player(s): return roll()"),
        ("moves", "def moves(s): return sorted(['1', '2'][: s[0]], reverse=roll())"),
        ("start", "def start(): return (STONES, roll())"),
    ],
)
def test_chance_is_found_in_any_function_and_late_in_the_game(file, name, source):
    dice = "import secrets\nSTONES = 20\ndef roll(): return secrets.randbelow(2)"
    file.write_text(dice + STONES + source)
    with pytest.raises(InputError, match=rf"{name}\(\) gave different"):
        load_game(file)


def test_a_question_that_changes_its_state_is_found_but_a_cache_is_not(file):
    lists = "STONES = 7" + STONES + "def start(): return [7, 0]\n"
    lists += "def play(s, m): return [s[0] - int(m), 1 - s[1]]\n"
    file.write_text(lists + "def player(s):\n    s[1] = 1 - s[1]\n    return s[1]")
    with pytest.raises(InputError, match=r"player\(\) gave different.*may change a state"):
        load_game(file)
    file.write_text(lists + "def player(s):\n    s.append('seen')\n    return s[1]")
    assert load_game(file).line("1").state.player == 1


def test_states_need_not_be_comparable(file):
    extra = "def play(s, m): return (s[0] - int(m), 1 - s[1], object())"
    file.write_text("STONES = 7" + STONES + extra)
    assert load_game(file).line("1 2").state.player == 0

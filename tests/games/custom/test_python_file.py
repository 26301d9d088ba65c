from functools import cache
from pathlib import Path

import pytest

from explainer.cli import main
from games import InputError, catalogue, position
from games.custom.python_file import load_game
from mcts import Settings, search

EXAMPLE = Path(__file__).parents[3] / "examples" / "dots_and_boxes.py"
AGAIN = """
def start(): return "start"
def player(state): return 0
def moves(state): return ["stop", "again"] if state == "start" else ["win"]
def play(state, move): return move
def winner(state): return {"stop": "draw", "win": player(state)}.get(state)
def board(state): return [state]
"""
LONG = """
def start(): return 0
def player(state): return state % 2
def moves(state): return ["on"]
def play(state, move): return state + 1
def winner(state): return 1 if state == 2000 else None
def board(state): return [f"{state:4}"]
"""


@pytest.fixture(autouse=True)
def forget_loaded_games():
    before = dict(catalogue.own_games)
    yield
    catalogue.own_games.clear()
    catalogue.own_games.update(before)


@pytest.fixture
def load(tmp_path):
    def load(source, name="My game.py", encoding="utf-8"):
        (tmp_path / name).write_text(source, encoding)
        return load_game(tmp_path / name)

    return load


@pytest.mark.parametrize("player", [0, 1])
@pytest.mark.parametrize("selection", ["ucb1", "rave", "puct", "flat"])
def test_values_do_not_flip_on_every_ply(load, selection, player):
    game = load(AGAIN + f"def player(state): return {player}")
    summary = search(position(game.id), Settings(iterations=50, selection=selection)).summary()
    assert summary["best_move"] == "again"
    assert [move["reward"] / move["visits"] for move in summary["moves"]] == [0.5, 1]
    assert search(position(game.id), Settings(solver=True)).summary()["proven"] == "win"


@pytest.mark.slow
def test_a_one_move_game_2000_plies_long(load):
    state = position(load(LONG).id)
    trace = search(state, Settings(iterations=3))
    assert len(trace.event(1, "simulation").moves) == 1999
    assert trace.summary()["moves"] == [{"move": "on", "visits": 3, "reward": 0, "proven": None}]
    deep = search(state, Settings(iterations=1100, cutoff=0))  # past Python's recursion limit
    assert len(deep.event(1100, "expansion").path) == 1100


@pytest.mark.slow
def test_a_tree_deeper_than_the_recursion_limit_is_drawn_and_exported(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("long.py").write_text(LONG)
    search = "--game long.py --iterations 1020 --cutoff 0 --at 1020 --phase expansion"
    assert main(f"export {search} --svg a.svg --dot a.dot --csv a.csv".split()) == 0
    assert "depth 101" in Path("a.svg").read_text("utf-8")  # 1,01x: the rows above have scrolled
    assert Path("a.dot").read_text("utf-8").count("->") == 1020
    assert len(Path("a.csv").read_text("utf-8").splitlines()) == 1 + 1021


def test_the_example_is_solved_as_plain_minimax_solves_it():
    game = load_game(EXAMPLE)
    assert catalogue.titles()["dots-and-boxes"] == "Dots and Boxes"
    assert game.line("b1 a2 b3 c2").state.player == game.line("b1 a2 b3").state.player

    @cache
    def value(text):
        state = position(game.id, text)
        values = [value(f"{text} {state.name(move)}") for move in state.moves()]
        return (min if state.player else max)(values) if values else [1, -1, 0][state.winner()]

    for text in ("b1 d1 a2 e2 a4 e4 b5 d5", "b1 a2 b3 d1 e2 d5 e4", "b3 d3 c2 c4 b1 d5 a4"):
        state = position(game.id, text)
        proven = search(state, Settings(solver=True, rollout="heuristic")).summary()["proven"]
        assert proven == ["draw", "win", "loss"][value(text) * (-1 if state.player else 1)]


def test_the_board_and_copied_states():
    state = position(load_game(EXAMPLE).id)
    before, move = state.cells(), state.parse("A2")
    after = state.play(move).cells()
    assert state.cells() == before
    assert (
        [cell for cell in range(25) if before[cell] != after[cell]] == [state.target(move)] == [5]
    )
    assert len(state.board().centres) == 25
    assert max(after) <= len(state.board().pieces)


def test_names_encodings_and_dataclasses(load):
    source = "from __future__ import annotations\nimport dataclasses\n"
    source += "@dataclasses.dataclass\nclass Unused:\n    x: int\nPLAYERS = 'Zoë', 'Max'\n"
    game = load(source + AGAIN, encoding="utf-16")
    assert (game.id, game.title, game.start().players) == ("my-game", "My game", ("Zoë", "Max"))
    assert load(AGAIN, "nim.py").id == "own-nim"
    assert position("my-game").players == ("Zoë", "Max")


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("def broken(:", r"loading failed: SyntaxError.*line 8"),
        ("import no_such_module", "loading failed in line 8: ModuleNotFoundError"),
        ("del moves, board", r"must define moves\(\), board\(\)"),
        ("TITLE = 3", "TITLE cannot be 3"),
        ("PLAYERS = 'XO'", "PLAYERS cannot be 'XO'"),
        ("def start(size): pass", r"start\(\) failed: TypeError"),
        ("def start(): raise SystemExit", r"start\(\) failed in line 8"),
        ("def player(state): return 2", r"player\(\) returned 2"),
        ("def moves(state): return []", r"moves\(\) returned \[\]"),
        ("def moves(state): return 'ab'", r"moves\(\) returned 'ab'"),
        ("def moves(state): return ['a', 'a']", "different strings"),
        ("def moves(state): return ['a' * 101]", r"moves\(\) named a move 'aaa"),
        ("def play(state, move): pass", r"play\(\) returned None"),
        ("def winner(state): return False", r"winner\(\) returned False"),
        ("def board(state): return 'XO'", r"board\(\) returned 'XO'"),
        ("def board(state): return ['é']", r"board\(\) .* ASCII"),
        ("def board(state): return ['X' * (1 + state)]", r"board\(\) .* at most 1 ASCII"),
        ("def weight(state, move): return 0", r"weight\(\) returned 0"),
        ("def evaluate(state): return -1", r"evaluate\(\) returned -1"),
    ],
)
def test_a_fault_at_load_names_the_function(load, fault, message):
    with pytest.raises(InputError, match=f"^My game.py: .*{message}"):
        load(LONG + fault)
    assert "my-game" not in catalogue.own_games


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        (
            "def play(state, move): return state + 1 + 0 // (9 - state)",
            r"play\(\) failed in line 8",
        ),
        ("def moves(state): return ['on'] * (state < 9)", r"moves\(\) returned \[\]"),
        ("def winner(state): return 'X' if state > 9 else None", r"winner\(\) returned 'X'"),
        ("def winner(state): return None", "does the game always end"),
    ],
)
def test_a_fault_mid_search_names_the_function(load, fault, message):
    state = position(load(LONG + fault).id)
    with pytest.raises(InputError, match=message):
        search(state)


def test_a_missing_file(tmp_path):
    with pytest.raises(InputError, match=r"Cannot read 'gone\.py'"):
        load_game(tmp_path / "gone.py")


def test_the_game_in_the_docs(load):
    page = (EXAMPLE.parents[1] / "docs" / "own-game.md").read_text("utf-8")
    game = load(page.split("```python")[1].split("```")[0])
    summary = search(position(game.id), Settings(solver=True)).summary()
    assert (summary["best_move"], summary["proven"]) == ("1", "win")  # leave a multiple of three

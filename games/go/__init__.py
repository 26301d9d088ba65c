"""Go: its entry in the catalogue, and the positions that it can start from."""

from games.game import Game, Option, Preset
from games.go.chains import BLACK, empty_goban, point_of
from games.go.notation import LETTERS, point_name
from games.go.state import MOVES_PER_POINT, Go
from games.state import State
from games.support.move_list import split_cells
from games.support.stones import read_stones
from games.support.validation import InputError, Real, Whole


def start(size: int, komi: float) -> Go:
    return Go(empty_goban(size), komi, MOVES_PER_POINT * size**2)


def read_setup(start: State, text: str) -> tuple[State, str, str]:
    assert isinstance(start, Go)
    goban, size = start.goban.copied(), start.goban.size
    setup = read_stones(text, [point_name(cell, size) for cell in range(size**2)])
    for cell, player in setup.stones.items():
        goban.add_stone(point_of(cell, size), BLACK + player)
    for cell in setup.stones:
        if not goban.has_liberty(point_of(cell, size)):
            raise InputError(f"The set-up stone on {point_name(cell, size)} has no liberty.")
    return start._replace(goban=goban, player=setup.player), setup.text, setup.rest


GAME = Game(
    "go",
    "Go",
    start,
    "Points from a1 (bottom left, no column i) or pass, after any set-up: black:a1+b2 turn:white",
    options={
        "size": Option("Board size", Whole(2, len(LETTERS)), 9),
        "komi": Option("Komi", Real(-361, 361), 7.5),
    },
    read_setup=read_setup,
    split_moves=split_cells,
    browser_pace=13_000,
    presets=(
        Preset(
            "The vital point",
            "Black at b1 leaves White one eye. The search finds it with no idea of life and death.",
            "black:a3+b3+c3+d3+e3+e2+e1 white:a2+b2+c2+d2+d1",
            {"size": 5, "komi": 12.5},
        ),
        Preset(
            "Atari",
            "White's stone on c3 has one liberty left, and Black captures it with c2.",
            "black:b3+c4+d3 white:c3+b2+d2",
            {"size": 5, "komi": 0.5},
        ),
        Preset(
            "Ko",
            "Black has just taken c3. White may not take back at once, so c3 is not in the tree.",
            "black:b3+c4+c2 white:c3+d4+d2+e3 d3",
            {"size": 5, "komi": 0.5},
        ),
        Preset(
            "Empty 9×9",
            "With 82 moves to try, even 1,000 iterations get no deeper than the first reply.",
            values={"size": 9},
        ),
        Preset(
            "Empty 19×19",
            "Even 300 iterations cannot try each of the 362 moves once.",
            values={"size": 19, "iterations": 300},
        ),
    ),
)

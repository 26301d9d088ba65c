"""Hex: its entry in the catalogue, and the positions that it can start from."""

from games.game import Game, Option, Preset
from games.hex.cells import only, without
from games.hex.state import Hex, empty_board
from games.state import State
from games.support.move_list import split_cells
from games.support.stones import read_stones
from games.support.validation import Whole

LARGEST = 11


def read_setup(start: State, text: str) -> tuple[State, str, str]:
    assert isinstance(start, Hex)
    moves = start.moves()
    setup = read_stones(text, [start.label(move) for move in moves])
    empty, sides = start.empty, [start.mine, start.theirs]
    for place, player in setup.stones.items():
        cell = only(moves[place])
        empty, sides[player] = without(empty, cell), sides[player].with_stones(cell)
    player = setup.player
    if sides[player].has_won():
        player = 1 - player  # the game is over, and the winner moved last
    return Hex(start.size, empty, sides[player], sides[1 - player], player), setup.text, setup.rest


GAME = Game(
    "hex",
    "Hex",
    empty_board,
    "Cells from a1 (top left), such as b2 c1, after any set-up: black:a1+b2 white:c3 turn:white",
    options={"size": Option("Board size", Whole(2, LARGEST), 5)},
    read_setup=read_setup,
    split_moves=split_cells,
    presets=(
        Preset(
            "Round the block",
            "Four of Black's 14 moves win, and the visits gather on one of them, c3.",
            "c2 b3",
            {"size": 4},
        ),
        Preset(
            "Save the bridge",
            "b2 had two ways to the top edge. White took one; the search takes the other, b1.",
            "b2 c1",
            {"size": 3},
        ),
        Preset(
            "A proof, step by step",
            "The solver proves in 11 iterations that a2 wins 2×2 Hex (from Alberta's CMPUT 355).",
            values={
                "size": 2,
                "c": 0.3,
                "solver": True,
                "expansion": "all",
                "ties": "first",
                "logarithm": "root",
                "script": "a2 b1 b2, a2 b2, b2 b1, a2 a1 b1, b2 a1 a2, a1 b1, b2 a1, b1",
            },
        ),
        Preset(
            "Solving 4×4",
            "With RAVE to pick the moves, the solver proves Black's win within 10,000 iterations.",
            values={
                "size": 4,
                "iterations": 10_000,
                "c": 0.02,
                "solver": True,
                "shortcuts": True,
                "expansion": "all",
                "selection": "rave",
                "rave_k": 10_000,
            },
        ),
        Preset(
            "Empty 11×11",
            "On the full board, 1,000 iterations give each of the 121 moves about eight visits.",
            values={"size": 11},
        ),
    ),
)

"""Your own tree: the tree from a slide or an exam, typed as an indented outline."""

import re

from games.custom.outline.extras import take_extras
from games.custom.outline.leaf_lines import has_bare_numbers, with_whole_lists
from games.custom.outline.leaves import read_minimax
from games.custom.outline.nesting import DEEPEST as DEEPEST
from games.custom.outline.nesting import MOST_NODES as MOST_NODES
from games.custom.outline.one_player import read_one_player
from games.custom.outline.two_players import read_two_players
from games.game import Game, Preset
from games.state import State
from games.support.validation import InputError

SLIDE = "root 37/100\n  A 60/79\n  B 1/10\n  C 2/11"


def read_outline(text: str) -> State:
    lines = dict(enumerate(re.split(r"\r\n?|\n", text.replace("\ufeff", "")), 1))
    extras = take_extras(lines)
    if extras.has_one_player:
        return read_one_player(lines, extras)
    try:
        return read_two_players(lines, extras)
    except InputError:  # counts come first, so that a pair such as (3, 4) is Q and N where it fits
        if not has_bare_numbers(joined := with_whole_lists(lines)):
            raise
    return read_minimax(joined, extras)


def read_setup(start: State, text: str) -> tuple[State, str, str]:
    return (read_outline(text), text.rstrip(), "") if text.strip() else (start, SLIDE, "")


GAME = Game(
    "tree",
    "Your own tree",
    lambda: read_outline(SLIDE),
    "One node a line, such as A 60/79 or D untried, indented under its parent. "
    "A line such as results: 1 0 ½ gives Blue's next rollout results, "
    "and players: 1 allows any rewards. Bare numbers, as in B 3 12 8, make a minimax tree.",
    read_setup=read_setup,
    presets=(
        Preset(
            "A tree from a slide",
            "With c = 1.4 the search follows A; with c = 1.5 it explores C.",
            SLIDE,
            {"c": 1.4, "iterations": 20},
        ),
        Preset(
            "An exam question",
            "Three iterations with given results: the untried move comes first.",
            "root 3/8\n  A 4/5\n    D 1/2\n    E 0/2\n  B 1/3\n  C untried\nresults: 0 1 1",
            {"c": 1, "iterations": 3, "ties": "first"},
        ),
        Preset(
            "One player: the worked example",
            "Rollouts return 20, 10, 0 and 14. In iteration 4, S2 scores 12.10 and overtakes S1.",
            "players: 1\nS0 0/0\n  S1 0/0\n  S2 0/0\nresults: 20 10 0 14",
            {"c": 2, "iterations": 4, "expansion": "all", "ties": "first"},
        ),
        Preset(
            "Alpha-beta on an exam",
            "The root is worth 3, and alpha-beta never looks at the 4 and the 6.",
            "A\n  B 3 12 8\n  C 2 4 6\n  D 14 5 2",
        ),
    ),
)

"""Your own tree: the tree from a slide or an exam, typed as an indented outline."""

from textwrap import dedent

from games.custom.outline import counts, leaves, lines, recognition
from games.game import Game, Preset
from games.state import State
from games.support.validation import InputError

SLIDE = "root 37/100\n  A 60/79\n  B 1/10\n  C 2/11"


def read_outline(text: str) -> State:
    nodes, options = lines.read_lines(text)
    if not nodes:
        raise InputError(lines.NO_ROOT)
    if recognition.is_minimax(lists := leaves.with_whole_lists(nodes), options):
        return leaves.read_minimax(lists, options)
    return counts.read_counts(nodes, options)


def read_setup(start: State, text: str) -> tuple[State, str, str]:
    text = dedent(text).rstrip()  # a link keeps no spaces before its first line
    return (read_outline(text), text, "") if text else (start, SLIDE, "")


GAME = Game(
    "tree",
    "Your own tree",
    lambda: read_outline(SLIDE),
    "One node a line, indented under its parent: “A 60/79”, “B mean=0.7 N=20” or “C untried”. "
    "Chance is “D (chance)”, above outcomes such as “win p=0.1”. Bare numbers, as in “B 3 12 8”, "
    "make a minimax tree, whose root may be “MIN”. The line “results: 1 0 ½” gives Blue's next "
    "rollouts, and “players: 1” allows any rewards.",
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

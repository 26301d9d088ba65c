"""What the search and the player rely on, for every game in the catalogue."""

import inspect
import json
import pickle
import random
import re
import sys
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games import InputError
from games.catalogue import BUILT_IN, find_game
from games.game import Line
from games.state import (
    DRAW,
    FIRST,
    LONGEST_ROLLOUT,
    MOVE_CODES,
    NO_CELL,
    NO_MOVE,
    SECOND,
    move_buffer,
    result_of,
)
from games.support.dice import seeded
from mcts import Settings
from mcts.phases import run
from mcts.runner import Runner
from mcts.runner.storage import columns

PALETTE = json.loads((Path(__file__).parents[2] / "visuals/player/palette.json").read_text())
GAMES = [game for game in BUILT_IN if game != "sentence"]  # which needs a language model
PLAYABLE = [game for game in GAMES if game != "tree"]  # a typed tree never ends or compiles
# Beside each game's first preset: the start of the game, and the extremes of its options.
OPTIONS = {
    "nim": [{"piles": (63,) * 8, "max_take": 63}],
    "hex": [{"size": 2}, {"size": 11}],
    "go": [{"size": 2, "komi": 0}, {"size": 9}],
    "p-game": [{"branching": 1, "depth": 1}, {"branching": 32, "depth": 64}],
    "gridworld": [
        {"map": "SG", "slip": 1},
        {"map": "/".join(["S" + "F" * 11, *["FFFHFFFFFFFH"] * 10, "F" * 11 + "G"])},
        {"slip": "2/3", "step_reward": -0.04},
    ],
    "pig": [{"target": 1}, {"target": 100}],
    "tree": [],
}
SETTINGS = [
    {},
    {"rollout": "decisive", "solver": True, "shortcuts": True},
    {"rollout": "heuristic", "selection": "rave", "cutoff": 8},
    {"selection": "puct", "priors": "heuristic", "cutoff": 0, "solver": True},
    {"expansion": "all", "rewards": "signed", "solver": True},
]
# In their place, for the games that refuse the solver and RAVE
FOR_PLANNING = [
    {},
    {"rollout": "heuristic", "selection": "flat"},
    {"rollout": "heuristic", "cutoff": 8, "ties": "first"},
    {"selection": "puct", "priors": "heuristic", "cutoff": 0},
    {"expansion": "all"},
]


@pytest.fixture(params=GAMES, scope="module")
def game(request):
    if request.param == "chess":
        pytest.importorskip("chess")
    return find_game(request.param)


def options_of(game, preset):
    return {name: value for name, value in preset.values.items() if name in game.options}


def played_on(line, seed):
    choices, names, states = random.Random(seed), list(line.names), list(line.states)
    while moves := states[-1].moves():
        if not line.state.has_rollouts and len(names) == 8:  # a typed tree has no end
            break
        move = choices.choice(moves)
        names.append(states[-1].name(move))
        states.append(states[-1].play(move))
    return Line(line.setup, tuple(names), tuple(states))


@pytest.fixture(scope="module")
def lines(game):
    """Seeded random games to the end, each with its options."""
    starts = [(game.presets[0].position, options_of(game, game.presets[0]))]
    starts += [("", options) for options in OPTIONS.get(game.id, [{}])]
    return [
        (played_on(game.line(text, options), seed), options)
        for seed in range(2)
        for text, options in starts
    ]


def some_states(line, most=12):
    """Unfinished states from all through a game, and the last two."""
    states = line.states[:-1]
    return [*states[:: len(states) // most + 1], *states[-2:]]


@pytest.fixture(scope="module")
def states(lines):
    return [state for line, _ in lines for state in some_states(line)]


@pytest.mark.parametrize("game", PLAYABLE, indirect=True)
def test_games_end_and_their_text_reads_back(game, lines):
    for line, options in lines:
        assert line.state.winner() in (FIRST, SECOND, DRAW)
        again = game.line(line.text(), options)
        assert again.names == line.names
        assert (again.state.cells(), again.state.winner()) == (
            line.state.cells(),
            line.state.winner(),
        )


def test_moves_have_distinct_codes_and_names(states):
    for state in states:
        moves = state.moves()
        assert state.player in (FIRST, SECOND)
        assert all(type(move) is int and 0 <= move < MOVE_CODES for move in moves)
        assert len(moves) == len({state.name(move) for move in moves}) > 0
        assert all(state.parse(state.name(move)) == move for move in (moves[0], moves[-1]))


def test_play_leaves_the_state_as_it_was(states):
    for state in states:
        before = pickle.dumps(state)
        for move in state.moves():
            state.play(move)
        state.playout(seeded(0), move_buffer(), [0] * LONGEST_ROLLOUT)
        assert pickle.dumps(state) == before


def test_hints_keep_to_their_ranges(states):
    buffer = move_buffer()
    for state in states:
        moves = state.moves()
        assert 0 <= state.evaluate() <= 1
        assert all(state.weight(move) > 0 for move in moves)
        sensible = set(buffer[: state.rollout_moves(buffer)])
        assert state.random_move(seeded(0), buffer) in sensible <= set(moves)


def test_winning_move_is_the_first_that_wins(states):
    for state in states:
        wins = (move for move in state.moves() if state.play(move).winner() == state.player)
        assert state.winning_move(move_buffer()) == next(wins, NO_MOVE)


def test_a_playout_is_a_legal_game_with_the_stated_result(lines):
    plies, buffer = [0] * LONGEST_ROLLOUT, move_buffer()
    starts = [state for line, _ in lines for state in (*some_states(line, 2), line.state)]
    for seed, state in enumerate(starts):
        length, result = state.playout(seeded(seed), buffer, plies)
        if not state.has_rollouts:
            assert length == 0 and 0 <= result <= 1
            continue
        for move, player in (divmod(ply, 2) for ply in plies[:length]):
            assert player == state.player and move in state.moves()
            state = state.play(move)
        assert state.moves() == [] and result == result_of(state.winner())


def test_the_picture_covers_every_position(lines):
    for line, _ in lines:
        board = line.states[0].board()
        assert all(0 < x < board.width and 0 < y < board.height for x, y in board.centres)
        for shape in (*board.background, *(s for piece in board.pieces for s in piece.shapes)):
            for colour in (shape.fill, shape.stroke):
                assert colour in PALETTE["light"] or re.fullmatch("none|#[0-9a-f]{6}", colour)
        for state in (*some_states(line), line.state):
            cells = state.cells()
            assert len(cells) == len(board.centres)
            assert all(type(piece) is int and 0 <= piece <= len(board.pieces) for piece in cells)
            for move in state.moves():
                for cell in (state.target(move), state.source(move), *state.clicks(move)):
                    assert NO_CELL <= cell < len(cells)


def test_presets_open(game):
    assert len({preset.title for preset in game.presets}) >= 2
    for preset in game.presets:
        options = options_of(game, preset)
        Settings(**{name: value for name, value in preset.values.items() if name not in options})
        assert game.line(preset.position, options).state.moves()


@settings(derandomize=True, deadline=None, max_examples=30)
@given(data=st.data())
def test_mangled_text_reads_or_is_refused_in_one_line(game, data):
    preset = data.draw(st.sampled_from(game.presets))
    cut = data.draw(st.integers(0, len(preset.position)))
    noise = data.draw(st.text("abhi0129 :+-/.X\n", max_size=4) | st.text(max_size=3))
    rest = preset.position[cut + data.draw(st.integers(0, 200)) :]
    try:
        line = game.line(preset.position[:cut] + noise + rest, options_of(game, preset))
    except InputError as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert game.line(line.text(), options_of(game, preset)).names == line.names


def trace_of(state, settings, compiled):
    runner = Runner(state, settings)
    runner.kernel.compiles = compiled
    if compiled:
        runner.kernel.compile()
    assert (runner.kernel.choose() is not run) == compiled
    trace = runner.finish()
    return columns(trace.nodes) | columns(trace.log)


@pytest.mark.numba
@pytest.mark.parametrize("values", SETTINGS, ids=str)
@pytest.mark.parametrize(
    "game",
    [pytest.param(id, marks=[pytest.mark.slow] * (id != "tic-tac-toe")) for id in PLAYABLE],
    indirect=True,
)
def test_compiled_equals_uncompiled(lines, values):
    (first, _), (last, _) = lines[0], lines[-1]
    if first.state.is_planning:
        scale = {"discount": 0.9} if first.state.has_one_player else {"rewards": "signed"}
        values = FOR_PLANNING[SETTINGS.index(values)] | (scale if values else {})
    for state, iterations in (
        (first.states[0], 25),
        (last.states[0], 3),
        (last.states[-6:][0], 40),
    ):
        chosen = Settings(iterations=iterations, seed=7, **values)
        np.testing.assert_equal(trace_of(state, chosen, True), trace_of(state, chosen, False))


def test_methods_of_one_name_have_the_same_parameters():
    """Otherwise a game compiles alone, and fails once another has been compiled before it."""
    for name in BUILT_IN:
        with suppress(InputError):  # chess may be absent
            find_game(name)
    found = defaultdict(set)
    for name, module in list(sys.modules.items()):
        for kind in vars(module).values() if name.startswith(("games.", "mcts.")) else ():
            if inspect.isclass(kind) and issubclass(kind, tuple):
                for method, function in inspect.getmembers(kind, inspect.isfunction):
                    found[method].add(tuple(inspect.signature(function).parameters))
    assert {name for name, forms in found.items() if len(forms) > 1 and name[0] != "_"} == set()

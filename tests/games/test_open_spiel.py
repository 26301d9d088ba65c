"""Seeded random games agree with OpenSpiel's rules, move by move."""

import random

import pytest

from games import position
from games.state import UNDECIDED, result_of
from games.support.board import cell_name

pyspiel = pytest.importorskip("pyspiel")


def last_word(peer, action):
    return peer.action_to_string(action).split()[-1].lower()


def nim_name(peer, action):
    pile, taken = (part.split(":")[1] for part in peer.action_to_string(action)[:-1].split(","))
    return "abc"[int(pile) - 1] + taken


def agree(state, peer, name_of, choices):
    """Play until OpenSpiel's game is over, and return our last state."""
    while not peer.is_terminal():
        actions = {name_of(peer, action): action for action in peer.legal_actions()}
        assert {state.name(move) for move in state.moves()} == set(actions)
        assert state.player == peer.current_player()
        name = choices.choice(sorted(actions))
        state = state.play(state.parse(name))
        peer.apply_action(actions[name])
    return state


@pytest.mark.parametrize(
    ("game", "options", "peer_game", "name_of"),
    [
        ("tic-tac-toe", {}, "tic_tac_toe", lambda _, action: cell_name(action, 3)),
        ("connect-four", {}, "connect_four", lambda _, action: str(action + 1)),
        (
            "nim",
            {"piles": (3, 4, 9), "max_take": 9},
            "nim(pile_sizes=3;4;9,is_misere=false)",
            nim_name,
        ),
        ("othello", {}, "othello", last_word),
        *(("hex", {"size": n}, f"hex(board_size={n})", last_word) for n in (2, 3, 5, 6, 10, 11)),
    ],
)
def test_moves_and_results(game, options, peer_game, name_of):
    for seed in range(15):
        peer = pyspiel.load_game(peer_game).new_initial_state()
        state = agree(position(game, **options), peer, name_of, random.Random(seed))
        assert state.winner() != UNDECIDED
        assert result_of(state.winner()) == (peer.returns()[0] + 1) / 2


@pytest.mark.parametrize(
    ("size", "komi", "games"), [(3, 0.0, 60), (5, 0.5, 40), (9, 7.5, 5), (19, 7.5, 1)]
)
def test_go(size, komi, games):
    rules = {"board_size": size, "komi": komi, "max_game_length": 3 * size**2}
    scored = 0
    for seed in range(games):
        peer = pyspiel.load_game("go", rules).new_initial_state()
        state = agree(position("go", size=size, komi=komi), peer, last_word, random.Random(seed))
        if state.winner() == UNDECIDED and state.moves_left > 0:
            assert peer.returns() == [0, 0]  # OpenSpiel calls a repeated position a draw
            continue
        while state.moves():  # at the limit on moves, only passes are left
            state = state.play(*state.moves())
        assert result_of(state.winner()) == (peer.returns()[0] + 1) / 2
        scored += 1
    assert scored > games / 2


@pytest.mark.parametrize("target", [1, 7, 20, 100])
def test_pig(target):
    """OpenSpiel lets a player hold before any roll, and makes the winner hold."""
    for seed in range(15):
        state, choices = position("pig", target=target), random.Random(seed)
        peer = pyspiel.load_game(f"pig(winscore={target})").new_initial_state()
        while state.moves():
            if peer.is_chance_node():
                actions = {str(action + 1): action for action in peer.legal_actions()}
                chances = [chance for _, chance in peer.chance_outcomes()]
                assert [*map(state.probability, state.moves())] == pytest.approx(chances)
            else:
                actions = {("roll", "hold")[action]: action for action in peer.legal_actions()}
                assert state.player == peer.current_player()
                if not state.turn_total:
                    del actions["hold"]
            assert [state.name(move) for move in state.moves()] == list(actions)
            blue, red = (state.theirs, state.mine) if state.player else (state.mine, state.theirs)
            assert str(peer).startswith(f"Scores: {blue} {red}, Turn total: {state.turn_total}\n")
            name = choices.choice(list(actions))
            state = state.play(state.parse(name))
            peer.apply_action(actions[name])
        peer.apply_action(*peer.legal_actions())
        assert peer.is_terminal()
        assert result_of(state.winner()) == (peer.returns()[0] + 1) / 2

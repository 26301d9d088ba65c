import pytest

from explainer.labs.arena.players import PLAYERS, AlphaBetaPlayer, make_player
from games import position

THINKERS = [kind for kind in PLAYERS if kind != "random"]


@pytest.mark.parametrize("kind", THINKERS)
@pytest.mark.parametrize(("board", "move"), [("XX..O....", "c1"), ("OO.X....X", "c1")])
def test_each_player_blocks_for_both_colours(kind, board, move):
    player = make_player(kind, "", "tic-tac-toe", iterations=400, c=1)
    assert player.choose(position("tic-tac-toe", board), 0) == move


@pytest.mark.parametrize("kind", ["random", "alpha-beta", "uct"])
def test_the_seed_fixes_the_move(kind):
    player, state = make_player(kind, "", "nim", iterations=5), position("nim", piles=(9, 9))
    moves = [player.choose(state, seed) for seed in range(20)]
    assert moves == [player.choose(state, seed) for seed in range(20)]
    assert len(set(moves)) > 1 or kind == "alpha-beta"


def test_alpha_beta_wins_the_quickest_way_and_loses_the_slowest():
    for seed in range(10):
        assert AlphaBetaPlayer(9).choose(position("tic-tac-toe", "a1 b1 b2 c1"), seed) == "c3"
        assert AlphaBetaPlayer(9).choose(position("tic-tac-toe", "a1 b1 b2"), seed) == "c3"


def test_own_settings_outrank_shared_ones():
    settings = make_player("rave", "c = 0, rave_k=50", "hex", iterations=7, c=2).settings
    assert (settings.selection, settings.c, settings.rave_k, settings.iterations) == (
        "rave",
        0,
        50,
        7,
    )

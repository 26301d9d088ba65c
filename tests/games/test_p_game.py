import pytest
from scipy.stats import chisquare, pearsonr

from games import InputError, position
from games.state import DRAW, FIRST, SECOND


def test_values_are_uniform_and_independent():
    roots = [position("p-game", tree_seed=seed) for seed in range(5000)]
    first = [root.play(0).total for root in roots]
    sibling = [root.play(1).total for root in roots]
    reply = [root.play(0).total - root.play(0).play(0).total for root in roots]
    for values in (first, sibling, reply):
        assert set(values) == set(range(128))
        assert chisquare([values.count(value) for value in range(128)]).pvalue > 0.001
    for values in (sibling, reply, first[1:] + first[:1]):
        assert pearsonr(first, values).pvalue > 0.001


def test_the_sign_of_the_sum_decides():
    ends = [position("p-game", "2 1", depth=2, tree_seed=seed) for seed in range(500)]
    signs = {((end.total > 0) - (end.total < 0), end.winner()) for end in ends}
    assert signs == {(1, FIRST), (0, DRAW), (-1, SECOND)}


def test_the_picture_spells_the_sum():
    for seed in range(20):
        state = position("p-game", "1 2 1 2", tree_seed=seed)
        pieces = state.board().pieces
        text = "".join(pieces[piece - 1].text for piece in state.cells() if piece)
        assert int(text.replace("\N{MINUS SIGN}", "-")) == state.total


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("0", {}, "'0' is not a legal move. MAX can play 1, 2"),
        ("1 1", {"depth": 1}, "the game is over"),
        ("", {"depth": 0}, "depth cannot be 0"),
        ("", {"tree_seed": -1}, "tree_seed cannot be -1"),
    ],
)
def test_bad_input(text, options, message):
    with pytest.raises(InputError, match=message):
        position("p-game", text, **options)

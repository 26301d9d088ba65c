import random
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explainer.link import Link, preset_link
from explainer.link.search_spec import EXTRAS
from explainer.link.view import VIEW
from explainer.searches import runners_of, trace_of
from games import InputError, position
from games.catalogue import BUILT_IN, find_game
from mcts import Settings, search
from mcts.runner.limits import PYTHON
from mcts.settings import KINDS

# Links that people hold. Their results may change only to correct a fault.
GOLDEN = {
    "/?game=tic-tac-toe&position=X...O...X&iterations=60&c=1.4&seed=3&rollout=random&at=9": [
        7,
        7,
        11,
        11,
        15,
        9,
    ],
    "/?game=connect-four&position=4453&iterations=60&c=0&seed=1&rollout=heuristic": [
        1,
        1,
        1,
        54,
        1,
        1,
        1,
    ],
    "/?game=nim&piles=2+3&iterations=60&changes=20:c:0.2,30:rollout:decisive": [6, 5, 45, 2, 2],
}


@pytest.mark.parametrize("url", GOLDEN)
def test_a_link_always_gives_the_same_tree(url):
    assert [m["visits"] for m in trace_of(Link.from_url(url)).summary()["moves"]] == GOLDEN[url]


def test_a_link_is_the_python_call_and_zero_is_not_the_default():
    link = Link.from_url("?game=Connect-Four&position=4,4 5 3&iterations=300&c=0&seed=2")
    state = position("connect-four", "4453")
    assert (
        trace_of(link).summary() == search(state, Settings(iterations=300, c=0, seed=2)).summary()
    )
    assert trace_of(link).summary() != trace_of(link.changed(c="1,4")).summary()


@pytest.mark.parametrize("game", BUILT_IN)
def test_every_named_position_survives_its_link(game):
    for index in range(len(find_game(game).presets)):
        link = preset_link(game, index)
        assert Link.from_url(link.url()) == link


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("game=draughts", "'draughts': it must be one of tic-tac-toe"),
        ("c=nan", "c cannot be 'nan'"),
        ("c=-1", "c cannot be '-1': it must be a number from 0"),
        ("c=", "c cannot be ''"),
        ("rollout=Smart", "one of random, decisive, heuristic"),
        ("position=a1+a1", "Move 2: 'a1' is not a legal move. O can play b1"),
        ("iterations=10&at=11", "at cannot be 11: it must be a whole number from 1 to 10"),
        ("iteration=5", "no setting 'iteration'"),
        ("hide=tree", "one of sentence"),
        ("b.game=nim", "share their game"),
        ("b.c=-2", "c cannot be '-2'"),
        ("changes=5:seed:1", "cannot change mid-search"),
        ("network=/etc/passwd", "one of none, shipped, file"),
        ("game=own.py", "'own.py': it must be one of"),
    ],
)
def test_bad_links_name_the_cause(query, message):
    with pytest.raises(InputError, match=message):
        Link.from_url(query)


def test_reuse_from_the_cache_equals_reuse_from_the_start():
    link = Link.from_url("position=b2+a1+c3+a3&iterations=300&reuse=0+2")
    *_, runner = runners_of(link, PYTHON, recall=trace_of)
    recalled = runner.finish()
    assert recalled.summary() == trace_of(link).summary()
    assert sum(move["visits"] for move in recalled.summary()["moves"]) > 300


def read_or_refuse(url):
    try:
        link = Link.from_url(url)
    except InputError as error:
        assert "\n" not in str(error)
    else:
        assert Link.from_url(link.url()).params() == link.params()


NAMES = ["game", "position", "size", "piles", "changes", "b.c", "b.", "b.changes"]
VALUES = st.sampled_from(["", "0", "3", "-1", "1e999", "true", "a1", "4453", "3:c:1", *BUILT_IN])


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(
    st.dictionaries(
        st.sampled_from([*NAMES, *KINDS, *VIEW, *EXTRAS]), VALUES | st.text(), max_size=3
    )
)
def test_any_parameters_are_read_or_refused(params):
    read_or_refuse("?" + urlencode(params))


@pytest.mark.parametrize("game", BUILT_IN)
def test_mangled_and_truncated_positions_are_read_or_refused(game):
    dice = random.Random(game)
    texts = [preset_link(game, i).position for i in range(len(find_game(game).presets))]
    for text in dice.choices([*texts, "X.O/.../...", "......./" * 5 + "...X..."], k=150):
        cut = dice.randrange(len(text) + 1)
        junk = dice.choice(["", "9", "x", ".", " ", "/", ":", "\n", "é", "²", "\0", "9" * 5000])
        rest = dice.choice(["", text[cut:], text[cut + 1 :]])
        read_or_refuse("?" + urlencode({"game": game, "position": text[:cut] + junk + rest}))


@pytest.mark.parametrize(("query", "at"), [("", "300"), ("&at=7&phase=expansion", "7")])
def test_an_answer_comes_at_the_end_of_an_iteration_and_by_default_of_the_last(query, at):
    view = Link.from_url(f"iterations=300&answer=true{query}").view
    assert (view["at"], view["phase"]) == (at, "backpropagation")

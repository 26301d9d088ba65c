"""The first budgets that the site's menus give, and the limits of a tab."""

import pytest

from explainer.link import Link, preset_link
from explainer.searches import runners_of, trace_of
from explainer.site.budgets import suited
from games.catalogue import BUILT_IN, find_game
from mcts.runner.limits import TAB
from mcts.tree import ROOT


def offered(game, title):
    if game == "chess":
        pytest.importorskip("chess")
    titles = [preset.title for preset in find_game(game).presets]
    return suited(preset_link(game, titles.index(title)))


def visits_of(link):
    return {move["move"]: move["visits"] for move in trace_of(link).summary()["moves"]}


def test_only_a_slow_search_gets_a_smaller_budget():
    for url in ("game=connect-four&iterations=5000", "game=go&size=5", "game=go&iterations=20"):
        assert suited(Link.from_url(url)) == Link.from_url(url)
    assert suited(Link.from_url("game=go&size=19")).settings.iterations == 100


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "title", "move"),
    [
        ("go", "The vital point", "b1"),
        ("go", "Atari", "c2"),
        ("chess", "Mate in one", "Qxf7#"),
        ("chess", "A free queen", "Nxg5"),
    ],
)
def test_the_visits_still_gather_on_the_move_that_a_point_names(game, title, move):
    visits = visits_of(offered(game, title))
    assert visits.pop(move) > 1.5 * max(visits.values())


@pytest.mark.slow
@pytest.mark.parametrize("game", [game for game in BUILT_IN if game not in ("go", "chess")])
def test_every_named_position_is_within_a_tab_s_limits(game):
    for preset in find_game(game).presets:
        *_, runner = runners_of(offered(game, preset.title), TAB)
        assert runner.finish().nodes.children(ROOT)

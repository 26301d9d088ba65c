"""What a link searches, as against how it is shown."""

import hashlib
import json
from pathlib import Path

import pytest

from explainer.link import Link
from explainer.link.search_spec import SearchSpec
from explainer.menus.settings import relevant
from explainer.player.cache import cached_trace
from explainer.searches import trace_of
from games import InputError

# Seeded mixtures of games and settings, with checksums from the first release that had each game.
RELEASED = json.loads((Path(__file__).parent / "golden" / "searches.json").read_text("utf-8"))


@pytest.mark.parametrize("url", RELEASED, ids=range(len(RELEASED)))
def test_a_released_link_gives_the_same_events(url):
    if "game=chess" in url:
        pytest.importorskip("chess")
    trace = trace_of(Link.from_url(url))
    text = json.dumps([[vars(event) for event in trace.events()], trace.summary()])
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == RELEASED[url], url


def test_one_search_serves_every_way_of_showing_it():
    spec = SearchSpec.read({"position": "b2", "iterations": "30"})
    link = Link.from_url("position=b2&iterations=30&at=9&view=tree&truth=true&b.c=2")
    assert cached_trace(link) is cached_trace(spec)
    assert cached_trace(link.changed(seed=1)) is not cached_trace(spec)
    with pytest.raises(InputError, match="no setting 'at'"):
        spec.changed(at=9)


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("", "expansion rewards final ties logarithm cutoff network solver"),
        (
            "selection=rave&solver=true",
            "expansion rewards final ties logarithm cutoff network rave_k solver shortcuts",
        ),
        (
            "selection=puct&network=shipped",
            "rewards final ties cutoff network priors noise mix solver",
        ),
        ("selection=flat", "rewards ties cutoff network solver"),
    ],
)
def test_the_menu_offers_what_a_search_heeds(query, names):
    offered = ["iterations", "seconds", "seed", *names.split(), "truth"]
    assert relevant(Link.from_url(query), tuning=False) == offered
    assert relevant(Link.from_url(query), tuning=True) == ["c", "rollout", *offered]


def test_minimax_has_a_menu_of_its_own():
    names = relevant(Link.from_url("algorithm=alpha-beta&selection=puct"), tuning=True)
    assert names == ["iterations", "seed", "depth_limit", "order", "truth"]

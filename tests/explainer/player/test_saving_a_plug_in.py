"""What a session shows as a plug-in's file is saved, broken and mended."""

import pytest

from explainer.lessons.facts import FACTS, Snapshot
from explainer.lessons.lesson import Moment
from explainer.link import Link
from explainer.link.wording import side_titles
from explainer.player.session import Session
from games.support.validation import InputError
from mcts.plugins import files
from tests.plug_ins import GREEDY, THREE_TERMS, TUNED, UCB1, write_plug_in  # noqa: F401

# ruff: noqa: F811

LATE = UCB1.replace("    bonus =", "    assert child.parent.visits < 4000\n    bonus =")


@pytest.fixture
def save(write_plug_in):
    files.load_plugin(write_plug_in(UCB1))

    def save(source, session):
        write_plug_in(source)
        files.reload_changed()
        session.follow_plug_ins()

    return save


def opened(query):
    session = Session(in_pieces=True)
    session.push(lambda: Link.from_url(query))
    return settled(session)


def settled(session, **view):
    """After the player has asked until the search is over."""
    for id in range(1000):
        link, have = session.link.params() | view, {key: [] for key in keys(session)}
        session.take({"id": str(id), "revision": session.revision, "link": link, "have": have})
        if "progress" not in session.message():
            session.request = {}
            return session
    raise AssertionError("the search does not end")


def keys(session):
    return [side["key"] for side in session.message()["sides"]]


@pytest.mark.parametrize("query", ["selection=plugin-mine", "b.selection=plugin-mine"])
def test_a_save_gives_the_new_search_and_a_broken_one_keeps_the_old(save, query):
    session = opened(f"{query}&iterations=60&at=20")
    seen = [keys(session)]
    save(THREE_TERMS, session)
    assert session.traces[-1].scores.names == ("mean", "<i>new</i>", "cost")
    assert (session.cursor, session.error, session.jump) == (20, "", 0)
    seen.append(keys(session))

    for broken, message in [("def selection(:", "line 1"), (UCB1 + "    1/0\nx", "NameError")]:
        save(broken, session)
        assert message in session.error
        assert keys(settled(session, at="33")) == seen[-1]
        assert session.cursor == 33
        assert message in session.error

    save(THREE_TERMS, session)  # the edit is undone
    assert not session.error
    assert keys(session) not in seen
    assert opened(f"{query}&iterations=60").traces[-1] is session.traces[-1]


def test_a_failure_late_in_the_search_brings_the_last_good_one_back(save, monkeypatch):
    monkeypatch.setattr("explainer.player.session.FIRST_PIECE", 0)
    session = opened("selection=plugin-mine&iterations=5000")
    good = keys(session)
    save(LATE, session)
    assert keys(session) != good
    assert keys(settled(session)) == good
    assert session.error == "mine.py: selection() failed in line 4: AssertionError"
    save(THREE_TERMS, session)
    assert (settled(session).traces[0].iterations, session.error) == (5000, "")


def test_a_choice_that_was_refused_is_shown_once_it_is_mended(save):
    session = opened("iterations=50")
    plain = keys(session)
    save("def selection(child): return None", session)
    assert (keys(session), session.error) == (plain, "")
    session.push(lambda: session.link.changed(selection="plugin-mine"))
    assert "returned None" in session.error
    save(UCB1, settled(session))
    assert session.link.params()["selection"] == "plugin-mine"


def test_an_unknown_id_in_a_link_says_what_to_do(save):
    session = Session()
    session.push(lambda: Link.from_url("rollout=plugin-other"))
    assert session.error.endswith("with --plugin FILE.py. Loaded: plugin-mine.")


def test_titles_and_settings_fit_the_plug_ins():
    tuned, greedy = (files.load_plugin(path).id for path in (TUNED, GREEDY))
    link = Link.from_url(f"b.selection={tuned}&b.rollout={greedy}")
    assert side_titles(link) == ["UCT, Random rollouts", "UCB1-Tuned, ε-greedy rollouts"]
    names = ("c", "logarithm", "rave_k", "expansion", "final", "solver")
    assert [name for name in names if link.sides()[1].heeds(name)] == list(names[3:])


def test_a_caption_quotes_the_formulas_own_numbers(save):
    def fact(name, query):
        trace = opened(f"iterations=60&{query}").traces[0]
        return FACTS[name](Snapshot(trace, Moment(40, 0, 1)), ["b2"])

    for name in ("bonus", "score"):
        assert fact(name, "selection=plugin-mine") == fact(name, "")
    save(THREE_TERMS, Session())
    with pytest.raises(InputError, match="no term named bonus"):
        fact("bonus", "selection=plugin-mine")

"""What a session shows as a plug-in's file is saved, broken and mended."""

import pytest

from explainer.lessons.facts import FACTS, Snapshot
from explainer.lessons.lesson import Moment
from explainer.link import Link
from explainer.link.wording import side_titles
from explainer.panels.session import Session
from games.support.validation import InputError
from mcts.plugins import files
from tests.explainer.player.asking import Player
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
    session = Session()
    session.push(lambda: Link.from_url(query))
    settle(session, Player({}))
    return session


def settle(session, player):
    """The player carries out the order, asks until the search is over, and reports."""
    player.link = session.link.params()
    if "link" in (message := player.ask_to_the_end()):
        session.report = {"link": player.link, "keys": list(player.traces)}
        session.follow(session.report)
    return message


@pytest.mark.parametrize("query", ["selection=plugin-mine", "b.selection=plugin-mine"])
def test_a_save_gives_the_new_search_and_a_broken_one_keeps_the_old(save, query):
    session, player = opened(f"{query}&iterations=60&at=20"), Player({})
    seen = [session.keys]
    save(THREE_TERMS, session)
    settle(session, player)
    assert session.traces[-1].scores.names == ("mean", "<i>new</i>", "cost")
    assert (session.link.view["at"], session.error, session.jump) == ("20", "", 0)
    seen.append(session.keys)

    for broken, message in [("def selection(:", "line 1"), (UCB1 + "    1/0\nx", "NameError")]:
        save(broken, session)
        assert message in session.error and session.keys == seen[-1]
        step = player.ask(link=player.link | {"at": "33"}, lacking=True)
        assert message in step["error"] and "link" not in step
        assert [side["key"] for side in step["sides"]] == seen[-1]
        assert 33 in step["sides"][-1]["details"]["rollouts"]

    save(THREE_TERMS, session)  # the edit is undone
    settle(session, player)
    assert not session.error
    assert session.keys not in seen
    assert opened(f"{query}&iterations=60").traces[-1] is session.traces[-1]


def test_a_failure_late_in_the_search_is_refused_and_not_repeated(save):
    session, player = opened("selection=plugin-mine&iterations=5000"), Player({})
    settle(session, player)
    good = session.keys
    save(LATE, session)
    failure = "mine.py: selection() failed in line 4: AssertionError"
    assert settle(session, player)["error"] == failure
    refusal = player.ask(have={good[0]: []}, partial={})  # it has returned to the last good search
    assert (refusal["error"], [side["key"] for side in refusal["sides"]]) == (failure, good)
    save(THREE_TERMS, session)
    assert not settle(session, player)["error"]
    assert (session.traces[0].iterations, session.error) == (5000, "")


def test_a_choice_that_was_refused_is_shown_once_it_is_mended(save, monkeypatch):
    monkeypatch.setattr("explainer.player.answer.FIRST_PIECE", 600)
    session = opened("iterations=50")
    plain = session.keys
    save("def selection(child): return None", session)
    assert (session.keys, session.error) == (plain, "")
    session.push(lambda: session.link.changed(selection="plugin-mine"))
    assert "returned None" in session.error
    save(UCB1, session)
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

"""A game against the search, asked for as the player asks."""

from urllib.parse import parse_qsl

import pytest

import games
from explainer.link import Link
from explainer.player.answer import answer
from explainer.player.match import Match
from explainer.player.shown import Searches
from explainer.searches import trace_of
from explainer.server import answers
from mcts import Settings
from mcts.plugins import files
from mcts.reuse import subtree
from mcts.runner import Runner
from tests.plug_ins import UCB1, write_plug_in  # noqa: F401

# The games that the first release plays against itself
RELEASED = {
    "game=tic-tac-toe&iterations=40&seed=3": "c2 a2 c3 b1 a1 b3 b2",
    "game=connect-four&iterations=60&keep_tree=true&position=4+4+3+5+2&searched=1+3&c=0.7": (
        "4 4 3 5 2 1 4 4 2 5 5 5 2 1 2"
    ),
    "game=pig&target=15&iterations=30&keep_tree=true&seed=2": (
        "roll 4 hold roll 5 roll 2 roll 2 roll 4 roll 2"
    ),
    "game=hex&size=4&iterations=50&selection=rave&solver=true&keep_tree=true": (
        "a4 c2 d2 b2 d1 c3 c4 d3 a3 a2"
    ),
    "game=tic-tac-toe&algorithm=alpha-beta&depth_limit=2&order=random": (
        "b2 c1 c3 a1 b1 b3 a3 c2 a2"
    ),
    "game=tic-tac-toe&network=shipped&selection=puct&iterations=10": "b2 a3 c3 a1 a2 c2 b1 b3 c1",
}


def settled(match, ask=answers.player, **change):
    """The last message after a change to the game, and the search's moves that follow it."""
    match = dict(parse_qsl(match)) if isinstance(match, str) else match["match"]["link"]
    message = ask({"match": match, "change": change})
    while (now := message.get("match")) and not message["error"]:
        request = {"match": now["link"], "link": message["link"]}
        if "progress" in message or now["lacksMeans"]:
            message = ask(request)
        elif not now["thinking"]:
            break
        elif now["shown"] < len(now["moves"]):
            message = ask({"match": now["link"]})
        else:
            message = ask(request | {"change": {"reply": ""}})
    return message


def position(message):
    return message["match"]["link"].get("position", "")


def opened(message, count):
    """The link of an earlier move's search."""
    shown = answers.player({"match": message["match"]["link"] | {"open": str(count)}})
    assert (shown["match"]["shown"], shown["match"]["isAltered"]) == (count, False)
    return shown["link"]


def searched(message):
    return [count for count, move in enumerate(message["match"]["moves"]) if move["searched"]]


def changed(message, **values):
    """As a menu of the page does."""
    match = Match.read(message["match"]["link"])
    return settled({"match": {"link": match.with_link(match.link.changed(**values)).params()}})


def assert_each_move_opens_as_it_was(message):
    assert searched(message)
    for count in searched(message):
        chosen = trace_of(Link.read(opened(message, count))).summary()["best_move"]
        assert chosen == message["match"]["moves"][count]["name"]


@pytest.mark.parametrize("link", RELEASED)
def test_an_address_gives_the_replies_of_the_first_release(link):
    assert position(settled(f"{link}&you=neither")) == RELEASED[link]


def test_a_game_needs_no_server():
    searches, link = Searches(), next(iter(RELEASED))
    message = settled(f"{link}&you=neither", lambda request: answer(request, searches))
    assert position(message) == RELEASED[link]


def test_the_search_blocks_and_a_move_can_be_taken_back():
    message = settled("game=tic-tac-toe&position=a1+b2", play="b1")
    assert position(message) == "a1 b2 b1 c1"
    assert message["link"] == {"game": "tic-tac-toe", "position": "a1 b2 b1"}
    assert settled(message, undo="")["match"]["link"] == {
        "game": "tic-tac-toe",
        "position": "a1 b2",
        "you": "first",
    }
    assert settled(message, clear="")["match"]["moves"] == []


def test_a_move_counts_only_on_your_turn_and_only_if_it_is_legal():
    start = settled("game=tic-tac-toe&position=a1+b2&iterations=50")
    refused = settled(start, play="b2")
    assert "not a legal move" in refused["error"] and refused["match"] == start["match"]
    early = {"match": start["match"]["link"] | {"you": "second"}, "change": {"play": "b1"}}
    assert position(answers.player(early)) == "a1 b2"


@pytest.mark.parametrize("other", [{"c": "0"}, {"iterations": "9"}, {"position": "a1"}])
def test_only_the_game_s_own_search_replies(other):
    match = {"game": "tic-tac-toe", "position": "a1 b2 b1", "iterations": "20"}
    message = answers.player({"match": match, "link": match | other, "change": {"reply": ""}})
    assert position(message) == "a1 b2 b1"
    assert message["match"]["isAltered"] == ("position" not in other)


def test_each_new_game_has_a_new_seed_and_its_link_repeats_it():
    message, openings = settled("game=hex&iterations=30&you=second&position=a1+b2"), {}
    for _ in range(4):
        message = settled(message, clear="")
        openings[message["match"]["link"]["seed"]] = position(message)
    assert list(openings) == list("1234") and len(set(openings.values())) > 1
    for seed, opening in openings.items():
        assert position(settled(f"game=hex&iterations=30&you=second&seed={seed}")) == opening


@pytest.mark.parametrize(
    ("link", "tally"),
    [
        ("game=othello&position=e6f4e3f6g5d6e7f5c5", "Black has 13 discs and White has 0."),
        ("game=go&size=5&komi=0.5&position=c3+pass+pass", "Black leads by 25 points"),
    ],
)
def test_a_game_that_is_counted_ends_with_the_count(link, tally):
    assert tally in settled(link)["match"]["tally"]


def test_a_search_without_an_answer_says_so():
    link = "game=connect-four&algorithm=minimax&you=second"
    assert "no answer after 5 leaves" in settled(f"{link}&iterations=5")["error"]
    assert searched(settled(f"{link}&iterations=50&depth_limit=1")) == [0]


@pytest.mark.parametrize("keep_tree", ["false", "true"])
def test_a_time_budget_outlasts_a_proven_position(keep_tree):
    link = "game=nim&piles=7&seconds=2&solver=true&you=neither"
    message = settled(f"{link}&keep_tree={keep_tree}")
    assert message["match"]["link"]["seconds"] == "2"
    assert "iterations" not in message["match"]["link"]
    assert not any("seconds" in opened(message, count) for count in searched(message))
    assert_each_move_opens_as_it_was(message)


def test_a_tree_is_reused_from_searches_of_other_budgets():
    message = settled("game=connect-four&iterations=300&keep_tree=true", play="4")
    message = settled(changed(message, iterations=70), play="4")
    message = settled(changed(message, iterations=20), play="1")
    names, start = position(message).split(), None
    for count, budget in [(1, 300), (3, 70), (5, 20)]:
        state = games.position("connect-four", " ".join(names[:count]))
        trace = Runner(state, Settings(iterations=budget), start=start).finish()
        assert trace_of(Link.read(opened(message, count))).summary() == trace.summary()
        start = subtree(trace, names[count : count + 2])


@pytest.mark.parametrize(
    "values",
    [{"truth": "true"}, {"c": "0.1"}, {"seed": "9"}, {"algorithm": "alpha-beta", "depth_limit": 1}],
)
def test_earlier_moves_keep_their_searches_when_the_settings_change(values):
    before = settled(settled("game=connect-four&iterations=60&keep_tree=true", play="4"), play="3")
    after = settled(changed(before, **values), play="1")
    assert searched(after) == [1, 3, 5]
    for count in (1, 3):
        assert (
            Link.read(opened(after, count)).search_key()
            == Link.read(opened(before, count)).search_key()
        )
    assert opened(after, 5).items() >= {name: str(value) for name, value in values.items()}.items()
    assert opened(after, 5).get("reuse") == ("1 3" if "truth" in values else None)
    assert_each_move_opens_as_it_was(after)


def test_so_do_they_when_the_tree_is_reused_from_now_on_or_the_position_is_cut_short():
    before = settled(settled("game=connect-four&iterations=60", play="4"), play="3")
    after = settled(settled(settled(before, keep_tree="true"), play="1"), play="7")
    assert [opened(after, count).get("reuse") for count in (1, 3, 5, 7)] == [None, None, None, "5"]
    assert searched(changed(after, position=position(before))) == [1, 3]
    assert searched(changed(after, position=f"1 {position(before)[2:]}")) == []


@pytest.mark.parametrize("more", ["", "&rewards=signed&keep_tree=true"])
def test_each_mean_is_that_of_the_move_played_and_an_address_without_them_gets_them(more):
    message = settled(f"game=tic-tac-toe&iterations=50&you=neither{more}")
    for count, move in enumerate(message["match"]["moves"]):
        moves = trace_of(Link.read(opened(message, count))).summary()["moves"]
        (played,) = (each for each in moves if each["move"] == move["name"])
        mean = played["reward"] / played["visits"]
        assert move["mean"] == pytest.approx(50 * (mean + 1) if more else 100 * mean, abs=0.5)
    link = {name: value for name, value in message["match"]["link"].items() if name != "means"}
    assert settled({"match": {"link": link}})["match"] == message["match"]


@pytest.mark.parametrize("search", ["solver=true", "algorithm=alpha-beta"])
def test_a_won_game_s_means_are_all_or_nothing(search):
    message = settled(f"game=nim&piles=6&you=neither&{search}")
    assert message["match"]["link"]["means"] == "100,0,100"


def test_pig_is_played_to_the_end_with_the_dice_rolled_for_both():
    message = settled("game=pig&target=30&iterations=40&position=1+roll&keep_tree=true")
    while message["match"]["position"]["legal"]:
        assert not message["match"]["position"]["chanceMoves"]
        has_points = Match.read(message["match"]["link"]).link.line.state.turn_total
        message = settled(message, play="hold" if has_points else "roll")
    assert_each_move_opens_as_it_was(message)


def test_a_roll_that_is_taken_back_falls_the_same_way():
    faces = set()
    for seed in range(40):
        match = Match.read({"game": "pig", "seed": str(seed)}).after_change("play", "roll")
        assert match.taken_back().link.position == ""
        assert match.taken_back().after_change("play", "roll") == match
        faces.add(match.link.position)
    assert faces == {f"roll {face}" for face in range(1, 7)}


def test_a_plug_in_that_fails_keeps_your_move_and_replies_once_mended(write_plug_in):  # noqa: F811
    failing = UCB1.replace("    bonus =", "    assert child.parent.visits < 20\n    bonus =")
    files.load_plugin(write_plug_in(failing))
    message = settled("game=tic-tac-toe&selection=plugin-mine&iterations=50", play="b2")
    assert "AssertionError" in message["error"] and position(message) == "b2"
    write_plug_in(UCB1)
    files.reload_changed()
    assert searched(settled(message)) == [1]


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("you=third", "'third'"),
        ("position=a1&searched=1", "Each of searched"),
        ("position=a1+b2&searched=1&means=x", "Each of means"),
        ("position=a1+b2&searched=1&means=50&settings.1=c%3Dx", "'x'"),
        ("position=a1+b2&settings.1=c%3D1", "settings.1"),
        ("position=a1&open=2", "open"),
        ("game=gridworld", "nobody to play against"),
    ],
)
def test_a_bad_address_is_refused_by_name(link, cause):
    assert cause in settled(link)["error"]


def test_timed_searches_that_get_equally_far_are_still_the_game_s_own():
    match = Match.read({"position": "a1 b2", "seconds": "2", "keep_tree": "true", "you": "neither"})
    for move in ("b1", "c1", "a3"):
        as_run = match.search_in_view().changed(seconds=None, iterations=200_000)
        match = match.after_reply(as_run, move)
        assert match.has_search(as_run)

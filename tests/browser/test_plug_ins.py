"""A student edits a formula beside the open app."""

import pytest
from playwright.sync_api import expect

from explainer.link import Link
from explainer.searches import trace_of
from mcts.plugins import files
from tests.browser.driver import at_rest, field
from tests.conftest import USUAL_PRIORITY
from tests.plug_ins import GREEDY, THREE_TERMS, TUNED, UCB1, write_plug_in  # noqa: F401

pytestmark = pytest.mark.slow

# ruff: noqa: F811

ENVIRONMENT = {"NUMBA_DISABLE_JIT": "1", "PYTHONPATH": str(USUAL_PRIORITY)}
SEARCH = "position=X...O...X&iterations=200&selection=plugin-mine"


def scores_at(path, iteration):
    files.load_plugin(path)
    trace = trace_of(Link.from_url(SEARCH))
    children = trace.tree(trace.event(iteration, "selection")).children
    return {move: child.terms.score for move, child in children.items()}


def check_scores(player, scores):
    shown = {move: float(text.replace("−", "-")) for move, text in player.scores().items()}
    assert len(shown) > 2
    assert shown == pytest.approx({move: scores[move] for move in shown}, abs=0.005)


def test_saving_shows_the_new_search_at_the_same_moment(own_server, open_player, write_plug_in):
    path = write_plug_in(UCB1)
    url = own_server("--plugin", str(path), **ENVIRONMENT).url
    player = open_player(f"{url}/?{SEARCH}&at=49&view=path&step=iteration")
    player.type("Jump to iteration", "50")
    moment, panel = player.moment, player.root.locator("[data-role=panel]")
    expect(panel).to_contain_text("Mine = mean + bonus")
    check_scores(player, scores_at(path, 50))

    write_plug_in(THREE_TERMS)
    expect(panel).to_contain_text("mean + <i>new</i> + cost")
    expect(player.sentence).to_contain_text("<b>Mine</b> & co gives it the highest score")
    assert player.moment == moment
    check_scores(player, scores_at(path, 50))
    assert not player.unreadable()
    later = scores_at(path, 190)

    write_plug_in(THREE_TERMS.replace("child.mean", "child.wins"))
    expect(player.alert).to_contain_text("mine.py: selection() failed in line 4: AttributeError")
    player.type("Jump to iteration", "190")
    check_scores(player, later)

    write_plug_in(UCB1)
    expect(panel).to_contain_text("Mine = mean + bonus")
    expect(player.alert).to_be_hidden()
    player.wait()
    assert player.moment[0] == 190
    check_scores(player, scores_at(path, 190))


def test_a_failure_late_in_the_search_brings_the_last_good_one_back(
    own_server, open_player, write_plug_in
):
    url = own_server("--plugin", str(write_plug_in(THREE_TERMS)), **ENVIRONMENT).url
    player = open_player(f"{url}/?selection=plugin-mine&iterations=8000&at=49&view=path")
    good = player.scores()
    write_plug_in(UCB1.replace("    bonus =", "    assert child.parent.visits < 7000\n    bonus ="))
    expect(player.alert).to_contain_text("failed in line 4: AssertionError", timeout=120_000)
    player.wait()
    assert player.scores() and player.scores().items() <= good.items()  # the alert takes room
    player.type("Jump to iteration", "7500")
    assert player.moment[0] == 7500


def test_a_refused_rollout_policy_is_shown_once_it_is_mended(
    own_server, open_player, write_plug_in
):
    path = write_plug_in("def rollout(state, moves, dice): return None")
    url = own_server("--plugin", str(path), **ENVIRONMENT).url
    player = open_player(f"{url}/?iterations=20")
    menu = player.root.get_by_label("Rollout policy")
    menu.select_option("plugin-mine")
    expect(player.alert).to_contain_text("None")
    at_rest(player.page)
    write_plug_in("def rollout(state, moves, dice): return moves[0]")
    expect(player.alert).to_be_hidden()
    expect(menu).to_have_value("plugin-mine")


def test_plug_ins_are_in_the_menus_of_each_page(own_server, open_player, page):
    url = own_server("--plugin", str(TUNED), "--plugin", str(GREEDY), **ENVIRONMENT).url
    expect(open_player(url).sentence).to_contain_text("UCB1-Tuned")  # with no further option
    expect(page.get_by_role("button", name="No thanks")).to_be_hidden()
    player = open_player(f"{url}/?iterations=60&at=30")
    player.root.get_by_label("Rollout policy").select_option(label="ε-greedy rollouts")
    player.wait()
    page.get_by_role("button", name="Settings").click()
    field(page, "Algorithm").click()
    page.get_by_role("option", name="UCB1-Tuned").click()
    expect(player.sentence).to_contain_text("UCB1-Tuned")
    expect(player.root.get_by_label("Rollout policy")).to_have_value("plugin-greedy-rollout")
    expect(player.root.get_by_label("Exploration constant c")).to_be_hidden()

    player = open_player(f"{url}/compare?iterations=60&b.selection=plugin-ucb1-tuned")
    expect(player.root.locator(".stage h2").last).to_contain_text("UCB1-Tuned")

    page.goto(f"{url}/arena?game=nim&games=2&iterations=20&a=plugin-ucb1-tuned")
    expect(page.locator(".st-key-answer")).to_contain_text("A, UCB1-Tuned, scores")
    page.get_by_role("button", name="Settings").click()
    field(page, "Player B").click()
    page.get_by_role("option", name="UCT with ε-greedy rollouts").click()
    expect(page.locator(".st-key-answer")).to_contain_text("B, UCT with ε-greedy rollouts:")

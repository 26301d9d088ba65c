"""Questioning an answer: how sure it is, when it changed, and why not another move."""

import re
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest
from playwright.sync_api import expect

from explainer.link import Link, preset_link
from explainer.searches import trace_of
from tests.browser.driver import frames
from tests.waiting import until

pytestmark = pytest.mark.slow

OPENING = "?game=connect-four&position=535545&c=0.7&seed=1&iterations=5000"
SMALL = "game=connect-four&position=535545&c=0.7&iterations=250"


def best(query, **changed):
    return trace_of(Link.from_url(query).changed(**changed)).summary()["best_move"]


def how_sure(player, side=0):
    player.root.get_by_role("button", name="How sure is it?").nth(side).click()
    return whole(player, side)


def whole(player, side=0):
    tally = player.root.get_by_test_id("tally").nth(side)
    expect(tally.get_by_role("status")).to_contain_text(
        re.compile(r"20 runs\b.*:"), timeout=120_000
    )
    return tally


def shown_runs(tally):
    labels = tally.get_by_role("button").evaluate_all("(all) => all.map((b) => b.ariaLabel)")
    runs = (re.fullmatch(r"Seed (\d+) plays (\S+) after (\d+) .*", label) for label in labels)
    return {(int(run[1]), int(run[3])): run[2] for run in runs}


def separate_runs(query):
    return {(s, n): best(query, seed=s, iterations=n) for s in range(20) for n in (10, 50, 250)}


def test_the_tally_has_the_moves_of_separate_searches_and_opens_them(open_player, page):
    player = open_player(f"?{SMALL}&answer=true")
    expect(player.root).to_have_attribute("data-best", best(SMALL))
    tally, runs = how_sure(player), separate_runs(SMALL)
    assert shown_runs(tally) == runs
    agreeing = sum(runs[seed, 250] == best(SMALL) for seed in range(20))
    expect(tally.get_by_role("status")).to_contain_text(f"Only {agreeing} of 20 runs")
    expect(page.locator("[data-root-move]")).to_have_count(7)
    player.expect_readable()

    run = tally.get_by_role("button", name=f"Seed 13 plays {runs[13, 50]} after 50 iterations")
    run.click()
    expect(run).to_have_attribute("aria-current", "true")
    expect(player.root).to_have_attribute("data-best", runs[13, 50])
    page.wait_for_url("**seed=13*")
    assert parse_qs(urlsplit(page.url).query)["at"] == ["50"]
    assert shown_runs(tally) == runs


def test_the_tally_gives_way_to_steps_and_follows_c(open_player, page):
    held = []

    def hold(route):
        is_question = "question" in route.request.post_data_json
        held.append(route) if is_question else route.continue_()

    player = open_player(f"?{SMALL}&answer=true")
    page.route("**/api/player", hold)
    player.click("How sure is it?")
    until(lambda: held, pause=lambda _: frames(page))
    player.type("Value of c", "0.2")
    player.press("ArrowLeft")
    expect(player.root).to_have_attribute("data-phase", "backpropagation")
    expect(player.root.get_by_test_id("tally")).to_be_hidden()
    assert len(held) == 1

    player.press("End")
    page.route("**/api/player", lambda route: route.continue_())
    held[0].continue_()
    assert shown_runs(whole(player)) == separate_runs(SMALL.replace("0.7", "0.2"))


def test_compared_searches_each_have_a_tally(open_player):
    player = open_player(f"compare?{SMALL}&b.c=0.2&answer=true")
    assert shown_runs(how_sure(player, 1)) == separate_runs(SMALL.replace("0.7", "0.2"))
    player.expect_readable()


def test_a_turning_point_is_marked_and_says_what_happened(open_player):
    player = open_player(OPENING)
    mark = player.root.get_by_role("button", name="Turning point: 4 leads from iteration 1,068")
    for hidden in (mark, player.root.get_by_role("button", name="How sure is it?")):
        expect(hidden).to_be_hidden()  # the first screen gives nothing away
    player.press("End")
    expect(player.sentence).to_contain_text("Until iteration 1,068 it favoured 7")
    expect(player.root.locator(".timeline")).to_contain_text("4 leads from iteration 1,068")
    player.expect_readable()
    for way in (mark, player.root.get_by_role("button", name="Show me")):
        way.click()
        expect(player.root).to_have_attribute("data-iteration", "1068")
        expect(player.sentence).to_contain_text("turns from 7 to 4. Red's reply 6 has had")
        player.expect_readable()
        player.click("To the end")
    player.type("Jump to iteration", "1067")
    expect(player.root).to_have_attribute("data-best", "7")


def test_a_double_click_asks_once(open_player):
    player = open_player(f"{OPENING}&answer=true")
    player.root.get_by_role("button", name="Show me").dblclick()
    expect(player.root).to_have_attribute("data-iteration", "1068")
    player = open_player(f"?{SMALL}&answer=true")
    player.root.get_by_role("button", name="How sure is it?").dblclick()
    expect(player.root.get_by_test_id("tally")).to_be_visible()


def test_a_click_on_a_move_says_why_it_lost(open_player):
    player = open_player(f"{OPENING}&answer=true")
    player.root.locator('[data-root-move="7"]').click()
    expect(player.sentence).to_contain_text(re.compile("^Why not 7. .* Red's best reply is 6"))
    expect(player.root.locator("[data-role=question]")).to_contain_text("After 7 › 6 › ")
    player.wait()
    player.expect_readable()
    player.click("Close")
    expect(player.sentence).to_contain_text("The search plays 4")
    player.root.locator('[data-role=tree] [data-move="2"]').first.click()
    expect(player.sentence).to_contain_text("Why not 2?")


def test_pointing_at_a_node_marks_its_twins(open_player):
    player = open_player("?game=nim&piles=5&c=3&iterations=60&answer=true&view=tree")
    player.root.locator('[data-node="3"][data-move="a3"]').hover()
    # Taking 3 leaves what taking 1, 1 and 1 does, with the same player to move.
    expect(player.root.locator("[data-role=panel]")).to_contain_text("1 twin: the same position")
    expect(player.root.locator("[data-twin]")).to_have_count(1)


@pytest.mark.parametrize(("width", "height"), [(1280, 720), (390, 844)])
def test_the_longest_answers_are_whole(open_player, page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    go = preset_link("go", 0).changed(iterations=40, at=30)  # a turn, on three visits
    for query in (urlencode(go.params()), "game=othello&iterations=400&seed=2&at=199"):
        player = open_player(f"?{query}&answer=true")
        expect(player.root.get_by_role("button", name="Show me")).to_be_visible()
        assert player.sentence.evaluate("(words) => words.scrollHeight <= words.clientHeight + 2")


def test_the_questions_fit_a_phone(open_player, page):
    page.set_viewport_size({"width": 390, "height": 844})
    player = open_player(f"?{SMALL}&answer=true")
    how_sure(player)
    parts = player.root.locator(".sentence, .questions, .tally, .tally button")
    is_whole = """(all) => all.every((part) => part.getBoundingClientRect().right <= 390
      && part.scrollHeight <= part.clientHeight + 2 && part.scrollWidth <= part.clientWidth + 2)"""
    until(lambda: parts.evaluate_all(is_whole))

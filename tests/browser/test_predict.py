"""Predict as a class meets it. tests/visuals/player/test_predict.py tries every rule and moment."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

LECTURE = "lessons?lesson=lecture&stop="
COVERED = "Predict the next step."  # the sentence under the bar, which only a screen reader meets


def answer(player, question, typed):
    player.root.get_by_label("Question").select_option(question)
    player.root.get_by_label("Your answer").fill(typed)
    player.click("Check")
    return player.root.locator("[data-name=marking]")


def unreadable(player):
    return [fault for fault in player.unreadable() if COVERED not in fault]


def test_neither_a_marking_nor_a_reveal_answers_the_next_question(open_player):
    player = open_player("?game=tic-tac-toe&position=X...O...X&at=53&view=path")
    ((chosen, score),) = sorted(player.scores().items(), key=lambda item: item[1])[-1:]
    bars = player.root.locator("[data-node]:has(rect[fill='var(--explore)'])")
    assert bars.count() > 6
    player.press("q")
    expect(bars).to_have_count(0)
    expect(answer(player, "child", chosen)).to_have_text("Right.")
    expect(answer(player, "score", "9")).to_contain_text(f"No: {score}. {chosen}: ")
    expect(answer(player, "child", chosen)).to_have_text(f"Right. {chosen} scores {score}")
    player.click("Reveal")
    expect(bars).to_have_count(6)  # the root's moves, and not the row below


@pytest.mark.parametrize(
    ("stop", "clicks", "words"), [(13, 1, "a3 scores"), (19, 5, "gains reward")]
)
def test_a_caption_waits_for_its_stops_last_question(open_player, stop, clicks, words):
    player = open_player(f"{LECTURE}{stop}")
    caption = player.root.locator("[data-name=caption]")
    expect(caption).to_contain_text(words)
    player.press("q")
    for _ in range(clicks):
        expect(caption).to_contain_text("Predict first")
        player.press("PageDown")
    expect(caption).to_contain_text(words)


@pytest.mark.parametrize("link", [f"{LECTURE}15", "lessons?lesson=course&stop=50"])
def test_the_bar_and_its_markings_keep_clear_of_the_picture(open_player, link):
    player = open_player(link)
    player.press("q")
    assert unreadable(player) == []
    picture = player.root.locator(".picture").bounding_box()
    for question, typed in [("child", "c2"), ("score", "9"), ("flip", "9"), ("child", "c2")]:
        marking = answer(player, question, typed).bounding_box()
        assert marking["y"] + marking["height"] <= picture["y"]


def test_the_score_from_the_prior_on_a_card_is_right(open_player):
    player = open_player("?game=connect-four&selection=puct&priors=heuristic&iterations=100&at=22")
    player.press("q")
    expect(player.root.locator("[data-role=panel]")).to_contain_text("7: 0/0, P 0.0625")
    expect(answer(player, "score", "0.89")).to_contain_text("Right")

"""Stepping and tuning the real app."""

import re
from functools import partial
from itertools import pairwise
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from explainer.link import Link
from explainer.searches import trace_of
from mcts.trace.events import PHASES
from mcts.trace.replay import tree_after
from mcts.tree import NEVER
from tests.browser.driver import eventually, field

TRAP = "?position=X...O...X"


def engine_cards(url, nodes, grown, counted):
    tree = tree_after(trace_of(Link.from_url(url)), grown, counted)

    def text(node):
        return (
            "untried" if tree.born[node] == NEVER else f"{tree.reward[node]:g}/{tree.visits[node]}"
        )

    return {node: text(int(node)) for node in nodes}


def expect_link(page, **params):
    """The address bar follows within a moment."""
    page.wait_for_url(
        lambda url: all(parse_qs(urlsplit(url).query).get(k) == [v] for k, v in params.items())
    )


def test_first_visit_teaches_four_phases_with_a_clicker(open_player):
    player = open_player(TRAP)
    assert player.moment == (1, "selection", 1)
    expect(player.sentence).to_have_attribute("aria-live", "polite")
    seen = []
    while player.moment[0] < 3:
        seen.append((player.moment, player.sentence.inner_text(), player.cards()))
        line = player.root.locator("[data-role=current-line]").text_content()
        assert ("select", "expand", "simulate", "backpropagate")[
            PHASES.index(player.moment[1])
        ] in line
        player.press("PageDown")
    assert [*dict.fromkeys(moment[:2] for moment, *_ in seen)] == [
        (i, p) for i in (1, 2) for p in PHASES
    ]
    for before in reversed(seen):
        player.press("PageUp")
        assert (player.moment, player.sentence.inner_text(), player.cards()) == before


def test_connect_four_shows_the_engines_numbers(open_player):
    link = "?game=connect-four&position=4453&c=1.1&seed=5&at=300"
    player, trace = open_player(link), trace_of(Link.from_url(link))
    for iteration in (300, 301):
        selection, expansion, simulation, _ = trace.events_of(iteration)
        node = trace.tree(selection)
        for move in selection.path:
            assert player.active.get_attribute("data-move") == move
            assert player.cards() == engine_cards(
                link, player.cards(), iteration - 1, iteration - 1
            )
            assert player.scores().keys() == node.children.keys()
            for name, shown in player.scores().items():
                decimals = len(shown.partition(".")[2])
                assert shown == f"{node.children[name].terms.score:.{decimals}f}"
            node = node.children[move]
            player.press("ArrowRight")
        assert player.active.get_attribute("data-move") == expansion.path[-1]
        player.press("Shift+ArrowRight")
        chips = player.root.locator("[data-role=chip]").all_text_contents()
        assert tuple(chips) == simulation.moves
        player.press("Shift+ArrowRight")
        assert player.cards() == engine_cards(link, player.cards(), iteration, iteration)
        player.press("ArrowRight")


@pytest.mark.slow
def test_buttons_step_at_three_sizes_and_play(open_player):
    player = open_player(f"{TRAP}&iterations=30&at=20")
    player.click("More")
    player.click("Forward one iteration")
    assert player.moment[:2] == (21, "selection")
    player.click("Back one phase")
    assert player.moment[:2] == (20, "backpropagation")
    player.click("Forward one small step")
    assert player.moment == (21, "selection", 1)
    player.root.get_by_label("Speed").select_option("50")
    player.root.get_by_label("Step size").select_option("phase")
    player.click("Play")
    expect(player.root.get_by_role("button", name="Play", exact=True)).to_be_visible()
    assert player.moment[:2] == (30, "backpropagation")
    player.press("PageDown")  # past the budget's end
    assert player.moment[:2] == (31, "selection")
    player.type("Jump to iteration", "1,500")
    assert player.moment[0] == 1500
    assert player.cards() == engine_cards(f"{TRAP}&iterations=1500", player.cards(), 1499, 1499)


def test_c_redraws_while_it_is_dragged(open_player, page):
    player = open_player(f"{TRAP}&iterations=200&at=150")
    slider, before = (
        player.root.get_by_label("Exploration constant c").bounding_box(),
        player.cards(),
    )
    page.mouse.move(slider["x"] + slider["width"] * 0.36, slider["y"] + 15)
    page.mouse.down()
    page.mouse.move(slider["x"] - 20, slider["y"] + 15, steps=8)
    expect(player.root.get_by_label("Value of c")).to_have_value("0")  # the button is still down
    assert player.moment[0] == 150
    assert player.cards() != before
    assert player.cards() == engine_cards(f"{TRAP}&c=0", player.cards(), 149, 149)
    page.mouse.up()
    expect_link(page, c="0", at="150")
    player.root.get_by_label("Exploration constant c").focus()
    for key in ("PageUp", "ArrowRight", "PageDown"):
        player.press(key)
    expect(player.root.get_by_label("Exploration constant c")).to_have_value("0")


@pytest.mark.slow
def test_a_change_can_keep_the_tree_and_the_link_holds_it(open_player, page):
    player = open_player(f"{TRAP}&iterations=200&at=100")
    first_row = {node: player.cards()[node] for node in "123456"}
    player.click("More")
    player.root.get_by_label("Change from here on").check()
    player.type("Value of c", "0,25")
    player.root.get_by_label("Rollout policy").select_option("decisive")
    expect_link(page, changes="100:c:0.25,100:rollout:decisive")
    assert first_row.items() <= player.cards().items()
    player.press("ArrowDown", 30)
    player.click("4 Backpropagation")
    player.press("PageUp")
    expect_link(page, at="130", phase="backpropagation", beat=str(player.moment[2]))
    shown = player.moment, player.cards(), player.sentence.inner_text()
    page.reload()
    player.wait()
    assert (player.moment, player.cards(), player.sentence.inner_text()) == shown


@pytest.mark.slow
def test_bad_input_is_named_and_the_search_stays(open_player, page):
    player = open_player(f"{TRAP}&at=40")
    cards = player.cards()
    for label, typed, message in [
        ("Value of c", "nan", "c cannot be 'nan'"),
        ("Value of c", "-1", "a number from 0"),
        ("Jump to iteration", "9999999", "limit of 200,000"),
        ("Jump to iteration", "<b>x</b>", "<b>x</b>"),
    ]:
        player.type(label, typed)
        expect(player.alert).to_contain_text(message)
        assert player.moment[0] == 40
    player.click("Close")
    assert player.cards() == cards
    page.get_by_role("button", name="Game:").click()
    field(page, "Moves or board").fill("b2, B2")
    page.keyboard.press("Enter")
    expect(player.alert).to_contain_text("Move 2: 'B2' is not a legal move")
    expect(field(page, "Moves or board")).to_have_value("b2, B2")
    field(page, "Moves or board").fill("B2,  a1")
    page.keyboard.press("Enter")
    expect_link(page, position="b2 a1", at="1")
    expect(open_player("?game=draughts").alert).to_contain_text("'draughts': it must be one of")


@pytest.mark.slow
def test_setting_up_by_clicks_with_undo_stops_at_a_win(open_player, page):
    player = open_player("?iterations=20")
    player.click("Set up board")

    def click(cell):
        grid = player.root.locator(".picker [data-role=board] path").first.bounding_box()
        x, y = ("abc".index(cell[0]) + 0.5) / 3, (int(cell[1]) - 0.5) / 3
        page.mouse.click(grid["x"] + x * grid["width"], grid["y"] + y * grid["height"])
        player.wait()

    for cell in ("a1", "a2", "b1", "b2", "c1", "c2"):
        click(cell)
    expect(player.root.get_by_text("The game is over: X wins")).to_be_visible()
    expect_link(page, position="a1 a2 b1 b2 c1")
    player.click("Undo")
    player.click("Done")
    expect_link(page, position="a1 a2 b1 b2")
    expect(player.sentence).to_contain_text("X still has 5 untried moves")


@pytest.mark.slow
def test_a_node_can_be_inspected_and_forced(open_player, page):
    player = open_player("?position=XX..O....&at=200")
    node = trace_of(Link.from_url("position=XX..O....&iterations=199")).tree().children["c3"]
    player.root.locator("[data-move=c3]").first.click()
    panel = player.root.locator("[data-role=panel]")
    expect(panel).to_contain_text(f"Q = {node.reward:g}, N = {node.visits}")
    player.click("What if c3?")
    expect(player.sentence).to_contain_text("O is forced to try c3")
    expect_link(page, changes="200:force:c3,220:force:")


def test_charts_graphviz_and_dot_download(open_player, page):
    open_player(f"{TRAP}&iterations=20")
    best = trace_of(Link.from_url(f"{TRAP}&iterations=20")).summary()["best_move"]
    expect(page.get_by_text(f"Recommended for O after 20 iterations: {best}")).to_be_visible()
    expect(page.locator(".scatterlayer .trace")).to_have_count(12)
    page.get_by_role("tab", name="Tree diagram").click()
    expect(page.get_by_test_id("stGraphVizChart").locator(".node")).to_have_count(21)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download DOT").click()
    assert download.value.path().read_text().count("->") == 20


@pytest.mark.slow
def test_settings_menu_changes_the_search_and_keeps_the_moment(open_player, page):
    player = open_player(f"{TRAP}&iterations=300&at=20")
    page.get_by_role("button", name="Settings").click()
    page.get_by_text("Solver", exact=True).click()
    expect_link(page, solver="true", at="20")
    page.keyboard.press("Escape")
    player.root.click(position={"x": 600, "y": 70})
    player.press("End")
    expect(player.sentence).to_contain_text("proven to be a draw")


def test_predict_then_reveal(open_player):
    link = "?game=tree&c=1.4"  # the slide: 60/79, 1/10 and 2/11
    player = open_player(link)
    player.press("q")
    assert player.active.get_attribute("data-move") == "root"
    assert player.scores() == {}
    marking = player.root.locator("[data-name=marking]")
    for question, typed, mark in [
        ("child", "b", "No: A"),
        ("child", "a", "Right"),
        ("score", "1,1", "Right"),
        ("score", "1.2", "No: 1.10"),
        ("score", "big", "not a number"),
        ("flip", "1.42", "Right"),
    ]:
        player.root.get_by_label("Question").select_option(question)
        player.type("Your answer", typed)
        expect(marking).to_contain_text(mark)
    player.press("PageDown")
    assert player.scores()["A"] == "1.10"


@pytest.mark.slow
def test_presenting_scales_and_the_link_remembers_hidden_panels(open_player, page):
    player = open_player(f"{TRAP}&at=50")
    player.press("?")
    player.root.get_by_label("Pseudocode").uncheck()
    page.keyboard.press("Escape")
    expect_link(page, hide="code")
    expect(player.root.locator("[data-role=current-line]")).to_have_count(0)

    def fills(width, height):
        assert player.root.bounding_box() == {"x": 0, "y": 0, "width": width, "height": height}
        assert player.active.bounding_box()["height"] >= 80 * max(width / 1280, 1) - 1
        assert player.unreadable() == []

    for width, height in ((1024, 768), (3840, 2160)):
        page.set_viewport_size({"width": width, "height": height})
        player.click("Present")
        page.wait_for_function("document.fullscreenElement")
        eventually(page, partial(fills, width, height))
        player.press("f")
        page.wait_for_function("!document.fullscreenElement")


@pytest.mark.slow
@pytest.mark.parametrize(
    "link", ["", "?game=go&size=9&iterations=60&at=50", "lessons?lesson=lecture&stop=15"]
)
def test_a_phone_shows_the_sentence_the_tree_and_the_board_together(open_player, page, link):
    page.set_viewport_size({"width": 390, "height": 844})
    player = open_player(link)
    for _ in range(4):
        player.click("Step")
        assert player.root.evaluate("(root) => root.scrollWidth") <= 390
        parts = [".sentence", "[data-role=tree]", "[data-role=board]", ".bottom"]
        boxes = [player.root.locator(part).first.bounding_box() for part in parts]
        assert boxes[0]["y"] >= 44 and boxes[-1]["y"] + boxes[-1]["height"] <= 845
        for upper, lower in pairwise(boxes):
            assert upper["y"] + upper["height"] <= lower["y"] + 1


@pytest.mark.slow
@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_new_node_grows_unless_motion_is_reduced(open_player, page, motion):
    page.emulate_media(reduced_motion=motion)
    player = open_player(TRAP)
    first = player.root.evaluate(
        """(root) => {
          root.querySelector("[data-step='beat 1']").click();
          const placed = root.querySelector("[data-active]").closest("[transform]");
          return placed.getAttribute("transform");
        }"""
    )
    assert first.endswith("scale(1)" if motion == "reduce" else "scale(0.1)")
    expect(player.active).to_have_attribute("transform", re.compile(r"scale\(1\)$"))


@pytest.mark.slow
def test_the_theme_follows_the_page(open_player, page):
    page.emulate_media(color_scheme="dark")
    expect(open_player().root).to_have_css("background-color", "rgb(14, 17, 23)")

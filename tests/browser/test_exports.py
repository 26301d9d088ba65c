"""Exported pages, opened from the disk with the network off."""

import pytest
from playwright.sync_api import expect

from explainer.cli import main
from explainer.exports import lesson_html
from explainer.lessons import Lesson, Stop
from explainer.link import Link
from games import position
from mcts import Settings, search
from visuals import show
from visuals.export import recordings

pytestmark = pytest.mark.slow


@pytest.fixture
def visit(page, tmp_path):
    def open_page(text):
        (tmp_path / "page.html").write_text(text, encoding="utf-8")
        page.context.set_offline(True)
        page.goto((tmp_path / "page.html").as_uri())
        return page.get_by_test_id("player")

    return open_page


@pytest.fixture(scope="module")
def connect_four(tmp_path_factory):
    path = tmp_path_factory.mktemp("exports") / "search.html"
    options = "export --game connect-four --iterations 200 --at 150 --html"
    assert main([*options.split(), str(path)]) == 0
    assert path.stat().st_size < 2_000_000
    return path


def expect_counts(player, c):
    """The root's moves, as the engine has them before iteration 150."""
    root = search(position("connect-four"), Settings(iterations=149, c=c)).tree()
    for index, child in enumerate(root.children.values(), 1):
        counts = player.locator(f'[data-node="{index}"] [data-role="counts"]')
        expect(counts).to_have_text(f"{child.reward:g}/{child.visits}")


def test_a_search_plays_and_its_slider_works(page, visit, connect_four):
    player = visit(connect_four.read_text(encoding="utf-8"))
    expect_counts(player, 2**0.5)
    slider, typed = page.get_by_label("Exploration constant c"), page.get_by_label("Value of c")
    slider.hover()
    page.mouse.down()
    page.mouse.move(1270, 20, steps=5)
    page.mouse.up()
    expect_counts(player, 4)
    page.keyboard.press("-")
    expect_counts(player, 2)
    typed.fill("0,9")
    typed.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("holds c = 0, 0.25, 0.5, 1, 1.414, 2, 4.")
    expect_counts(player, 1)
    page.keyboard.press("End")
    page.keyboard.press("PageDown")
    expect(player).to_have_attribute("data-iteration", "200")
    expect(page.get_by_text("no boards")).to_be_hidden()


def test_it_works_in_a_sandboxed_frame(page, visit, connect_four):
    style = "width: 1200px; height: 680px"
    visit(
        f'<iframe sandbox="allow-scripts" src="{connect_four.as_uri()}" style="{style}"></iframe>'
    )
    player = page.frame_locator("iframe").get_by_test_id("player")
    player.get_by_label("Exploration constant c").fill("2")
    expect_counts(player, 2)
    expect(page.frame_locator("iframe").get_by_role("banner")).to_contain_text("Connect Four")


def test_a_clicker_walks_a_lesson(page, visit):
    captions = ['</script><b>a"b', "50% & $x_1$ 围棋", "=1+1"]
    urls = ["iterations=9&at=4", "game=nim&iterations=9&b.c=0&at=6", "algorithm=minimax&at=8"]
    stops = tuple(map(Stop, map(Link.from_url, urls), captions))
    player = visit(lesson_html(Lesson("</title>", stops)))
    for caption, iteration in zip(captions, "468", strict=True):
        expect(player.locator('[data-name="caption"]')).to_have_text(caption)
        expect(player).to_have_attribute("data-iteration", iteration)
        page.keyboard.press("PageDown")
    assert page.title() == "</title>"
    expect(page.get_by_role("heading", level=1)).to_have_text("</title>")
    page.get_by_role("button", name="Contents").click()
    entries = [f"{number} {caption}" for number, caption in enumerate(captions, 1)]
    expect(page.get_by_role("navigation").get_by_role("link")).to_have_text(entries)


def test_a_long_search_says_where_it_has_no_boards(page, visit, monkeypatch):
    monkeypatch.setattr(recordings, "EFFORT", 100)
    lesson = Lesson("Long", (Stop(Link.from_url("iterations=300&at=20")),))
    player = visit(lesson_html(lesson, c_values=()))
    expect(player).to_have_attribute("data-iteration", "20")
    expect(page.get_by_text("no boards")).to_be_hidden()
    page.keyboard.press("End")
    page.keyboard.press("PageUp")
    expect(page.get_by_text("no boards")).to_be_visible()


def test_notebook_players_keep_apart(page, visit):
    traces = [search(position(game), Settings(iterations=20)) for game in ("nim", "tic-tac-toe")]
    visit("<meta charset=utf-8>" + "".join(show(trace, at=5)._repr_html_() for trace in traces))
    one, other = (page.frame_locator(f"iframe >> nth={i}").get_by_test_id("player") for i in (0, 1))
    other.get_by_test_id("sentence").click()
    page.keyboard.press("ArrowDown")
    expect(other).to_have_attribute("data-iteration", "6")
    expect(one).to_have_attribute("data-iteration", "5")
    expect(one.get_by_label("Exploration constant c")).to_be_disabled()
    expect(page.frame_locator("iframe >> nth=0").get_by_role("banner")).to_have_count(0)


def test_the_app_exports_the_step_on_screen_and_opens_it_again(page, app, tmp_path):
    def download(label):
        with page.expect_download() as started:
            page.get_by_role("button", name=label).click()
        started.value.save_as(path := tmp_path / started.value.suggested_filename)
        return path

    page.goto(f"{app}/?game=nim&iterations=30&at=11")
    player = page.get_by_test_id("player")
    expect(player).to_have_attribute("data-iteration", "11")
    page.get_by_role("tab", name="Export").click()
    player.get_by_role("button", name="More").click()
    player.get_by_role("button", name="Forward one iteration").click()
    page.get_by_text("For slides.").click()
    assert "Iteration 12," in download("This picture").read_text(encoding="utf-8")
    assert download("Worksheet (PDF)").read_bytes().startswith(b"%PDF")
    saved = download("Saved search")

    page.goto(f"{app}/?iterations=50&at=3")
    page.get_by_role("tab", name="Export").click()
    upload = page.locator(".st-key-saved-search input[type=file]")
    upload.set_input_files(
        {"name": "cut.mcts", "mimeType": "text/plain", "buffer": saved.read_bytes()[:-5]}
    )
    expect(player.get_by_role("alert")).to_contain_text("damaged")
    expect(player).to_have_attribute("data-iteration", "3")
    upload.set_input_files(saved)
    expect(player).to_have_attribute("data-iteration", "12")
    expect(player.get_by_text("of 30", exact=True)).to_be_visible()

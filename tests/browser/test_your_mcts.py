"""A student's own recording in the running app, from the upload to the saved file."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import visuals
from explainer.link import recordings
from tests.browser.driver import Driver, at_rest
from tests.browser.test_downloads import download, picture, texts_of
from tests.recordings.runs import record

pytestmark = pytest.mark.slow

CHECKOUT = Path(__file__).parents[2]
MARKUP = "<img src=x onerror=alert(1)>**b**"


def upload(page, data, name="run.jsonl"):
    file = {"name": name, "mimeType": "text/plain", "buffer": data}
    page.locator("input[type=file]").last.set_input_files(file)


def test_from_the_upload_to_the_mistake_and_the_saved_file(page, app):
    page.goto(f"{app}/your-mcts")
    assert download(page, "The recorder") == (CHECKOUT / "recordings/recorder.py").read_bytes()
    assert b"NotImplementedError" in download(page, "The homework starter")
    upload(page, b"print('hello')", "mcts.py")
    expect(page.get_by_text("mcts.py is a program, and this page never runs one")).to_be_visible()

    upload(page, recordings.SHIPPED["program-b"].read_bytes())
    player, (finding,) = Driver(page), recordings.find("program-b").trace.report.findings
    expect(page.locator(".findings p")).to_have_text(finding.message)
    assert player.moment[:2] == (finding.iteration, "backpropagation")
    assert player.root.locator("[data-marked]").count() and not player.unreadable()
    player.press("End")
    assert player.moment[0] == 200 and not player.unreadable()
    player.click(f"Show iteration {finding.iteration}")
    assert player.moment[0] == finding.iteration

    player.press("ArrowDown", 20)
    moment, cards = player.moment, player.cards()
    page.get_by_role("tab", name="Export").click()
    assert any(player.sentence.inner_text()[:20] in text for text in texts_of(picture(page)))
    saved = download(page, "Saved search")
    page.reload()
    assert (Driver(page).moment, player.cards()) == (moment, cards)

    Driver(page, f"{app}/?iterations=10")  # where any other saved search is opened
    page.get_by_role("tab", name="Export").click()
    upload(page, saved, "search.mcts")
    expect(page).to_have_url(re.compile("/your-mcts"))
    expect(page.locator(".findings p")).to_have_text(finding.message)
    assert (Driver(page).moment, player.cards()) == (moment, cards)


def test_a_recording_of_25_megabytes_opens(page, app):
    page.goto(f"{app}/your-mcts")
    upload(page, recordings.SHIPPED["program-e"].read_bytes() + b" " * 25_000_000)
    expect(page.locator(".findings p")).to_contain_text("No mistake was found")


def test_a_crash_and_too_little_checked_are_no_all_clear(page, app):
    lines = recordings.SHIPPED["program-e"].read_bytes().splitlines(keepends=True)
    crash = b'{"warning": "The program ended with an error in line 7 of a.py (KeyError: 3)."}'
    for data, words, tone, heading in (
        (b"".join([*lines, crash]), "line 7 of a.py", "wrong", "line 7 of a.py"),
        (b"".join(lines[:6]), "only 4 visits", "caution", "Too little could be checked"),
    ):
        page.goto(f"{app}/your-mcts")
        upload(page, data)
        expect(page.locator(".findings p")).to_contain_text(words)
        expect(page.locator(".findings")).to_have_attribute("data-tone", tone)
        expect(page.get_by_role("heading", name=heading)).to_be_visible()
        expect(page.get_by_text("No mistake was found")).to_have_count(0)


def test_the_report_links_to_its_moment(open_player, page):
    player = open_player("your-mcts?recording=program-d&at=200")
    (finding,) = recordings.find("program-d").trace.report.findings
    expect(page.get_by_role("heading", name="How the program works")).to_be_visible()
    page.get_by_role("link", name=f"Iteration {finding.iteration}").click()
    expect(player.root).to_have_attribute("data-iteration", str(finding.iteration))


def test_a_right_program_grows_with_its_scores(open_player, page):
    player = open_player("your-mcts?recording=program-e&at=40&view=path")
    expect(page.locator(".findings p")).to_contain_text("No mistake was found")
    scores = {move: float(score.replace("−", "-")) for move, score in player.scores().items()}
    assert scores[player.active.get_attribute("data-move")] == max(scores.values())
    assert not player.unreadable()
    player.click("Watch it grow")
    expect(player.sentence).to_contain_text("After 200 iterations")


def test_view_opens_its_file_and_reads_it_again(page, own_server, tmp_path):
    record(file := tmp_path / "run.jsonl", iterations=30)
    command = ("explainer", "view", str(file), "--at", "12", "--no-browser")
    player = Driver(page, own_server(command=command, NUMBA_DISABLE_JIT="1").url)
    expect(page).to_have_url(re.compile("/your-mcts"))
    assert player.moment == (12, "selection", 1)
    record(file, iterations=45)
    page.get_by_role("button", name="Reload").click()
    expect(player.sentence).to_contain_text("After 45 iterations")


@pytest.mark.parametrize("host", ["app", "file"])
def test_a_tree_shows_its_bad_node_and_its_names_as_text(page, app, tmp_path, host):
    bad = {
        "move": MARKUP,
        "visits": 2,
        "wins": 1,
        "children": [{"move": "x", "visits": 7, "wins": 1}],
    }
    tree = {"visits": 4, "wins": 2, "children": [bad, {"move": "b", "visits": 2, "wins": 0}]}
    if host == "app":
        page.goto(f"{app}/your-mcts")
        upload(page, json.dumps(tree).encode(), "tree.json")
    else:
        visuals.show(tree).save(tmp_path / "tree.html")
        page.goto((tmp_path / "tree.html").as_uri())
    player = Driver(page)
    expect(player.sentence).to_contain_text("It was read from children, visits, wins (a total)")
    expect(player.root.locator("[data-marked]")).to_have_count(1)
    expect(player.root.get_by_role("button", name="Watch it grow")).to_be_hidden()
    player.root.locator("[data-move^='<img']").hover()
    expect(player.root.locator("[data-role=panel]")).to_contain_text("Q = 1, N = 2")
    for key in ("ArrowRight", "End", "g", "q", "v", "v"):
        player.press(key)
    assert not page.locator("img[src=x]").count() and not player.unreadable()


def test_back_after_two_uploads_shows_the_file_that_the_address_names(page, app):
    files = [recordings.SHIPPED[name].read_bytes() + b" " for name in ("program-b", "program-e")]
    findings = page.locator(".findings p")
    words = recordings.find("program-b").trace.report.findings[0].message, "No mistake was found"

    def expect_file(number):
        expect(page).to_have_url(re.compile(recordings.id_of(files[number])))
        expect(findings).to_contain_text(words[number])
        at_rest(page)
        assert (
            recordings.id_of(files[number]) in page.url and words[number] in findings.inner_text()
        )

    page.goto(f"{app}/your-mcts")
    at_rest(page)
    upload(page, files[0])
    expect_file(0)
    page.get_by_role("button", name="Open a file").click()
    upload(page, files[1])
    expect_file(1)
    page.go_back()
    expect_file(0)
    page.go_forward()
    expect_file(1)

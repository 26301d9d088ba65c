"""The homework, done on the site's page alone."""

import json
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from explainer.homework import FUNCTIONS
from explainer.homework.marking import mark
from games import position
from mcts import Settings, search, textbook
from tests.browser.site.student import Student
from tests.browser.test_accessibility import AXE, RUN
from tests.explainer.homework.styles import RIGHT, WRONG, whole
from tests.explainer.test_homework import STARTER, solution

pytestmark = pytest.mark.slow

GOLDEN = Path(__file__).parent / "golden" / "homework-version-1.json"
RESULT = "return result_of(state.winner())"
PROGRAM = """from recorder import Recorder
root = {"visits": 0, "wins": 0, "children": []}
with Recorder(root, "mine.jsonl") as recorder:
    for _ in range(30):
        root["visits"] += 1
        recorder.step()
print("<b>done</b>")
"""


class Writer(Student):
    def __init__(self, page, host):
        super().__init__(page, host)
        self.section = page.locator("#your-mcts")
        self.editor = page.get_by_role("textbox", name="Your code")
        self.verdicts, self.output = map(page.get_by_test_id, ("verdicts", "output"))
        self.heading = self.verdicts.get_by_role("status")
        self.notice = page.locator(".notice")
        self.key = f"mcts-explainer homework {urlsplit(host.url).path}"

    def arrive(self):
        self.page.goto(f"{self.host.url}your-mcts")
        expect(self.editor).to_be_visible()
        return self

    def button(self, name):
        return self.section.get_by_role("button", name=name)

    def write(self, code):
        self.editor.press("Control+a")
        self.page.keyboard.insert_text(code)

    def run(self, code=None):
        if code is not None:
            self.write(code)
        self.button("Run").click()
        expect(self.button("Run")).to_be_visible(timeout=180_000)

    def verdict(self, name):
        return self.verdicts.locator(f'[data-function="{name}"]')

    def failing(self):
        rows = self.verdicts.locator("[data-passed=false]")
        return rows.evaluate_all("(rows) => rows.map((row) => row.dataset.function)")

    def open_file(self, name, data):
        with self.page.expect_file_chooser() as chooser:
            self.button("Open").click()
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})
        expect(self.notice).to_contain_text(name, timeout=180_000)

    def downloaded(self):
        with self.page.expect_download() as download:
            self.button("Download").click()
        return download.value.suggested_filename, Path(download.value.path()).read_text("utf-8")


@pytest.fixture
def writer(page, host):
    return Writer(page, host).arrive()


def test_from_the_starter_to_a_right_search(page, host):
    writer = Writer(page, host)
    page.add_init_script(path=AXE)
    writer.open()
    writer.go_to("Homework")
    writer.run()
    assert writer.failing() == [*FUNCTIONS]
    expect(writer.verdict("ucb1")).to_contain_text("is not written yet")
    expect(writer.root).to_have_count(0)

    writer.run(solution().replace(RESULT, "print('result'); return 0.5"))
    expect(writer.heading).to_have_text("4 of 5 functions pass")
    failure = writer.verdict("simulate")
    expect(failure).to_contain_text("Expected 1, and got 0.5.")
    expect(failure.get_by_role("img")).to_be_visible()
    writer.button("Hint").click()
    expect(failure).to_contain_text("Hint: The result is always player 0's score")
    assert writer.output.inner_text().count("result") == 1000
    expect(writer.root.get_by_test_id("sentence")).to_contain_text("Every move scores 50%")
    writer.expect_readable()
    for theme in ("light", "dark"):
        page.emulate_media(color_scheme=theme)
        expect(writer.root).to_have_attribute("data-theme", theme)
        assert not page.evaluate(RUN)
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")

    endless = solution().replace("node = node.parent", "node.parent")
    writer.run(endless)
    assert writer.failing() == ["backpropagate"]
    line = endless.splitlines().index("    while node:") + 1
    expect(writer.verdicts).to_contain_text(f"The loop in line {line} does not end")
    expect(page.locator(".blamed")).to_have_text("while node:")
    expect(writer.root).to_have_count(0)  # the last run's tree is not this one's

    writer.run(solution())
    expect(writer.heading).to_contain_text("5 of 5 functions pass")
    start = position("tic-tac-toe", "X...O...X")
    expect(writer.root).to_have_attribute(
        "data-best", textbook.best_move(textbook.search(start, 1000))
    )
    writer.button("Beside a right search").click()
    best = search(start, Settings(iterations=1000)).summary()["best_move"]
    expect(writer.root.get_by_test_id("sentence").nth(1)).to_contain_text(f"plays {best}")
    writer.click("Step")  # past the end, which no recording has
    writer.click("Back")
    writer.wait()
    expect(writer.alert).to_be_hidden()
    page.go_back()
    expect(writer.editor).to_be_visible()
    writer.button("Beside a right search").click()
    writer.button("Back to the code").click()
    expect(writer.editor).to_be_visible()

    writer.wait()
    moment = writer.moment
    writer.editor.press("Control+End")
    page.keyboard.type("# g a f b")
    writer.editor.press("PageUp")
    assert writer.moment == moment
    expect(writer.heading).to_contain_text("You have changed the code")
    writer.go_to("Play")
    writer.go_to("Homework")
    expect(writer.root).to_have_attribute("data-iteration", "1000")

    writer.expect_offline()
    host.stop()
    page.reload()
    writer.run()
    expect(writer.heading).to_contain_text("5 of 5 functions pass")
    assert writer.downloaded() == ("solution.py", solution() + "# g a f b")


def test_the_browser_marks_as_grade_does(writer, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    styles = (
        "numpy-argmax",
        "secrets-for-randomness",
        "dataclass-node-with-slots",
        "all-recursive",
    )
    for source in map(whole, [*map(RIGHT.get, styles), *[*WRONG.values()][::9]]):
        writer.run(source)
        assert writer.failing() == [each.function for each in mark(source) if not each.passed]


def test_nothing_that_a_program_does_ends_the_page(writer, page):
    writer.write("import time\ntime.sleep(999)")
    expect(writer.section).to_have_attribute("data-state", "ready", timeout=180_000)
    writer.editor.press("Control+Enter")
    writer.button("Stop").click()
    expect(writer.heading).to_have_text("Stopped")

    writer.run(solution().replace("    assert node.parent\n", "    sum(iter(int, 1))\n"))
    assert writer.failing() == ["ucb1"]
    expect(writer.verdicts).to_contain_text("did not end within 10 seconds")
    for code, words in {
        "kept = []\nwhile True: kept.append(bytearray(10**7))": "line 2 (MemoryError)",
        "def deep(n): return max([n], key=deep)\ndeep(0)": "calls in line 1 do not end",
        "name = input()": "asks for input in line 1",
        "while True: print('more')": "loop in line 1 does not end",
        "def f(:": "cannot read line 1",
    }.items():
        writer.run(code)
        expect(writer.verdict("your program")).to_contain_text(words)


def test_a_whole_program_and_a_recording_are_checked(writer):
    writer.run(PROGRAM)
    expect(writer.heading).to_contain_text("Too little could be checked.")
    expect(writer.output).to_have_text("<b>done</b>")
    expect(writer.root.locator(".findings")).to_be_visible()
    expect(writer.button("Beside a right search")).to_be_hidden()  # it names no game
    writer.run("print(1)")
    expect(writer.section).to_contain_text("recorded no search")

    example = Path(textbook.__file__).parents[1] / "explainer/lessons/recordings/program-a.jsonl"
    writer.open_file("run.jsonl", example.read_bytes())
    expect(writer.root.locator(".findings")).to_contain_text("Mistake")
    assert writer.downloaded()[1] == "print(1)"


def test_code_is_never_replaced_without_a_way_back(writer, page):
    writer.write("mine = 1\n")
    writer.open_file("Lösung.py", "# ½ −\r\ntheirs = 2\r\n".encode("utf-16"))
    assert writer.downloaded() == ("Lösung.py", "# ½ −\ntheirs = 2\n")
    writer.button("Undo").click()
    assert writer.downloaded() == ("solution.py", "mine = 1\n")
    writer.open_file("photo.png", b"\x89PNG\0\0\0\rIHDR\0")
    expect(writer.notice).to_contain_text("was not opened")

    writer.open_menu("Versions")
    writer.menu.get_by_role("button", name="Begin again with the starter").click()
    assert writer.downloaded()[1] == STARTER
    writer.editor.press("Control+z")
    assert writer.downloaded()[1] == "mine = 1\n"
    page.reload()
    writer.open_menu("Versions")
    writer.menu.get_by_role("button", name="Lösung.py").click()
    expect(writer.editor).to_contain_text("theirs = 2")

    writer.write(solution())
    writer.write("x")
    page.reload()
    writer.open_menu("Versions")
    writer.menu.get_by_role("button", name="until").first.click()
    assert writer.downloaded()[1] == solution()

    other = Writer(page.context.new_page(), writer.host).arrive()
    other.write("newest = 3")
    expect(writer.editor).to_have_text("newest = 3")


def test_kept_code_of_version_1_opens_and_a_newer_one_is_left_alone(writer, page):
    def store(text):
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [writer.key, text])
        page.reload()

    store(GOLDEN.read_text("utf-8"))
    expect(writer.editor).to_contain_text("½ kept")
    assert writer.downloaded() == ("week 3.py", 'print("½ kept")\n')
    writer.open_menu("Versions")
    writer.menu.get_by_role("button", name="starter.py until").click()
    expect(writer.editor).to_contain_text("earlier")

    store(newer := json.dumps({"version": 2}))
    writer.write("lost = False")
    expect(page.get_by_role("alert").filter(has_text="download it before")).to_be_visible()
    assert page.evaluate("(key) => localStorage.getItem(key)", writer.key) == newer


def test_in_other_browsers(other_browser, host):
    browser, key = other_browser, f"mcts-explainer homework {urlsplit(host.url).path}"
    kept = {"version": 1, "name": "a.py", "earlier": []}
    kept["code"] = solution().replace("pop(0)", "pop(0); leaf.visits += 1")
    browser.open(host.url)
    browser.evaluate(f"localStorage.setItem({json.dumps(key)}, {json.dumps(json.dumps(kept))})")
    browser.click('#pages [data-to="your-mcts"]')
    browser.wait_until(lambda: browser.texts("#your-mcts[data-state=ready]"))
    browser.click("[data-name=run]")
    browser.wait_until(lambda: browser.texts("#your-mcts [data-iteration='1000']"))
    assert browser.texts("[data-passed=false] code") == ["expand"]

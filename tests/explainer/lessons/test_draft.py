import shutil
import subprocess
from pathlib import Path

import pytest

import visuals
from explainer.lessons import find_lesson, for_player, read_lesson
from explainer.lessons.draft import Note, read_draft, review
from explainer.lessons.prefixes import only_as_needed
from explainer.player.cache import cached_trace
from games.support.validation import InputError

HEAD = "mcts-explainer lesson 1\ntitle: Mine\n"
BLOCK = "game=tic-tac-toe&position=XX..O....&iterations=200&at=200"


def stop(link, caption=""):
    return f"stop: \nlink: {link}\nuntil: \ncaption: {caption}\n"


def test_each_stop_is_reviewed_apart():
    text = HEAD + stop("game=nim", "x" * 1025) + stop(BLOCK, "Play {{best}}!") + stop("game=ludo")
    (long, good, unknown), problem = review(text, cached_trace)
    too_long = "A caption can have at most 1,000 characters, not 1,025."
    assert long == Note("Nim, iteration 1, selection", "", too_long)
    assert good == Note("Tic-tac-toe, iteration 200, selection", "Play c1!")
    assert "'ludo'" in unknown.problem and not problem
    with pytest.raises(InputError, match=f"^Stop 1: {too_long}"):
        read_draft(text)


def test_a_draft_of_version_1_keeps_its_text_as_the_editor_adds_to_it():
    source = (Path(visuals.__file__).parent / "player/js/hosts/editor/draft.js").as_uri()
    script = f"""import {{ readDraft, writeDraft }} from "{source}";
        const [old, added] = process.argv.slice(1).map(readDraft);
        old.stops.push(...added.stops);
        console.log(writeDraft(readDraft(writeDraft(old))));"""
    old = HEAD + stop("game=nim", "{{text}} {{moves}}")
    added = HEAD.replace("1", "2") + stop("game=nim", "{{'moves}}") + stop("game=nim", "{{text}}")
    if not (node := shutil.which("node")):
        pytest.skip("Node is not installed")
    command = [node, "--input-type=module", "-e", script, old, added]
    notes, _ = review(subprocess.check_output(command, text=True), cached_trace)
    assert [note.preview for note in notes] == ["{{text}} 3", "{{moves}}", ""]
    assert "cannot be filled in" in notes[2].problem


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HEAD + 201 * stop("game=nim"), "201 stops"),
        (HEAD.replace("Mine", "x" * 101), "The title can have at most 100"),
        (HEAD.replace("1", "3"), "version 3, newer"),
    ],
    ids=["stops", "title", "version"],
)
def test_a_fault_of_the_whole_is_named(text, cause):
    assert cause in review(text, cached_trace)[1]
    with pytest.raises(InputError, match=cause):
        read_draft(text)


def test_captions_search_no_further_than_they_look():
    budgets = []

    def trace_for(link):
        budgets.append(link.settings.iterations)
        return cached_trace(link)

    long = "game=nim&iterations=200000"
    stops = stop(f"{long}&at=9", "{{visits}}") + stop(f"{long}&at=5", "{{visits}}")
    lesson = read_lesson(HEAD + stops + stop(f"{long}&at=90000", "No numbers."))
    played = for_player(lesson, 0, only_as_needed(lesson.stops, trace_for))
    assert [each["caption"] for each in played["stops"]] == ["8", "4", "No numbers."]
    assert set(budgets) == {9}


@pytest.mark.parametrize("id", ["four-phases", "solver", "rave-puct", "alphazero"])
def test_shorter_searches_give_the_same_captions(id):
    lesson = find_lesson(id)
    assert for_player(lesson, 0, only_as_needed(lesson.stops, cached_trace)) == for_player(lesson)

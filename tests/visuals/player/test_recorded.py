"""The player on someone's own program: its counts are the program's, and it claims no more."""

import json
import re

import pytest

from explainer.link import Link, recordings
from explainer.searches import trace_of
from recordings.trace import open_run
from tests.recordings.runs import erratic, record
from tests.visuals.player import harness
from visuals.export.tables import events_jsonl
from visuals.player.details import all_details
from visuals.player.payload import describe
from visuals.player.wire import pack

FUNCTIONS = """
const nameOf = (node) => model.pathTo(node).slice(1).map((each) => model.name(each)).join(" ");
function countsAt(iteration) {
  const scene = model.sceneAt({ iteration, phase: 3, beat: 999 });
  const nodes = [...model.parent.keys()].filter((node) => !node || scene.inTree(node));
  return Object.fromEntries(nodes.map((n) => [nameOf(n), [scene.reward(n), scene.visits(n)]]));
}
function words(scene) {
  const drawn = ["path", "tree"].flatMap((view) => [null, scene.child].flatMap((inspected) =>
    screenOf(scene, { view, inspected })));
  const numbers = drawn.flatMap((part) => Object.values(part.attributes));
  const texts = drawn.filter((part) => part.tag === "text").map(wordsOf);
  return [plain(sentence(scene)), ...texts, ...numbers];
}
function everything(last) {
  const all = [...moments()].filter(({ iteration }) => iteration <= last);
  const answer = words(model.sceneAt({ ...START, iteration: model.iterations }, { answer: true }));
  return [...new Set([...all.flatMap((at) => words(model.sceneAt(at))), ...answer])].join("\\n");
}
function choices() {
  return [...moments()].flatMap((at) => {
    const scene = model.sceneAt(at);
    if (!scene.choosing) return [];
    const all = scene.children(model.parent[scene.active]).map((node) => scoreOf(scene, node));
    const own = all.find(({ node }) => node === scene.active);
    return [[own.score, Math.max(...all.map(({ score }) => score)), plain(sentence(scene))]];
  });
}
const said = (at) => plain(sentence(model.sceneAt(at)));
const signs = (at) => screenOf(model.sceneAt(at), { view: "tree" })
  .flatMap(({ attributes }) => attributes["data-marked"] ?? []).map(nameOf);
"""
BROKEN = re.compile(r"undefined|NaN|null|Infinity|\[object")


@pytest.fixture(scope="module")
def engine():
    with harness.start(FUNCTIONS) as engine:
        yield engine


def load(engine, trace):
    engine.call("load", pack({"trace": describe(trace), "details": all_details(trace)}).hex())
    return lambda function, *values: harness.ask(engine, function, *values)


def shipped(letter):
    return recordings.find(f"program-{letter}").trace


@pytest.mark.parametrize("seed", [None, 1, 2])
def test_seeking_either_way_gives_the_programs_own_counts(engine, tmp_path, seed):
    data, held = record(tmp_path / "run.jsonl", update=seed and erratic(seed))
    ask = load(engine, open_run(data))
    for iteration in (1, 60, 59, 12, 13, 40, 2):
        wanted = {" ".join(path): list(counts) for path, counts in held[iteration].items()}
        assert ask("countsAt", iteration) == wanted


@pytest.mark.parametrize("letter", "abcde")
def test_no_step_of_the_lessons_programs_shows_a_gap(engine, letter):
    assert not BROKEN.findall(load(engine, shipped(letter))("everything", 25))


@pytest.mark.parametrize("query", [*harness.SEARCHES[2:8], *harness.PLANNING_SEARCHES[::3]])
def test_nor_does_a_step_of_our_own_events(engine, query):
    trace = open_run(events_jsonl(trace_of(Link.from_url(f"iterations=14&{query}"))))
    assert not BROKEN.findall(load(engine, trace)("everything", 14))


@pytest.mark.parametrize("game", ["pig", "gridworld"])
def test_nor_does_a_game_with_chance_or_one_player(engine, tmp_path, game):
    def count(node, result):
        while node:
            node.visits, node.reward, node = node.visits + 1, node.reward + result, node.parent

    data, _ = record(tmp_path / "run.jsonl", game, iterations=10, update=count)
    assert not BROKEN.findall(load(engine, open_run(data))("everything", 10))


@pytest.mark.parametrize("letter", "ae")
def test_the_scores_on_screen_explain_every_choice(engine, letter):
    choices = load(engine, shipped(letter))("choices")
    assert len(choices) > 300
    for own, best, sentence in choices:
        assert own == pytest.approx(best) and re.search("highest UCB1|only child", sentence)


def test_without_a_formula_that_fits_no_score_is_shown(engine):
    words = load(engine, shipped("c"))("everything", 30)
    assert "scores are not known" in words
    assert "highest UCB1" not in words and "c·√" not in words


def test_a_missed_update_is_said(engine):
    ask = load(engine, shipped("b"))
    assert ask("said", {"iteration": 7, "phase": 3, "beat": 2}).startswith(
        "The root is on the path, and is not updated"
    )


def test_a_tree_says_how_it_was_read_and_marks_its_bad_nodes(engine):
    leaf = {"move": "x", "N": 9, "W": 2.5}
    children = [{"move": "a", "N": 4, "W": 1, "children": [leaf]}, {"move": "b", "N": 1, "W": None}]
    ask = load(engine, open_run(json.dumps({"N": 6, "children": children})))
    start = {"iteration": 1, "phase": 0, "beat": 0}
    assert ask("said", start) == (
        "This tree has 4 nodes on 2 levels, and a has the most visits (80%). "
        "It was read from children, N (visits), W (a total), move."
    )
    assert sorted(ask("signs", start)) == ["a", "b"]
    assert "?/1" in ask("everything", 0) and not BROKEN.findall(ask("everything", 0))

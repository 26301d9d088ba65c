"""The player replays counts and scores itself. Hold it equal to the engine, without a browser."""

import json
import math
import random

import pytest
from py_mini_racer import JSEvalException

from explainer.link import Link
from mcts.selection import RULES, shared_terms, terms
from mcts.trace.replay import tree_after
from mcts.tree import NEVER
from tests.visuals.player.harness import MINIMAX_SEARCHES, PLANNING_SEARCHES, SEARCHES, load, start

HARNESS = """
function nodesAt(iteration, phase) {
  const scene = model.sceneAt({ iteration, phase, beat: 1e6 });
  const nodes = [...model.parent.keys()].filter((node) => scene.inTree(node));
  return JSON.stringify(nodes.map((node) => {
    const { exploit, explore } = node
      ? RULES[model.trace.method].terms(scene, node, scene.settings.c) : {};
    return [node, scene.visits(node), scene.reward(node), scene.proof(node), exploit, explore,
            model.leaves[node]];
  }));
}
function shownAt(iteration) {
  const scene = model.sceneAt({ iteration, phase: 3, beat: 1e6 });
  return JSON.stringify(scene.children(0).map((node) => scoreOf(scene, node)));
}
function walk() {
  const seen = [];
  for (let at = START; at.iteration <= model.iterations; at = stepped([model], at, "beat", 1)) {
    const scene = model.sceneAt(at);
    const views = at.iteration % 4 ? [] : ["path", "tree"];
    const pictures = views.map((view) => picture(scene, 1280, 510, { view }));
    const hasFocus = pictures.every(({ spots }) =>
      spots.some((s) => s.node === scene.active && s.width));
    const drawn = JSON.stringify(pictures.map((each) => each.elements), (_, value) =>
      typeof value === "number" ? String(value) : value?.draw?.() ?? value);  // keeps NaN
    const sound = !/NaN|undefined|Infinity/.test(drawn);
    const answers = questionsOf(scene).map((q) => q.mark(q.answer.split(" or ")[0]));
    const words = plain(sentence(scene));
    seen.push({ ...at, sentence: words, answers, sound: sound && hasFocus, active: scene.active });
  }
  return JSON.stringify(seen);
}
"""


@pytest.fixture(scope="module")
def engine():
    with start(HARNESS) as engine:
        yield engine


def count_leaves(tree, node):
    children = [child for child in tree.children(node) if tree.born[child] != NEVER]
    return sum(count_leaves(tree, child) for child in children) or 1


@pytest.mark.parametrize("query", [*SEARCHES, *PLANNING_SEARCHES])
def test_seeking_anywhere_gives_the_engines_numbers(engine, query):
    trace, dice = load(engine, query), random.Random(query)
    for _ in range(25):
        iteration, phase = dice.randint(1, trace.iterations), dice.choice([0, 3])
        done = iteration - (phase == 0)
        tree, rules = tree_after(trace, done, done), trace.numeric_settings(iteration)
        shown = json.loads(engine.call("nodesAt", iteration, phase))
        assert [row[0] for row in shown] == [n for n, b in enumerate(tree.born) if b != NEVER]
        for node, visits, reward, proof, exploit, explore, leaves in shown:
            assert (visits, reward, proof) == (
                tree.visits[node],
                tree.reward[node],
                tree.proof[node],
            )
            assert leaves == count_leaves(tree, node)
            if node:
                expected = terms(tree, rules, node, *shared_terms(tree, rules, tree.parent[node]))
                assert (exploit, math.inf if explore is None else explore) == pytest.approx(
                    expected
                )


def test_every_rule_is_in_the_player_and_is_held_equal(engine):
    assert json.loads(engine.eval("JSON.stringify(Object.keys(RULES))")) == list(RULES)
    assert {Link.from_url(query).settings.selection for query in SEARCHES} == set(RULES)


def test_flat_monte_carlo_shows_the_mean_though_it_selects_by_visits(engine):
    tree = load(engine, "selection=flat").nodes
    scores = json.loads(engine.call("shownAt", 40))
    assert len(scores) == 9
    for score in scores:
        mean = tree.reward[score["node"]] / tree.visits[score["node"]]
        assert (score["exploit"], score["explore"]) == (mean, 0)


@pytest.mark.parametrize("name", ["thompson", "constructor"])
def test_an_unknown_rule_is_an_error_that_names_it(engine, name):
    with pytest.raises(JSEvalException, match=f'no selection rule "{name}"'):
        load(engine, "seed=1", method=name)


@pytest.mark.parametrize("query", [*SEARCHES, *PLANNING_SEARCHES, *MINIMAX_SEARCHES])
def test_every_beat_has_a_picture_a_sentence_and_answers_that_pass(engine, query):
    trace = load(engine, query)
    beats = json.loads(engine.call("walk"))
    assert len({(beat["iteration"], beat["phase"]) for beat in beats}) == 4 * trace.iterations
    for beat in beats:
        assert beat["sound"], beat
        assert not {"undefined", "NaN"} & set(beat["sentence"].replace(".", " ").split()), beat
        assert all(mark is True for mark in beat["answers"]), beat


def test_the_sentence_says_exploit_only_of_the_best_mean(engine):
    trace, reasons = load(engine, "position=X...O...X&seed=1"), set()
    for beat in json.loads(engine.call("walk")):
        tree, node = tree_after(trace, beat["iteration"] - 1, beat["iteration"] - 1), beat["active"]
        for reason in ("to exploit", "has a better mean"):
            if reason in beat["sentence"]:
                means = {
                    c: tree.reward[c] / tree.visits[c] for c in tree.children(tree.parent[node])
                }
                assert (means[node] == max(means.values())) == (reason == "to exploit")
                assert f"for {'XO'[tree.mover[node]]}" in beat["sentence"]
                reasons.add(reason)
    assert len(reasons) == 2

"""The whole tree is whole, reachable and smooth, and its answer is the engine's."""

import random
import re
from itertools import pairwise

import numpy as np
import pytest

from mcts.final_move import final_child
from mcts.trace.replay import tree_after
from mcts.tree import NEVER
from tests.visuals.player.harness import MINIMAX_SEARCHES, SEARCHES, ask, load, start

FUNCTIONS = """
function answerAt(iteration, growth = 1) {
  return model.sceneAt({ iteration, phase: 0, beat: 0 }, { answer: true, growth });
}
const extentAt = (iteration) => answerAt(iteration).extent();
function draw(scene, options = {}, width = 1280) {
  return picture(scene, width, 510, { view: "tree", canvas: true, ...options });
}
function answer(iteration) {
  const scene = answerAt(iteration);
  return { line: bestLine(scene, 0), sentence: plain(sentence(scene)) };
}
function coverage(iteration, nodes, width) {
  const { layout, depth, treeBox } = draw(answerAt(iteration), {}, width);
  const ends = batches(layout).flatMap((batch) => batch.ends);
  const places = nodes.map((node) => layout.pathTo(node).at(-1));
  return { ends, depth, size: layout.extent.size, box: treeBox,
           places: places.map(({ node, x, y }) => [node, x, y]) };
}
function rootBranches() {
  const { layout } = draw(answerAt(model.iterations));
  return model.children(0).map((node) => {
    const { x, y } = layout.pathTo(node).at(-1);
    const arrives = ({ ends }) =>
      ends.some((_, i) => i % 4 === 0 && ends[i + 1] < y && ends[i + 2] === x && ends[i + 3] === y);
    const { width, colour } = batches(layout).find(arrives);
    return [width, +colour.split("-")[1]];
  });
}
function zoomsToLabel(node) {
  const [scene, camera] = [answerAt(model.iterations), new Camera()];
  for (let clicks = 0; clicks < 25; clicks++) {
    const { layout, spots } = draw(scene, { camera });
    const { x, y } = layout.pathTo(node).at(-1);
    if (spots.some((spot) => spot.node === node)) return layout.nodeAt(x, y, 10);
    camera.zoomBy(3, ...nodeInWindow(layout, node));
    camera.reveal(...nodeInWindow(draw(scene, { camera }).layout, node));
  }
  return null;
}
function film(budget, inStills) {
  const frames = [];
  for (let frame = 0; !frames.at(-1)?.isOver; frame++)
    frames.push({ seconds: frame / 60, ...growthAt(frame / 60, budget, inStills) });
  return frames;
}
function rootMovesInFilm() {
  return film(model.iterations).filter(({ growth }) => growth !== undefined).map((frame) => {
    const { layout } = draw(answerAt(frame.moment.iteration, frame.growth), { treeAlone: true });
    return [layout.y(2), ...model.children(0).map((node) => layout.pathTo(node).at(-1).x)];
  });
}
"""
LOPSIDED = "game=connect-four&position=4435&c=0.35&seed=2&iterations=2000"
LARGE = [
    LOPSIDED,
    "game=nim&piles=63&max_take=1&iterations=70",
    "game=hex&size=7&selection=puct&iterations=150",
    "game=connect-four&algorithm=alpha-beta&iterations=1500",
]


@pytest.fixture(scope="module")
def engine():
    with start(FUNCTIONS) as engine:
        yield engine


def nodes_after(trace, iteration):
    born = np.asarray(trace.nodes.born)
    return np.flatnonzero((born != NEVER) & (born <= iteration)).tolist()


@pytest.mark.parametrize("query", [*SEARCHES, *MINIMAX_SEARCHES, *LARGE])
def test_every_node_lies_on_a_branch_inside_the_picture(engine, query):
    trace = load(engine, query, boards=False)
    for iteration, width in ((trace.iterations, 1280), (trace.iterations // 3 + 1, 390)):
        nodes = nodes_after(trace, iteration)
        drawn = ask(engine, "coverage", iteration, nodes[1:], width)
        assert drawn["size"] == len(nodes)
        assert drawn["depth"] == max(len(trace.nodes.path_to(node)) for node in nodes) - 1
        assert [node for node, _, _ in drawn["places"]] == nodes[1:]
        _, top, end, bottom = np.reshape(drawn["ends"], (-1, 4)).T
        box = drawn["box"]
        for node, x, y in drawn["places"]:
            assert 0 <= x - box["x"] <= box["width"] and 0 <= y - box["y"] <= box["height"]
            assert ((abs(end - x) <= 1.5) & (top < y) & (y <= bottom + 0.01)).any(), node


def test_width_follows_the_visits_and_colour_the_mean(engine):
    trace = load(engine, "position=XX..O....&c=1&iterations=1000", boards=False)
    children = trace.tree().children.values()
    widths, shades = zip(*ask(engine, "rootBranches"), strict=True)
    by_visits = [
        width for _, width in sorted(zip([c.visits for c in children], widths, strict=True))
    ]
    assert by_visits == sorted(by_visits) and by_visits[-1] > 3 * by_visits[0]
    for child, shade in zip(children, shades, strict=True):  # O moves: a low shade is good for O
        mean = child.reward / child.visits
        assert shade > 5 if mean < 0.4 else abs(shade - 5) <= 3


@pytest.mark.parametrize("query", [*SEARCHES, *MINIMAX_SEARCHES])
def test_size_and_depth_are_right_after_steps_and_jumps_either_way(engine, query):
    trace = load(engine, query, boards=False)
    everywhere = range(1, trace.iterations + 1)
    for iteration in [*everywhere, *random.Random(query).choices(everywhere, k=10)]:
        paths = [trace.nodes.path_to(node) for node in nodes_after(trace, iteration)]
        extent = {"size": len(paths), "depth": max(map(len, paths)) - 1}
        assert ask(engine, "extentAt", iteration) == extent


@pytest.mark.parametrize("query", LARGE)
def test_zooming_gives_any_node_a_label_that_can_be_pointed_at(engine, query):
    trace = load(engine, query, boards=False)
    nodes = nodes_after(trace, trace.iterations)[1:]
    deepest = max(nodes, key=lambda node: len(trace.nodes.path_to(node)))
    for node in [deepest, *random.Random(query).sample(nodes, 8)]:
        assert ask(engine, "zoomsToLabel", node) == node


@pytest.mark.parametrize("query", [*SEARCHES, "final=mean", "position=b2+a1+c3&solver=true&seed=3"])
def test_the_answer_is_the_engines_final_move_at_every_iteration(engine, query):
    trace = load(engine, query)
    for iteration in range(2, trace.iterations + 1):
        best = final_child(tree_after(trace, iteration, iteration), trace.settings)
        answer = ask(engine, "answer", iteration)
        assert answer["line"][1] == best
        move = re.escape(trace.state.name(trace.nodes.move[best]))
        assert re.search(rf"(plays?|turns (from \S+ )?to) {move}[:.,]", answer["sentence"])


@pytest.mark.parametrize("query", MINIMAX_SEARCHES)
def test_minimax_has_no_answer_until_it_ends(engine, query):
    trace = load(engine, f"{query}&iterations=1000")
    early, last = (ask(engine, "answer", at) for at in (trace.iterations - 1, trace.iterations))
    assert early["line"] == [0] and "no answer yet" in early["sentence"]
    assert trace.score(last["line"][-1]) == trace.summary()["value"]


@pytest.mark.parametrize("budget", [0, 1, 3, 4, 20, 1000, 200_000])
def test_growth_shows_the_phases_and_then_speeds_up_to_the_budget(engine, budget):
    frames = ask(engine, "film", budget)
    moments = [(frame["moment"]["iteration"], frame["moment"]["phase"]) for frame in frames]
    assert moments == sorted(moments) and moments[-1] == (max(budget, 1), 3)
    phases = [
        (iteration, phase) for iteration in range(1, min(budget, 3) + 1) for phase in range(4)
    ]
    assert [*dict.fromkeys(moments)][: len(phases)] == phases
    assert frames[-1]["seconds"] <= 20.02
    if budget >= 1000:
        assert frames[-1]["seconds"] >= 19.9
        rates = np.diff([iteration for iteration, _ in moments[600::60]])
        assert all(later > earlier for earlier, later in pairwise(rates))


def test_reduced_motion_gets_a_few_stills(engine):
    frames = ask(engine, "film", 5000, True)
    assert len({(frame["moment"]["iteration"], frame.get("growth")) for frame in frames}) <= 10


def test_branches_spread_without_jumping(engine):
    load(engine, LOPSIDED, boards=False)
    pixels_a_frame = abs(np.diff(ask(engine, "rootMovesInFilm"), axis=0))
    assert 0 < pixels_a_frame.max() < 10

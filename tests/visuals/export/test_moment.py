"""The tree in a figure is the one that the player shows at that step."""

import pytest

from mcts.trace.events import PHASES
from mcts.tree import NEVER
from tests.visuals.player.harness import MINIMAX_SEARCHES, SEARCHES, ask, load, start
from visuals.export.moment import step_of

STEPS = """
function steps(phase, hidesOutcome) {
  const all = [];
  for (let iteration = 1; iteration <= Math.min(model.iterations, 25); iteration++) {
    const { beats } = model.sceneAt({ iteration, phase, beat: 0 });
    for (let beat = 0; beat < Math.min(beats, 4); beat++) {
      const scene = model.sceneAt({ iteration, phase, beat }, { hidesOutcome });
      const nodes = [...model.trace.born.keys()].filter((node) => scene.inTree(node));
      const counts = nodes.map((n) => [scene.visits(n), scene.reward(n), scene.proof(n)]);
      const isOver = phase === 3 && beat === beats - 1 && !hidesOutcome;
      const path = isOver ? [] : scene.path.slice(0, scene.reachedDepth + 1);
      all.push([iteration, beat + 1, nodes, counts, path]);
    }
  }
  return all;
}
"""


@pytest.fixture(scope="module")
def engine():
    with start(STEPS) as engine:
        yield engine


@pytest.mark.parametrize("query", SEARCHES + MINIMAX_SEARCHES)
def test_each_step_has_the_player_s_nodes_counts_and_path(engine, query):
    trace, is_monte_carlo = load(engine, query), query in SEARCHES
    for phase, asked in [
        *((phase, False) for phase in range(4)),
        *[(0, True), (3, True)] * is_monte_carlo,
    ]:
        steps = ask(engine, "steps", phase, asked)
        assert steps
        for at, beat, nodes, counts, path in steps:
            step = step_of(trace, at, PHASES[phase], beat, asked=asked)
            tree = step.trace.nodes
            assert [node for node, born in enumerate(tree.born) if born != NEVER] == nodes
            assert list(step.path) == path
            if is_monte_carlo:
                assert [[tree.visits[n], tree.reward[n], tree.proof[n]] for n in nodes] == counts


def test_minimax_s_new_leaf_is_open_until_it_is_scored(engine):
    trace = load(engine, MINIMAX_SEARCHES[0])
    steps = (step_of(trace, 3, phase, 99) for phase in ("expansion", "simulation"))
    texts = [[step.trace.node_text(node) for node in step.path] for step in steps]
    assert set(texts[0]) == set(texts[1][:-1]) == {"open"}
    assert texts[1][-1] == trace.node_text(trace.log.child[2])

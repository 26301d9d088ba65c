"""What the two views of the tree show of the root, of the new node and of cut-offs."""

import pytest

from mcts.trace.replay import tree_after
from mcts.tree import NEVER
from tests.visuals.player.harness import MINIMAX_SEARCHES, ask, load, start

FUNCTIONS = """
const textsOf = (all, test) => all.filter((part) => part.tag === "text" && test(part)).map(wordsOf);
function rootCard(at, options, view) {
  const all = screenOf(model.sceneAt(at, options), { view, inspected: 0 });
  const panel = all.find(({ role }) => role === "panel");
  return {
    card: textsOf(all, ({ node }) => node === 0),
    panel: textsOf([...parts(panel)], () => true).join(" "),
  };
}
function leavesInAnswers() {
  return Array.from(model.trace.leaf, (_, i) => {
    const scene = model.sceneAt({ ...START, iteration: i + 1 }, { answer: true });
    const table = textsOf(screenOf(scene, { hidden: ["board"] }), ({ role }) => role === "visits");
    return { table: table.map(Number), sentence: plain(sentence(scene)) };
  });
}
function climbs(width, height) {
  const updates = [...moments()].filter((at) => at.phase === 3 && at.iteration % 5 === 0);
  return updates.map((at) => {
    const scene = model.sceneAt(at);
    const { elements, spots, treeBox } = picture(scene, width, height, { view: "path" });
    const all = elements.flatMap((each) => [...parts(each)]);
    const panel = textsOf([...parts(all.find(({ role }) => role === "panel"))], () => true);
    return {
      nodes: [scene.active, scene.child].map((node) => spots.some((spot) => spot.node === node)),
      depths: spots.map(({ node }) => scene.depthOf.get(node)).filter((depth) => depth >= 0),
      skipped: textsOf(all, ({ role }) => role === "skipped"),
      result: textsOf(all, ({ role }) => role === "result"),
      fits: spots.every(({ y, height }) => y + height <= treeBox.y + treeBox.height),
      lastRow: panel.slice(-3), name: scene.name(scene.child),
    };
  });
}
function cuts(at, view) {
  const scene = model.sceneAt(at, { answer: view === "tree" });
  const { elements, spots, layout } = picture(scene, 1280, 518, { view });
  const all = elements.flatMap((each) => [...parts(each)]);
  const tree = all.filter((part) => ![...parts(all.find(({ role }) => role === "legend") ?? "")]
    .some(({ attributes }) => attributes === part.attributes));
  const dataOf = (role) => tree.find((part) => part.role === role)?.attributes.d ?? "";
  const places = layout?.search(() => true) ?? spots;
  const crosses = [...dataOf("crosses").matchAll(/M(\\S+) ([^l]+)/g)].map(([, x, y]) => {
    const distance = (place) => {
      const spot = spots.find(({ node }) => node === place.node) ?? place;
      return Math.hypot(spot.x - x - 5, spot.y - y - 5);
    };
    return places.reduce((a, b) => (distance(b) < distance(a) ? b : a)).node;
  });
  const legend = textsOf([...parts(all.find(({ role }) => role === "legend") ?? "")], () => true);
  return { crosses, edges: dataOf("cut-edges").split("M").length - 1, legend };
}
"""
START = {"iteration": 1, "phase": 0, "beat": 0}
END = {"iteration": 9, "phase": 3, "beat": 99}
EXAM = "game=tree&position=[[3,12,8],[2,4,6],[14,5,2]]"


@pytest.fixture(scope="module")
def engine():
    with start(FUNCTIONS) as engine:
        yield engine


@pytest.mark.parametrize("view", ["path", "tree"])
def test_the_roots_card_has_only_visits_until_its_update_is_explained(engine, view):
    trace = load(engine, "game=connect-four")
    before, after = (tree_after(trace, 9, done).reward[0] for done in (8, 9))
    for at, options, card, facts in (
        (START, {}, ["0 visits"], "Q = 0, N = 0"),
        (START | {"iteration": 2}, {}, ["1 visit"], "N = 1"),
        (END | {"beat": 0}, {}, ["8 visits"], f"Q = {before:g}, N = 8"),
        (END, {}, [f"{after:g}/9", "for Red"], f"Q = {after:g}, N = 9"),
        (END, {"answer": True}, ["9 visits"], f"Q = {after:g}, N = 9"),
    ):
        shown = ask(engine, "rootCard", at, options, view)
        assert shown["card"] == ["Blue to move", *card]
        assert facts in shown["panel"] and "values are Red's" in shown["panel"]


def test_one_players_root_keeps_its_total(engine):
    load(engine, "game=tree&position=players:+1%0AS0+30/2%0A++S1+20/1%0A++S2+10/1%0Aresults:+0")
    assert ask(engine, "rootCard", START, {}, "path")["card"][1:] == ["30/2"]


@pytest.mark.parametrize("query", [*MINIMAX_SEARCHES, EXAM, "game=nim&algorithm=alpha-beta"])
def test_the_table_of_leaves_adds_up_to_those_in_the_sentence(engine, query):
    load(engine, query)
    answers = ask(engine, "leavesInAnswers")
    assert len(answers) > 5
    for leaves, answer in enumerate(answers, 1):
        assert sum(answer["table"]) == leaves and f" {leaves} lea" in answer["sentence"]


@pytest.mark.parametrize("size", [(1280, 518), (1280, 455), (1280, 540), (390, 754)], ids=str)
@pytest.mark.parametrize(
    "query",
    [
        "position=X...O...X&iterations=60",
        "game=nim&piles=30&max_take=1&iterations=20",
        "game=nim&piles=12&max_take=2&algorithm=alpha-beta",
    ],
)
def test_the_new_nodes_row_stays_while_its_result_climbs(engine, query, size):
    load(engine, query)
    for beat in ask(engine, "climbs", *size):
        assert beat["nodes"] == [True, True] and beat["fits"], beat
        assert beat["result"] or "alpha-beta" in query
        assert beat["name"] in beat["lastRow"] or "alpha-beta" in query
        missing = beat["depths"][-1] - beat["depths"][0] + 1 - len(beat["depths"])
        assert [int(words.split()[1]) for words in beat["skipped"]] == [missing] * (missing > 0)


def test_the_exams_two_cut_edges_have_the_crosses(engine):
    trace = load(engine, EXAM)
    cut = [node for node, born in enumerate(trace.nodes.born) if born == NEVER]
    assert [trace.value[node] for node in cut] == [4, 6]
    tree = ask(engine, "cuts", END, "tree")
    assert (tree["crosses"], tree["edges"]) == (cut, 2) and "cut off" in tree["legend"]
    at = {"iteration": 4, "phase": 3, "beat": 0}
    assert ask(engine, "cuts", at, "path")["crosses"] == cut
    assert ask(engine, "cuts", at | {"phase": 2}, "path")["crosses"] == []


@pytest.mark.parametrize(
    "query", ["position=X...O...X", "position=XO.X.O...", "game=nim&piles=2+3", "game=connect-four"]
)
def test_no_cross_lies_on_a_move_that_was_searched(engine, query):
    trace = load(engine, f"{query}&algorithm=alpha-beta&iterations=100")
    tree = ask(engine, "cuts", END | {"iteration": 100}, "tree")
    assert tree["edges"] >= len(tree["crosses"]) > 0
    for node in tree["crosses"]:
        assert trace.nodes.born[node] == NEVER != trace.closed[trace.nodes.parent[node]]


def test_plain_minimax_has_no_key_to_cut_offs(engine):
    load(engine, f"{EXAM}&algorithm=minimax")
    tree = ask(engine, "cuts", END, "tree")
    assert not tree["crosses"] and "cut off" not in tree["legend"]

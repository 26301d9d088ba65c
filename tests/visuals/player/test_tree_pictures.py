"""What the two views of the tree show of the root, of the new node and of cut-offs."""

import pytest

from mcts.trace.replay import tree_after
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

"""Predict comes to its questions soon, and accepts its own answers."""

import pytest

from tests.visuals.player.harness import PLANNING_SEARCHES, SEARCHES, ask, load, start

FUNCTIONS = """
const asked = (at) => questionsOf(model.sceneAt(at));
/** The first question, if any, at the start and after each of some steps. */
function met(from, size, steps) {
  const all = [firstQuestion(model, from)];
  while (steps--) all.push(steppedAsking(model, all.at(-1), size));
  return all.map((at) => [at.iteration, asked(at)[0]?.id ?? null]);
}
/** Each answer as it is printed, and each of its alternatives, with what Predict says to it. */
const ownAnswers = () => [...moments()].flatMap(asked).flatMap((question) =>
  [question.answer, ...question.answer.split(" or "), ...question.roundedAnswers]
    .map((typed) => [typed, plain(marking(question, typed, []))]));
function flipWithTwoAnswers(texts) {
  const question = [...moments()].flatMap(asked)
    .find(({ id, answer }) => id === "flip" && answer.includes(" or "));
  const [a, b] = question.answer.split(" or ");
  return texts.map((text) => question.mark(text.replace("A", a).replace("B", b)));
}
"""
START = {"iteration": 1, "phase": 0, "beat": 0}
ASKING = [
    *(query for query in SEARCHES if "flat" not in query),
    *(query for query in PLANNING_SEARCHES if "flat" not in query),
    "game=connect-four&position=535545&c=0.7&seed=1",
    "game=chess&cutoff=4",
]


@pytest.fixture(scope="module")
def engine():
    with start(FUNCTIONS) as engine:
        yield engine


@pytest.mark.parametrize(
    "query",
    [
        "game=connect-four&position=535545&c=0.7&seed=1",
        "position=X...O...X",
        "game=hex&selection=puct",
        "game=chess&cutoff=4",
        "game=gridworld",
    ],
)
def test_one_iteration_by_phases_asks_each_kind_of_question(engine, query):
    load(engine, query)
    questions = [id for _, id in ask(engine, "met", START, "phase", 4)]
    assert questions[0] == "child" and "counts" in questions


@pytest.mark.parametrize("query", ["selection=flat", "iterations=2"])
def test_a_search_that_chooses_nothing_begins_with_an_update(engine, query):
    load(engine, query)
    assert ask(engine, "met", START, "phase", 0)[0][1] == "counts"


@pytest.mark.parametrize("size", ["beat", "phase", "iteration"])
def test_the_last_iteration_has_a_question_and_steps_lead_on_from_it(engine, size):
    load(engine, "position=X...O...X")
    first, *later = ask(engine, "met", {"iteration": 40, "phase": 3, "beat": 999_999}, size, 20)
    assert first == [40, "child"] and later[-1][0] > 40


@pytest.mark.parametrize(
    "query",
    [
        *ASKING,
        "game=sentence&iterations=30",
        "game=gridworld&map=SFFG&step_reward=-0.00001&c=0.1",
        "game=tree&position=root+2/4%0A++win+or+lose+1/2%0A++this+and+that+1/2",
    ],
)
def test_every_answer_that_is_printed_is_accepted(engine, query):
    load(engine, query, boards=False)
    answers = ask(engine, "ownAnswers")
    names = ("win", "lose")  # the halves of a name
    assert answers and not [
        each for each in answers if not each[1].startswith("Right") and each[0] not in names
    ]


def test_of_several_answers_each_must_be_right(engine):
    load(engine, "position=X...O...X")
    typed = ["A or B", "B or A", "A, B", "A and B", "A or 99", "A or never", "A or what"]
    *marks, unread = ask(engine, "flipWithTwoAnswers", typed)
    assert marks == [True, True, True, True, False, False] and "not a number" in unread

"""What a click on a root move says, against the engine's own tree."""

import math
import re

import pytest

from explainer.launch import OPENING
from tests.visuals.player.harness import (
    MINIMAX_SEARCHES,
    PLANNING_SEARCHES,
    SEARCHES,
    ask,
    load,
    start,
)

FUNCTIONS = """
const theAnswer = () =>
  model.sceneAt({ iteration: model.iterations, phase: 0, beat: 0 }, { answer: true });
const reasons = () => Object.fromEntries(
  model.children(0).map((node) => [model.name(node), plain(sentence(theAnswer(), node))]));
const panel = (clicked, hidden) => screenOf(theAnswer(), { previewed: clicked, clicked, hidden })
  .filter(({ role }) => role === "title").map(wordsOf);
"""


@pytest.fixture(scope="module")
def engine():
    return start(FUNCTIONS)


def test_a_move_that_was_tried_has_its_best_reply(engine):
    load(engine, OPENING, boards=False)
    reasons = ask(engine, "reasons")
    assert reasons["7"] == (
        "Why not 7? Blue scores 56% after it, in 392 visits, against 64% after 4. "
        "Red's best reply is 6, which got 281 of those visits."
    )
    assert re.match("Why 4. .* Red's best reply is 3, ", reasons["4"])


def test_a_move_that_was_hardly_tried_has_the_bonus_that_it_needs(engine):
    trace = load(engine, "game=connect-four&c=0.2&iterations=300", boards=False)
    moves = {
        row["move"]: (row["reward"] / row["visits"], row["visits"])
        for row in trace.summary()["moves"]
    }
    bonus = {move: 0.2 * math.sqrt(math.log(300) / visits) for move, (_, visits) in moves.items()}
    highest = max(mean + bonus[move] for move, (mean, _) in moves.items())
    hardly = {move: words for move, words in ask(engine, "reasons").items() if moves[move][1] < 10}
    assert hardly
    for move, words in hardly.items():
        if moves[move][0] + bonus[move] == highest:
            assert words.endswith("Its bonus has now grown enough for the next try.")
            continue
        needs, has = re.search(
            r"hardly tried: .* bonus of (\S+), and it has (\S+)\.$", words
        ).groups()
        assert float(needs) == pytest.approx(highest - moves[move][0], abs=0.005)
        assert float(has) == pytest.approx(bonus[move], abs=0.005)


@pytest.mark.parametrize(
    ("query", "move", "reason"),
    [
        (
            "iterations=1&script=a1",
            "c3",
            "It has not been tried, so the search knows nothing of it.",
        ),
        (
            "position=XX..O....&solver=true&iterations=500",
            "a3",
            "It is proven to lose: X replies c1.",
        ),
        (
            "position=X...O...X&algorithm=minimax&iterations=1000",
            "c1",
            "It is worth 1 for X, as X can reply a3. The best move, b1, is worth 0.5.",
        ),
    ],
)
def test_other_reasons(engine, query, move, reason):
    load(engine, query)
    assert ask(engine, "reasons")[move] == f"Why not {move}? {reason}"


def test_on_a_wide_board_a_move_with_as_many_visits_as_the_answer_is_not_hardly_tried(engine):
    trace = load(engine, "game=hex&size=5&iterations=400", boards=False)
    visits = {row["move"]: row["visits"] for row in trace.summary()["moves"]}
    for move, words in ask(engine, "reasons").items():
        assert ("hardly" in words) == (visits[move] < 10 or 2 * visits[move] < max(visits.values()))
        assert "best reply is" not in words


def test_a_move_with_the_answers_few_visits_lost_by_its_mean(engine):
    load(engine, "game=connect-four&iterations=7", boards=False)
    assert not [words for words in ask(engine, "reasons").values() if "hardly" in words]


def test_a_bound_is_no_tie_and_a_forced_search_needs_no_bonus(engine):
    load(engine, "game=tree&position=MAX%0A++B+3+12+8%0A++C+3+-50+6")
    assert ask(engine, "reasons")["C"].endswith("is worth 3, so this one cannot be better.")
    load(engine, "game=connect-four&changes=20:force:1&iterations=100", boards=False)
    assert ask(engine, "reasons")["3"].endswith(
        "Another move is forced, so no bonus would help it."
    )


@pytest.mark.parametrize("query", SEARCHES + PLANNING_SEARCHES + MINIMAX_SEARCHES)
def test_every_move_of_every_search_has_a_reason(engine, query):
    trace = load(engine, query)
    best = trace.summary()["best_move"]
    for move, words in ask(engine, "reasons").items():
        assert not re.search("undefined|NaN|∞|object", words), words
        if not trace.state.is_chance():
            assert words.startswith(f"Why {'' if move == best else 'not '}{move}? ")


def test_the_panel_says_why_where_the_sentence_is_hidden(engine):
    load(engine, "position=X...O...X")
    assert ask(engine, "panel", 2, []) == []
    assert ask(engine, "panel", 2, ["sentence"]) == ["Why not c1?"]

"""Worked examples and known results on small Hex boards."""

from dataclasses import replace

import pytest

from games import position
from games.hex import GAME
from mcts import Settings, search

# From the University of Alberta's CMPUT 355. A dash is a proven loss, which it writes as -∞.
# Root scores | scores under a2 | path | rollout | winner
PROOF = """
                |           | a1       | a2 b1 b2 | White
.0              |           | b1       | a2 b2    | Black
.2 1.2          |           | a2       | b2 b1    | Black
.3 1.3 1.3      |           | b2       | a2 a1 b1 | White
.4 1.4 1.4 .4   |           | b1 b2    | a1 a2    | White
.4 .8 1.4 .4    |           | a2 a1    | b1       | Black
.4 .8 1.3 .4    | .4        | a2 b1    | b2 a1    | White
.4 .8 .9 .4     | .4 1.4    | a2 b2    | b1       | Black
.4 .8 1.0 .4    | .4 1.4 .4 | a2 b1 a1 |          | Black
.4 .8 1.0 .4    | .4 - .4   | a2 a1 b1 |          | Black
.5 .8 1.0 .5    | - - .5    | a2 b2 a1 |          | Black
"""
ROWS = [[cell.split() for cell in row.split("|")] for row in PROOF.strip("\n").splitlines()]
WINNING_OPENINGS = {2: "b1 a2", 3: "c1 a2 b2 c2 a3", 4: "d1 c2 b3 a4"}


def preset(title):
    values = dict(next(preset.values for preset in GAME.presets if preset.title == title))
    return position("hex", size=values.pop("size")), Settings(**values)


def scores(node):
    return [
        "-" if child.proven == "loss" else f"{child.terms.score:.1f}".removeprefix("0")
        for child in node.children.values()
        if child.visits
    ]


def table_of(trace):
    rows = []
    for iteration in range(1, trace.iterations + 1):
        selection, expansion, simulation, _ = trace.events_of(iteration)
        root = trace.tree(selection)
        winner = "Black" if simulation.reward == 1 else "White"
        steps = list(expansion.path), list(simulation.moves), [winner]
        rows.append([scores(root), scores(root.children["a2"]), *steps])
    return rows


def finite_scores(rows):
    return [score for row in rows for score in row[0] + row[1] if score != "-"]


def test_the_proof_step_by_step():
    trace = search(*preset("A proof, step by step"))
    assert table_of(trace) == ROWS
    assert len(finite_scores(ROWS)) == 43
    assert [tuple(row.values()) for row in trace.summary()["moves"]] == [
        ("a1", 1, 0, None),
        ("b1", 2, 1, None),
        ("a2", 7, 6, "win"),
        ("b2", 1, 0, None),
    ]


def test_the_parents_logarithm_changes_four_scores_and_no_choice():
    state, settings = preset("A proof, step by step")
    rows = table_of(search(state, replace(settings, logarithm="parent")))
    assert [row[2:] for row in rows] == [row[2:] for row in ROWS]
    assert sum(a == b for a, b in zip(finite_scores(rows), finite_scores(ROWS), strict=True)) == 39


def test_rave_credits_only_the_colour_that_played():
    state = position("hex", size=2)
    tree = search(state, Settings(iterations=1, selection="rave", script="a2 a1 b1")).nodes

    def amaf(node):
        return {
            state.label(tree.move[child]): (tree.amaf_reward[child], tree.amaf_visits[child])
            for child in tree.children(node)
            if tree.amaf_visits[child]
        }

    assert amaf(0) == {"a2": (1, 1), "b1": (1, 1)}
    assert amaf(tree.child_by(0, state.parse("a2"))) == {"a1": (0, 1)}


@pytest.mark.slow
@pytest.mark.parametrize("size", WINNING_OPENINGS)
def test_the_solver_finds_the_winning_openings(size):
    state = position("hex", size=size)
    settings = replace(preset("Solving 4×4")[1], iterations=1_000_000, c=0.1)
    for move in state.moves():
        wins = state.name(move) in WINNING_OPENINGS[size].split()
        assert search(state.play(move), settings).summary()["proven"] == ("loss" if wins else "win")


@pytest.mark.slow
def test_empty_4x4_is_proven_within_10_000_iterations():
    state, settings = preset("Solving 4×4")
    assert settings.iterations == 10_000
    summaries = [search(state, replace(settings, seed=seed)).summary() for seed in range(40)]
    proofs = [summary for summary in summaries if summary["proven"]]
    assert summaries[0] in proofs and len(proofs) >= 37
    assert {proof["proven"] for proof in proofs} == {"win"}
    assert {proof["best_move"] for proof in proofs} <= set(WINNING_OPENINGS[4].split())

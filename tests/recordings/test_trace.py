"""A run as a trace: at every iteration it has the counts that the program itself held."""

import json
import pickle
from dataclasses import replace

import numpy as np
import pytest

from explainer.link import Link
from explainer.searches import trace_of
from games.support.validation import InputError
from mcts.trace.replay import root_history
from recordings.trace import open_run
from tests.recordings.runs import counts_in, erratic, record
from visuals.export.tables import events_jsonl
from visuals.player.details import all_details


def tree(*children, **more):
    visits = 1 + sum(child["visits"] for child in children)
    return {"visits": visits, "wins": 0, "children": list(children), **more}


def recording(*lines, **header):
    first = {"format": "mcts-recording", "version": 1, **header}
    return "\n".join(map(json.dumps, [first, *lines]))


@pytest.mark.parametrize("seed", [None, 1, 2, 3])
@pytest.mark.parametrize("named", [True, False])
def test_every_iteration_has_the_programs_own_counts(tmp_path, seed, named):
    update = seed and erratic(seed)
    data, held = record(tmp_path / "run.jsonl", update=update, moves="b2 a1")
    if not named:
        first, rest = data.split(b"\n", 1)
        data = json.dumps(json.loads(first) | {"game": None}).encode() + b"\n" + rest
    trace = open_run(data)
    assert bool(trace.state.cells()) == named
    assert [counts_in(trace.after(i, i)) for i in range(len(held))] == held


@pytest.mark.parametrize(
    "query", ["game=connect-four", "game=othello&expansion=all&rewards=signed", "game=gridworld"]
)
def test_our_own_events_give_the_engines_tree_and_charts(query):
    ours = trace_of(Link.from_url(f"{query}&iterations=80"))
    theirs = open_run(events_jsonl(ours))
    visited = {path: counts for path, counts in counts_in(ours).items() if counts[1]}
    assert {path: each for path, each in counts_in(theirs).items() if each[1]} == visited
    counted = np.array([0, 7, 80])
    for own, read in zip(root_history(ours, counted), theirs.root_history(counted), strict=True):
        assert np.allclose(np.sort(own), np.sort(read))
    rollouts = (all_details(each)["rollouts"].values() for each in (ours, theirs))
    names = [[move[0] for moves in each for move in moves] for each in rollouts]
    assert names[0] == names[1] != []


def test_a_named_game_lists_the_untried_moves_in_its_own_order():
    trace = open_run(
        recording(
            {"iteration": 1, "added": [[1, 0, 4]], "counts": [[0, 1, 0], [1, 1, 1]]},
            game="tic-tac-toe",
        )
    )
    names = [trace.state.name(trace.nodes.move[child]) for child in trace.nodes.children(0)]
    assert names == ["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"]
    assert [move["move"] for move in trace.summary()["moves"]] == ["b2"]


def test_the_board_stays_as_it_was_after_an_illegal_move():
    added = [[1, 0, "b2"], [2, 1, "b2"], [3, 2, "a1"], [4, 0, "b2"]]
    added += [[move, 0, move] for move in ("a1", "b1", "c1", "a2", "c2", "a3", "b3", "c3")]
    trace = open_run(recording({"iteration": 0, "added": added}, game="tic-tac-toe"))
    details = all_details(trace)["nodes"]
    name_and_changes = [(details[place][0], details[place][4]) for place in trace.place[1:5]]
    assert name_and_changes == [("b2", [4, 1]), ("b2", []), ("a1", []), ("b2", [4, 1])]
    assert len({trace.nodes.move[place] for place in trace.place[[1, 4]]}) == 2


def test_a_tree_from_another_position_gets_no_boards(tmp_path):
    trace = open_run(record(tmp_path / "run.jsonl", moves="b2 a1 c3", position="")[0])
    assert not trace.state.cells() and "position=" in trace.report.unchecked[0]


def test_the_rules_say_who_moves(tmp_path):
    data, _ = record(tmp_path / "run.jsonl", moves="b2", iterations=12)
    trace = open_run(data)
    movers = {
        depth: trace.nodes.mover[place]
        for depth, place in zip(trace.run.depth, trace.place, strict=True)
    }
    assert movers == {0: 0, 1: 1, 2: 0} and trace.state.players == ("X", "O")


def test_children_without_moves_are_numbered():
    trace = open_run(json.dumps(tree(tree(), tree(tree()))))
    assert list(counts_in(trace)) == [(), ("#1",), ("#2",), ("#2", "#1")]


def test_a_node_is_marked_from_the_iteration_in_which_it_goes_wrong(tmp_path):
    def twice_from_the_tenth(node, result):
        calls.append(node)
        while node:
            node.visits += 1 if len(calls) < 10 or node.parent else 2
            node.reward += result if node.mover == 0 else 1 - result
            node = node.parent

    calls = []
    trace = open_run(record(tmp_path / "run.jsonl", update=twice_from_the_tenth)[0])
    assert [bool(trace.after(i, i).marks) for i in (9, 10)] == [False, True]
    assert trace.node_text(0).endswith(" !") and trace.node_facts(0)["problem"]
    assert not trace.without_findings().marks


@pytest.mark.parametrize(
    ("added", "message"),
    [
        ([[i + 1, i, 0] for i in range(1001)], "at most 1,000 levels"),
        ([[i + 1, 0, i] for i in range(10_001)], "at most 10,000 children"),
    ],
    ids=["deep", "wide"],
)
def test_the_players_limits_are_named(added, message):
    assert open_run(recording({"iteration": 0, "added": added[:-1]})).iterations == 0
    with pytest.raises(InputError, match=message):
        open_run(recording({"iteration": 0, "added": added}))


def test_it_travels_to_a_worker(tmp_path):
    trace = open_run(record(tmp_path / "run.jsonl")[0])
    copy = pickle.loads(pickle.dumps(replace(trace, state=None)))
    assert counts_in(replace(copy, state=trace.state)) == counts_in(trace)


def test_the_path_ends_at_the_visited_one_of_siblings_that_start_with_a_visit():
    added = [[1, 0, "a"], [2, 0, "b"], [3, 0, "c"]]
    counts = [[0, 2, 1], [1, 1, 0], [2, 2, 1], [3, 1, 0]]
    trace = open_run(recording({"iteration": 1, "added": added, "counts": counts}))
    assert trace.state.name(trace.nodes.move[trace.log.child[0]]) == "b"

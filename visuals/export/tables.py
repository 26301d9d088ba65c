"""A search for study: its events as JSON Lines, and its nodes as CSV."""

import json

from games.support.spreadsheet import csv_text
from games.support.validation import InputError
from mcts.trace.any_trace import AnyTrace
from mcts.trace.trace import Trace, monte_carlo
from mcts.tree import ROOT
from recordings.trace import RecordedTrace
from visuals.export.dot import busiest_nodes, names_of

VERSION = 1


def with_events(trace: AnyTrace) -> Trace:
    if isinstance(trace, RecordedTrace):
        raise InputError("A recording has no events to export: its own file holds every step.")
    return monte_carlo(trace, "Events are those of a Monte Carlo search, and this one is minimax.")


def events_jsonl(trace: Trace) -> bytes:
    rows = ({"version": VERSION, "phase": event.phase, **vars(event)} for event in trace.events())
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows).encode()


def nodes_csv(trace: AnyTrace) -> bytes:
    """A row for each node, parents first."""
    tree, nodes, depths = trace.nodes, busiest_nodes(trace, None), {-1: -1}
    names, rows = names_of(trace, nodes), []
    for node in nodes:
        parent, visits, reward = tree.parent[node], tree.visits[node], tree.reward[node]
        depths[node] = depths[parent] + 1
        row = {
            "node": node,
            "parent": None if node == ROOT else parent,
            "depth": depths[node],
            "move": None if node == ROOT else names[node],
            "player": trace.state.players[tree.mover[node]],
            "added": tree.born[node],
            "visits": visits,
            "reward": reward,
            "mean": reward / visits if visits else None,
        }
        rows.append(row | trace.node_facts(node))
    text = csv_text(rows, "\r\n")
    return text.encode("ascii" if text.isascii() else "utf-8-sig")  # Excel needs the mark

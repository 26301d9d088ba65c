"""A search for study: its events as JSON Lines, and its nodes as CSV."""

import csv
import io
import json
import math

from games.support.validation import InputError
from mcts.minimax import MinimaxTrace
from mcts.trace.node import verdict
from mcts.trace.trace import Trace
from mcts.tree import NEVER, ROOT
from visuals.export.dot import busiest_nodes, names_of
from visuals.player.payload import AnyTrace

VERSION = 1
FORMULA = ("=", "+", "-", "@", "\t", "\r")  # a spreadsheet would run a cell that starts so


def with_events(trace: AnyTrace) -> Trace:
    if not isinstance(trace, Trace):
        raise InputError("Events are those of a Monte Carlo search, and this one is minimax.")
    return trace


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
            "move": None if node == ROOT else as_text(names[node]),
            "player": as_text(trace.state.players[tree.mover[node]]),
            "added": tree.born[node],
            "visits": visits,
            "reward": reward,
            "mean": reward / visits if visits else None,
        }
        rows.append(row | particulars(trace, node))
    file = io.StringIO()
    writer = csv.DictWriter(file, list(rows[0]))
    writer.writeheader()
    writer.writerows(rows)
    text = file.getvalue()
    return text.encode("ascii" if text.isascii() else "utf-8-sig")  # Excel needs the mark


def particulars(trace: AnyTrace, node: int) -> dict[str, object]:
    tree = trace.nodes
    if isinstance(trace, MinimaxTrace):
        value = None if trace.closed[node] == NEVER else float(trace.value[node])
        alpha, beta = (
            b if math.isfinite(b) else None for b in (trace.alpha[node], trace.beta[node])
        )
        return {"value": value, "alpha": alpha, "beta": beta}
    optional = {name: getattr(tree, name) for name in ("prior", "amaf_visits", "amaf_reward")}
    kept = {name: column[node] for name, column in optional.items() if len(column)}
    return {"proven": verdict(tree.proof[node], tree.mover[node]), **kept}


def as_text(text: str) -> str:
    return f"'{text}" if text.startswith(FORMULA) else text

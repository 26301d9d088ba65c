"""The charts of sizes, proofs and the tactic."""

from typing import Any

import plotly.graph_objects as go

from explainer.labs.charts import LOG_AXIS, SHARE_AXIS, curves, finished, reach
from explainer.labs.intervals import Estimate
from explainer.labs.lab import Row
from visuals.charts.search import SERIES


def bars(name: str, index: int, labels: list[str], sizes: list[Any], **more: Any) -> go.Bar:
    """Level bars, plain for index 0 and striped for 1. Estimates get whiskers."""
    if sizes and isinstance(sizes[0], Estimate):
        above = [reach(size)[1] - size.value for size in sizes]
        more["error_x"] = {"array": [length or None for length in above], "width": 4}
        sizes = [size.value for size in sizes]
    stripes = {"shape": "/" * index, "fillmode": "overlay", "fgcolor": "black", "solidity": 0.15}
    marker = {"color": SERIES[index], "pattern": stripes}
    return go.Bar(y=labels, x=sizes, name=name, orientation="h", marker=marker, **more)


def size_chart(rows: list[Row]) -> go.Figure:
    games = [row["game"] for row in rows]
    titles = {"quoted_log10_tree": "quoted", "log10_tree": "measured in random play"}
    traces = [
        bars(title, i, games, [row[name] for row in rows])
        for i, (name, title) in enumerate(titles.items())
    ]
    return finished(traces, "Digits in the size of the tree", "", yaxis={"autorange": "reversed"})


def proof_chart(rows: list[Row], column: str, title: str) -> go.Figure:
    traces = []
    for shortcuts in (False, True):
        chosen = [row for row in rows if row["shortcuts"] == shortcuts]
        labels = [row["method"].replace(", ", ",<br>") for row in chosen]
        notes = ["unfinished" if row["unfinished"] else "" for row in chosen]
        name, sizes = "with shortcuts" if shortcuts else "plain", [row[column] for row in chosen]
        white = {"insidetextfont": {"color": "white"}, "constraintext": "none"}
        traces.append(bars(name, shortcuts, labels, sizes, text=notes, **white))
    axis = LOG_AXIS | {"tickformat": "~s"}
    return finished(traces, f"{title} (log scale)", "", xaxis=axis, yaxis={"autorange": "reversed"})


def tactic_chart(rows: list[Row]) -> go.Figure:
    named: dict[str, list[tuple[Any, Estimate, object]]] = {}
    for row in rows:
        named.setdefault(row["method"], []).append((row["evaluations"], row["finds_it"], None))
    across = "Positions evaluated, or rollouts"
    figure = finished(curves(named), across, "Finds the tactic", xaxis=LOG_AXIS, yaxis=SHARE_AXIS)
    return figure.update_traces(line={"shape": "hv"}, selector={"name": "alpha-beta"})

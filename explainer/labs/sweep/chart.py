"""The sweep's charts."""

from collections.abc import Callable
from typing import Any

import plotly.graph_objects as go

from explainer.labs.charts import LOG_AXIS, SHARE_AXIS, Curve, curves, finished
from explainer.labs.intervals import Estimate
from explainer.labs.lab import Row, Values
from explainer.labs.sweep import experiment as sweep
from games.support.plurals import counted
from games.support.validation import write

FOUND = "Runs that find a best move"


def sweep_curves(rows: list[Row], x: str, y: str, name: Callable[[Row], str]) -> dict[str, Curve]:
    """Rows with the same name make a curve, and those with none are left out."""
    named: dict[str, list[tuple[Any, Estimate, object]]] = {}
    for row in sorted(rows, key=lambda row: row[x]):
        if label := name(row):
            place = write(row[x]) if x == "c" else row[x]
            named.setdefault(label, []).append((place, row[y], point_id(row, y)))
    order = dict.fromkeys(filter(None, map(name, rows)))
    return {label: named[label] for label in order}


def point_id(row: Row, column: str) -> str:
    return f"{row['c']} {row['rollout']} {row['iterations']} {column}"


def sweep_charts(question: str, values: Values, rows: list[Row]) -> list[go.Figure]:
    def variant(row: Row) -> str:
        return sweep.variant(row, values)

    def budget(row: Row) -> str:
        shown = sweep.budgets_of(values["iterations"])[::-3][:3]
        policy = f", {row['rollout']}" if len(values["rollout"]) > 1 else ""
        return (
            counted(row["iterations"], "iteration") + policy if row["iterations"] in shown else ""
        )

    def chart(x: str, y: str, name: Callable[[Row], str]) -> go.Figure:
        across = {"c": "c", "iterations": "Iterations", "milliseconds": "Milliseconds"}[x]
        up = {"depth": "Depth of the tree", "width": "Nodes on its widest level"}.get(y, FOUND)
        return finished(
            curves(sweep_curves(rows, x, y, name)),
            across,
            up,
            xaxis={"type": "category"} if x == "c" else LOG_AXIS,
            yaxis=SHARE_AXIS if up == FOUND else {"rangemode": "tozero"},
        ).update_layout(showlegend=True)

    by_budget = chart("iterations", "most_visits", variant)
    along = ("c", budget) if len(values["c"]) > 1 else ("iterations", variant)
    shape = [chart(along[0], column, along[1]) for column in ("depth", "width")]
    if question == "rollouts":
        return [by_budget, chart("milliseconds", "most_visits", variant), *shape]
    if question == "final":
        both = {
            f"{column.replace('_', ' ')}, {label}": curve
            for column in sweep.FINALS.values()
            for label, curve in sweep_curves(rows, "iterations", column, variant).items()
        }
        return [finished(curves(both), "Iterations", FOUND, xaxis=LOG_AXIS, yaxis=SHARE_AXIS)]
    return [chart("c", "most_visits", budget), by_budget, *shape]

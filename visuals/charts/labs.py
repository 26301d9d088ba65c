"""The labs' charts, drawn from their tables. Bands and whiskers are 95% intervals."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import plotly.graph_objects as go
from plotly.colors import hex_to_rgb

from mcts.experiments import bandit, p_game, sweep
from mcts.experiments.intervals import Estimate
from mcts.experiments.lab import Row, Values
from visuals.charts.search import SERIES, line_style, styled
from visuals.theme import PALETTES

HEIGHT = 385
FOUND = "Runs that find a best move"
SYMBOLS = ("circle", "square", "diamond", "triangle-up", "x")
SHARE_AXIS = {"tickformat": ".0%", "range": [-0.03, 1.03]}
ROUND_NUMBERS = [step * 10.0**power for power in range(-3, 10) for step in (1, 3)]
LOG_AXIS = {"type": "log", "tickvals": ROUND_NUMBERS, "tickformat": ",~r"}

Curve = Sequence[tuple[Any, Estimate, object]]  # x, y, and what a click on the point reports


def finished(traces: list[Any], x: str, y: str, **axes: Mapping[str, object]) -> go.Figure:
    legend = {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom", "traceorder": "normal"}
    figure = styled(traces, x, y, HEIGHT)
    return figure.update_layout(legend=legend, dragmode=False, **axes)


def reach(estimate: Estimate) -> tuple[float, float]:
    value, low, high = estimate
    return (value, value) if low is None or high is None else (low, high)


def curves(named: Mapping[str, Curve], markers: bool = True, shape: str = "linear") -> list[Any]:
    """A line with its band for each curve."""
    bands, lines = [], []
    for i, (name, curve) in enumerate(named.items()):
        xs, ys, clicks = zip(*curve, strict=True)
        lows, highs = zip(*map(reach, ys), strict=True)
        wash = "rgba({}, {}, {}, 0.13)".format(*hex_to_rgb(SERIES[i % len(SERIES)]))
        edge = {"x": xs, "mode": "lines", "line": {"width": 0}, "hoverinfo": "skip"}
        shared = {"legendgroup": name, "showlegend": False}
        bands += [
            go.Scatter(y=lows, **edge, **shared),
            go.Scatter(y=highs, fill="tonexty", fillcolor=wash, **edge, **shared),
        ]
        lines.append(
            go.Scatter(
                x=xs,
                y=[y.value for y in ys],
                name=name,
                legendgroup=name,
                mode="lines+markers" if markers else "lines",
                line=line_style(i) | {"shape": shape},
                marker={"size": 10, "symbol": SYMBOLS[i % len(SYMBOLS)]},
                unselected={"marker": {"opacity": 1}},
                customdata=[[click] for click in clicks],
            )
        )
    return bands + lines


def sweep_curves(rows: list[Row], x: str, y: str, name: Callable[[Row], str]) -> dict[str, Curve]:
    """Rows with the same name make a curve, and those with none are left out."""
    named: dict[str, list[tuple[Any, Estimate, object]]] = {}
    for row in sorted(rows, key=lambda row: row[x]):
        if label := name(row):
            place = f"{row[x]:g}" if x == "c" else row[x]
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
        return f"{row['iterations']:,} iterations{policy}" if row["iterations"] in shown else ""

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


def columns_as_curves(rows: list[Row], x: str, titles: Mapping[str, str]) -> dict[str, Curve]:
    return {title: [(row[x], row[name], None) for row in rows] for name, title in titles.items()}


def regret_chart(rows: list[Row]) -> go.Figure:
    lines = curves(columns_as_curves(rows, "pulls", bandit.STRATEGIES), markers=False)
    return finished(lines, "Pulls", "Regret: expected payout lost")


def bounds_chart(chances: Sequence[float], pull: bandit.Pull, theme: str) -> go.Figure:
    """Each machine's mean with its bonus on top, which makes its upper confidence bound."""
    colours, (means, bonuses) = PALETTES[theme], zip(*pull.terms, strict=True)
    bounds = [mean + bonus for mean, bonus in pull.terms]
    top = 1.15 * max([1.0, *filter(math.isfinite, bounds)])
    names = [
        f"{'▶ ' * (m == pull.machine)}{m + 1}<br>{pull.wins[m]}/{pull.pulls[m]}"
        for m in range(len(chances))
    ]
    traces = [
        go.Bar(x=names, y=means, name="mean", marker={"color": colours["exploit"]}),
        go.Bar(
            x=names,
            y=[min(bonus, top) for bonus in bonuses],
            name="bonus",
            marker={"color": colours["explore"], "pattern": {"shape": "/", "solidity": 0.9}},
            text=[f"{bound:.3f}" if math.isfinite(bound) else "∞" for bound in bounds],
            textposition="outside",
            constraintext="none",
            hoverinfo="text",
        ),
        go.Scatter(
            x=names,
            y=chances,
            name="true chance",
            mode="markers",
            marker={"symbol": "diamond", "size": 16, "color": colours["ink"]}
            | {"line": {"color": colours["paper"], "width": 2}},
        ),
    ]
    axes: dict[str, Any] = {"xaxis": {"type": "category"}, "yaxis": {"range": [0, 1.12 * top]}}
    figure = finished(traces, "Machine, with wins/pulls", "Upper confidence bound", **axes)
    return figure.update_layout(barmode="stack", height=HEIGHT - 60)


def score_chart(rows: list[Row]) -> go.Figure:
    curve = [(played, row["score_of_a"], None) for played, row in enumerate(rows, 1)]
    lines = curves({"A's score": curve}, markers=len(rows) == 1)
    whole_games = {"dtick": 1} if len(rows) < 10 else {}
    figure = finished(
        lines, "Games played", "A's score so far", xaxis=whole_games, yaxis=SHARE_AXIS
    )
    return figure.update_layout(showlegend=False).add_hline(0.5, line={"color": SERIES[4]})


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


def failure_chart(rows: list[Row], runs: int) -> go.Figure:
    """Log–log. A rate of 0 has no logarithm, so it is drawn on a floor below any other rate."""
    lowest = math.floor(math.log10(0.5 / runs))
    floor = 10.0**lowest

    def raised(rate: Estimate) -> Estimate:
        return Estimate(max(rate.value, floor), *(max(end, floor) for end in reach(rate)))

    named = {
        title: [(row["evaluations"], raised(row[name]), None) for row in rows]
        for name, title in p_game.ALGORITHMS.items()
    }
    ticks = [10.0**power for power in range(lowest, 1)]
    axis = {
        "type": "log",
        "range": [lowest - 0.1, 0.05],
        "tickvals": ticks,
        "ticktext": ["none", *(f"{100 * tick:g}%" for tick in ticks[1:])],
    }
    figure = finished(curves(named), "Leaf evaluations", "Failure rate", xaxis=LOG_AXIS, yaxis=axis)
    for name, title in p_game.ALGORITHMS.items():
        true_rates = [row[name].written(".2%") for row in rows]
        figure.update_traces(text=true_rates, hoverinfo="x+text+name", selector={"name": title})
    return figure

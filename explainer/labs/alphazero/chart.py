"""plotly charts of a network as it learns."""

from collections.abc import Sequence

import plotly.graph_objects as go

from explainer.labs.alphazero.demonstration import ROUNDS, Figures, SearchScore
from visuals.charts.search import line_style, styled

HEIGHT = 215
NO_POINTS = (None,)  # unlike an empty line, this has its place in the legend


def by_round(lines: list[go.Scatter], y: str) -> go.Figure:
    """The axis spans the whole run from the start, so that the curves visibly grow."""
    figure = styled(lines, "Round", y, HEIGHT)
    figure.update_xaxes(range=[-1, ROUNDS + 1], dtick=10, zeroline=False)
    return figure.update_layout(showlegend=True, margin={"t": 10})


def score_chart(rounds: Sequence[Figures], searches: Sequence[SearchScore]) -> go.Figure:
    alone = go.Scatter(
        x=[each.rounds for each in rounds],
        y=[each.alone for each in rounds],
        name="System 1: alone",
        mode="lines" if len(rounds) > 1 else "markers",
        line=line_style(0),
        marker={"size": 10},
    )
    diamonds = ["diamond-open" if each.estimated else "diamond" for each in searches]
    searched = go.Scatter(
        x=[each.rounds for each in searches] or NO_POINTS,
        y=[each.score for each in searches] or NO_POINTS,
        name="System 2: with search",
        mode="lines+markers",
        line=line_style(1),
        marker={"size": 12, "symbol": diamonds or "diamond"},
    )
    figure = by_round([alone, searched], "Optimal moves")
    lowest = min(0.5, *(each.alone - 0.02 for each in rounds))
    figure.update_yaxes(range=[lowest, 1.02], tickformat=".0%", hoverformat=".2%")
    return figure.update_layout(legend={"x": 1, "xanchor": "right", "y": 0.03})


def loss_chart(rounds: Sequence[Figures]) -> go.Figure:
    losses = {each.rounds: each.losses for each in rounds if each.losses}
    lines = [
        go.Scatter(
            x=list(losses) or NO_POINTS,
            y=[pair[head] for pair in losses.values()] or NO_POINTS,
            name=name,
            mode="lines",
            line=line_style(2 + head),
        )
        for head, name in enumerate(("Policy", "Value"))
    ]
    figure = by_round(lines, "Loss")
    highest = max([1.4, *(1.05 * max(pair) for pair in losses.values())])
    figure.update_yaxes(range=[-0.03, highest], hoverformat=".3f", zeroline=False)
    return figure.update_layout(legend={"x": 1, "xanchor": "right", "y": 1})

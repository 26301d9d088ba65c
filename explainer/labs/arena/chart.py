"""The chart of a match."""

import plotly.graph_objects as go

from explainer.labs.charts import SHARE_AXIS, curves, finished
from explainer.labs.lab import Row
from visuals.charts.search import SERIES


def score_chart(rows: list[Row]) -> go.Figure:
    curve = [(played, row["score_of_a"], None) for played, row in enumerate(rows, 1)]
    lines = curves({"A's score": curve}, markers=len(rows) == 1)
    whole_games = {"dtick": 1} if len(rows) < 10 else {}
    figure = finished(
        lines, "Games played", "A's score so far", xaxis=whole_games, yaxis=SHARE_AXIS
    )
    return figure.update_layout(showlegend=False).add_hline(0.5, line={"color": SERIES[4]})

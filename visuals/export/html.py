"""The player as one HTML file, with everything that it would have asked Python for."""

import gzip
from base64 import b64encode
from collections.abc import Sequence
from html import escape
from itertools import chain, zip_longest
from typing import Any

from games.state import State
from mcts.trace.any_trace import AnyTrace
from visuals.player import bundle
from visuals.player.details import Details, all_details, outwards
from visuals.player.payload import SMALL_BOARD, describe
from visuals.player.wire import pack
from visuals.theme import PALETTES

EFFORT = 300_000  # for one page: this many moves on a small board take seconds to describe
POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:"


def page(title: str, messages: Sequence[dict[str, Any]]) -> str:
    """`messages` are what player/js/hosts/offline.js calls Prepared."""
    # Base64 has no "<", so no caption or name can end the script.
    data = b64encode(gzip.compress(pack(messages), 6, mtime=0)).decode()
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{escape(title)}</title>
<style>
{bundle.stylesheet()}
body {{ margin: 0; background: {PALETTES["light"]["paper"]}; }}
@media (prefers-color-scheme: dark) {{ body {{ background: {PALETTES["dark"]["paper"]}; }} }}
.player {{ --outside: 0px; }}
</style>
</head>
<body>
<noscript>The player needs JavaScript.</noscript>
{bundle.source("player.html")}
<script>
{bundle.script("offline")}
host.unzip("{data}").then((searches) => host.start(document.querySelector(".player"), searches));
</script>
</body>
</html>
"""


def lone_page(trace: AnyTrace, at: int) -> str:
    """For a trace that came with no link, and so with no other values of c."""
    side = {"key": "", "trace": describe(trace), "details": details_for(trace, [range(at, at + 1)])}
    message = {"reply": None, "revision": 0, "jump": 0, "error": "", "limit": 0}
    c = getattr(trace.settings, "c", 0)
    shown = {"link": {}, "view": {"at": str(at)}, "sides": [side], "family": "", "c": c}
    return page("MCTS Explainer", [message | shown])


def effort_of_move(state: State) -> int:
    """Names that depend on the position, as in chess, are the slowest part."""
    return (1 + len(state.cells()) // (2 * SMALL_BOARD)) * (
        1 if type(state).name is State.name else 8
    )


def details_for(trace: AnyTrace, spans: Sequence[range], effort: int = EFFORT) -> dict[str, Any]:
    """Every board, if `effort` allows. Otherwise those of `spans`, then their neighbours."""
    moves = effort // effort_of_move(trace.state)
    if len(trace.log.plies) + trace.iterations <= moves:
        return all_details(trace)
    details, last = Details(trace), trace.iterations
    around = [outwards(min(span.start, last), 3 * last) for span in spans]
    within = [[min(iteration, last) for iteration in span] for span in spans]
    turns = chain(zip_longest(*within, fillvalue=0), zip(*around, strict=True))
    for iterations in turns:  # one from each span, so that none goes without
        for iteration in iterations:
            if 1 <= iteration <= last and iteration not in details.rollouts:
                known = len(details.nodes)
                details.add_iteration(iteration)
                moves -= 1 + len(details.rollouts[iteration]) + len(details.nodes) - known
        if moves <= 0:
            break
    return details.message()

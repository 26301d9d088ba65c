"""Search a position and print each move's visits and reward."""

import json
from argparse import ArgumentParser, Namespace
from typing import Any

from explainer.commands.options import add_search_options, link_from
from explainer.compute.searches import trace_of


def configure(parser: ArgumentParser) -> None:
    add_search_options(parser)
    parser.add_argument("--json", action="store_true", help="print JSON in place of a table")


def run(arguments: Namespace) -> None:
    link = link_from(arguments)
    state, summary = link.line.state, trace_of(link).summary()
    print(json.dumps(summary) if arguments.json else table(summary, state.players[state.player]))


def table(summary: dict[str, Any], player: str) -> str:
    if not summary["moves"]:
        return f"The game is over: a {summary['proven']} for {player}."
    moves = [with_mean(move) for move in summary["moves"]]
    names = [name for name in moves[0] if any(move[name] is not None for move in moves)]
    rows = [names, *([cell(move[name]) for name in names] for move in moves)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.rjust, row, widths)).rstrip() for row in rows]
    proof = f", a proven {summary['proven']}" if summary["proven"] else ""
    best = summary["best_move"] or "not known yet"
    verdict = f"Best move for {player} after {summary['iterations']:,} iterations: {best}{proof}."
    return "\n".join([*lines, "", verdict])


def with_mean(move: dict[str, Any]) -> dict[str, Any]:
    if move.get("reward") is None:
        return move
    return move | {"mean": f"{move['reward'] / move['visits']:.3f}" if move["visits"] else None}


def cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.3f}".rstrip("0").rstrip(".")
    return "" if value is None else str(value)

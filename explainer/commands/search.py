"""Search a position and print each move's visits and reward."""

import json
from argparse import ArgumentParser, Namespace
from typing import Any

from explainer.commands import terminal
from explainer.commands.options import add_search_options, link_from
from explainer.searches import trace_of
from games.custom.outline.states import MinimaxTree
from games.state import State
from games.support.validation import write
from mcts.decoding import comparison
from mcts.trace.trace import Trace

Row = dict[str, Any]


def configure(parser: ArgumentParser) -> None:
    add_search_options(parser)
    parser.add_argument("--json", action="store_true", help="print JSON in place of a table")


def run(arguments: Namespace) -> None:
    link = link_from(arguments)
    with terminal.progress("Searching") as line:
        trace = trace_of(link, report=line.report)
    print(json.dumps(trace.summary()) if arguments.json else report(trace.summary(), trace.state))
    if not arguments.json and isinstance(trace, Trace) and (baselines := comparison(trace)):
        print(f"\n{baselines}")


def report(summary: Row, state: State) -> str:
    if not summary["moves"]:
        if state.has_one_player:
            return "The episode is over."
        return f"The game is over: a {summary['proven']} for {state.players[state.player]}."
    if isinstance(state, MinimaxTree):
        rows, last = [typed_row(m, state) for m in summary["moves"]], typed_verdict(summary, state)
    elif state.is_chance():
        rows = [outcome_row(move, state) for move in summary["moves"]]
        last = chance_verdict(summary, state)
    else:
        rows, last = [move_row(move, state) for move in summary["moves"]], verdict(summary, state)
    return f"{table(rows)}\n\n{last}"


def table(rows: list[Row]) -> str:
    """Without the columns that are empty."""
    names = [name for name in rows[0] if any(row[name] is not None for row in rows)]
    return terminal.table([names, *([cell(row[name]) for name in names] for row in rows)])


def cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:z.3f}".rstrip("0").rstrip(".")
    return "" if value is None else str(value)


def amount(value: float, state: State) -> str:
    """One player's returns can be on any scale, so small ones keep three digits that count."""
    return f"{value:#.3g}" if state.has_one_player and 0 < abs(value) < 0.1 else f"{value:z.3f}"


def move_row(move: Row, state: State) -> Row:
    total, visits = move["reward"], move["visits"]
    return move | {
        "reward": amount(total, state) if state.has_one_player and 0 < abs(total) < 0.1 else total,
        "mean": amount(total / visits, state) if visits else None,
    }


def outcome_row(move: Row, state: State) -> Row:
    row = move_row(move, state)
    name = row.pop("move")
    return {"outcome": name, "probability": f"{state.probability(state.parse(name)):.3g}", **row}


def typed_row(move: Row, state: State) -> Row:
    value = write(move["value"]) if move["value"] is not None else None
    return {
        "move": move["move"],
        "leaves": move["visits"],
        "value": f"{'≤≥'[state.player]} {value}" if move["at_most"] else value,
    }


def verdict(summary: Row, state: State) -> str:
    whom = "" if state.has_one_player else f" for {state.players[state.player]}"
    proof = f", a proven {summary['proven']}" if summary["proven"] else ""
    best = summary["best_move"] or "not known yet"
    return f"Best move{whom} after {summary['iterations']:,} iterations: {best}{proof}."


def chance_verdict(summary: Row, state: State) -> str:
    total, visits = (sum(move[name] for move in summary["moves"]) for name in ("reward", "visits"))
    line = "Chance moves next, so there is no move to choose."
    if not visits:
        return line
    what = "return" if state.has_one_player else f"reward for {state.players[state.player]}"
    mean = amount(total / visits, state)
    return f"{line} The mean {what} after {summary['iterations']:,} iterations is {mean}."


def typed_verdict(summary: Row, state: State) -> str:
    leaves = f"{summary['iterations']:,} {'leaf' if summary['iterations'] == 1 else 'leaves'}"
    best = f"Best move for {state.players[state.player]} after {leaves}: "
    best += f"{summary['best_move'] or 'not known yet'}."
    line = "Chance moves next, so there is no move to choose." if state.is_chance() else best
    return f"{line} The root is worth {write(summary['value'])}." if summary["finished"] else line

"""The traces of a web page, and their boards. Each is stored once, however often it comes up."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from itertools import chain, zip_longest
from typing import Any, NamedTuple

from games.state import State
from mcts.slices import finish
from mcts.trace.any_trace import AnyTrace
from mcts.twins import find_twins
from visuals.export.progress import Report, reported, silent
from visuals.player.details import Details, all_details, outwards
from visuals.player.payload import SMALL_BOARD
from visuals.player.wire import pack

EFFORT = 300_000  # for one page: this many moves on a small board take seconds to describe
MOST_SHARES = 40  # of that effort, so that no trace's share is too small
MOST_EFFORT = 2 * EFFORT  # even so, for a page of hundreds of large searches


class Recording(NamedTuple):
    number: int
    trace: AnyTrace
    description: dict[str, Any]
    spans: list[range]  # the iterations that must have their boards


class Recordings:
    """Nearby values of c often make all the same choices, and so differ only in their settings."""

    def __init__(self) -> None:
        self.held: dict[bytes, Recording] = {}

    def add(
        self, trace: AnyTrace, description: dict[str, Any], spans: Iterable[range]
    ) -> dict[str, Any]:
        """Store a trace. Returns what a search keeps of it: its number, and its own settings."""
        shared = description | {"periods": None}
        content = sha256(pack([shared, trace.log.plies])).digest()
        recording = self.held.setdefault(content, Recording(len(self.held), trace, shared, []))
        recording.spans.extend([span for span in spans if span not in recording.spans])
        return {"recording": recording.number, "periods": description.get("periods")}

    def message(self, report: Report = silent) -> list[dict[str, Any]]:
        effort = share_of_effort([recording.trace for recording in self.held.values()])
        return [
            {
                "trace": description,
                "details": details_for(trace, spans, effort) | twins(trace, effort),
            }
            for _, trace, description, spans in reported(list(self.held.values()), report)
        ]


def share_of_effort(traces: Sequence[AnyTrace]) -> int:
    needs = [effort_of_move(t.state) * (len(t.log.plies) + t.iterations) for t in traces]
    share = EFFORT // min(len(traces), MOST_SHARES)
    while sum(min(need, share) for need in needs) > MOST_EFFORT:
        share = share * 9 // 10
    return share


def effort_of_move(state: State) -> int:
    """Names that depend on the position, as in chess, are the slowest part."""
    return (1 + len(state.cells()) // (2 * SMALL_BOARD)) * (
        1 if type(state).name is State.name else 8
    )


def twins(trace: AnyTrace, effort: int) -> dict[str, Any]:
    is_cheap = trace.iterations * effort_of_move(trace.state) <= effort
    return {"twins": finish(find_twins(trace))} if is_cheap else {}


def details_for(trace: AnyTrace, spans: Sequence[range], effort: int) -> dict[str, Any]:
    """Every board, if `effort` allows. Otherwise those of the answer, `spans`, and near them."""
    moves = effort // effort_of_move(trace.state)
    if len(trace.log.plies) + trace.iterations <= moves:
        return all_details(trace)
    details, last = Details(trace), trace.iterations
    details.add_most_visited_lines()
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

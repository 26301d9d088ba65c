"""From whatever `show` is given to a trace, and the moment at which it opens."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from games.support.validation import InputError, Whole, quote
from mcts.runner import limits
from mcts.trace.any_trace import AnyTrace
from recordings.files import MOST_BYTES, read_run
from recordings.files.nodes import read_nodes
from recordings.files.recording import read_header
from recordings.recorder import Reader
from recordings.trace import RecordedTrace, trace_of_run
from visuals.player.recorded import opening_view


def trace_and_view(
    given: object, at: int | None, header: dict[str, Any], functions: Mapping[str, Reader | None]
) -> tuple[AnyTrace, dict[str, str]]:
    trace = trace_of(given, header, functions)
    if at is None and isinstance(trace, RecordedTrace):
        return trace, opening_view(trace)
    Whole(0, limits.APP.iterations).read("The iterations of a trace to show", trace.iterations)
    at = Whole(1, max(trace.iterations, 1)).read("at", 1 if at is None else at)
    return trace, {"at": str(at)}


def notes_on(trace: AnyTrace) -> list[str]:
    """The report on someone's own tree, for where the player does not show."""
    if not isinstance(trace, RecordedTrace):
        return []
    report = trace.report
    mistakes = [f"Mistake: {finding.message}" for finding in report.findings]
    notes = [note for note in trace.run.notes if note != report.error]
    rest = *report.warnings, *notes, *report.conventions.sentences, *report.unchecked
    return [report.headline, *mistakes, *rest]


def trace_of(
    given: object, header: dict[str, Any], functions: Mapping[str, Reader | None]
) -> AnyTrace:
    is_file = isinstance(given, str | bytes | Path) and not functions["children"]
    if isinstance(given, AnyTrace):
        if unused := [name for name, value in {**header, **functions}.items() if value]:
            raise InputError(f"{unused[0]} is for a tree of your own nodes, and this is a trace.")
        return given
    named = read_header({"version": 1, **header})
    if not is_file:
        try:
            run = read_nodes(given, named, **functions)
        except InputError as error:
            raise InputError(f"show needs a trace, or a tree's root. {error}") from error.__cause__
        return trace_of_run(run)
    if unused := [name for name, value in functions.items() if value]:
        raise InputError(f"{unused[0]} is for nodes. Pass nested JSON as json.loads gives it.")
    run = read_run(contents_of(given))
    told = {name for name, value in header.items() if value}
    told |= {"position", "options"} if named.game else set()
    known = {name: getattr(named, name) for name in told}
    return trace_of_run(replace(run, header=replace(run.header, **known)))


def contents_of(given: Any) -> bytes | str:
    """JSON as it is, and any other text as a file's path."""
    if isinstance(given, bytes) or (isinstance(given, str) and "{" in given[:20]):
        return given
    try:
        with Path(given).open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read {quote(str(given))}: {error.strerror}.") from None

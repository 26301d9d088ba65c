"""Marking submissions side by side, each in a process of its own."""

from collections.abc import Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor, wait
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from typing import Any

from explainer.grading import limits
from explainer.grading.marks import Mark, Result, failed
from explainer.grading.process import Process
from explainer.grading.submission import Submission
from explainer.homework import FUNCTIONS
from explainer.homework.marking import CHECKS, GUARD, UNLOADABLE
from explainer.server.queues import CORES
from games.support.validation import InputError

STARTING, LOADING, TESTING = range(3)  # how many reports a process has made by then
ENDED = "Python itself ended or crashed{where} (exit code {code})."
STOPPED = "It was stopped{where}, at the limit of {limit}."
HINTS = {
    ENDED: "Hand back a value with return. Does anything end the process, or recurse without end?",
    STOPPED: "Does something wait, grow or go on without end? A right function needs very little.",
}


def mark_all(submissions: list[Submission], report: Callable[[float], None]) -> list[Result]:
    """`report` gets the share that is done. No process is left, however this ends."""
    pool, stop = ThreadPoolExecutor(CORES), Event()
    try:
        futures = [pool.submit(mark, each, stop) for each in submissions]
        while waiting := wait(futures, limits.LOOK).not_done:
            report(1 - len(waiting) / len(futures))
        return [future.result() for future in futures]
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)


def mark(submission: Submission, stop: Event) -> Result:
    if submission.source is None:
        why = f"Nothing was marked. {submission.note}"
        return Result(submission, {name: failed(name, why) for name in FUNCTIONS})
    marks: dict[str, Mark] = {}
    while len(marks) < len(FUNCTIONS):
        # Those that have passed are run again, since the later tests build on them.
        functions = [name for name in CHECKS if name not in marks or marks[name].passed]
        with (
            TemporaryDirectory(prefix="mcts-grade-", ignore_cleanup_errors=True) as folder,
            closing(Process(Path(folder), submission.source, functions)) as process,
        ):
            marks |= marks_from(process, functions, stop)
    return Result(submission, {name: marks[name] for name in FUNCTIONS})


def marks_from(process: Process, functions: list[str], stop: Event) -> dict[str, Mark]:
    """Up to the function in which the process ends or is stopped."""
    reports, limit = watch(process, TESTING + len(functions), stop)
    marks = {name: Mark(*facts) for name, facts in zip(functions, reports[TESTING:], strict=False)}
    if len(marks) == len(functions):
        return marks
    line, event = process.last_line(), STOPPED if limit else ENDED
    where = f" in line {line}" if line else ""
    what = event.format(where=where, limit=limit, code=process.popen.returncode)
    if len(reports) == STARTING:  # none of the student's code has run
        *_, cause = what, *process.last_words().splitlines()
        raise InputError(f"The process that marks could not start. {what if limit else cause}")
    if len(reports) == LOADING:
        why = f"{UNLOADABLE} {what}\nHint: {GUARD}"
        return {name: failed(name, why, line) for name in functions}
    name = functions[len(marks)]
    return marks | {name: failed(name, f"{what}\nHint: {HINTS[event]}", line)}


def watch(process: Process, expected: int, stop: Event) -> tuple[list[Any], str]:
    """The reports until the process is done, ends or passes a limit, and that limit."""
    meters = [limits.Meter(limits.CLOCK_SECONDS), limits.Meter(limits.LOADING_SECONDS)]
    meters += [limits.Meter(limits.FUNCTION_SECONDS) for _ in range(TESTING, expected)]
    while not stop.wait(limits.LOOK):
        has_ended, reports = process.popen.poll() is not None, process.reports()
        if has_ended or len(reports) >= expected:
            return reports, ""
        if limit := meters[len(reports)].excess(process.family()):
            return reports, limit
    raise CancelledError

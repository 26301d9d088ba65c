"""Check a recording of your own MCTS, or its tree as nested JSON, for the usual mistakes.

The exit code is 0 for the all-clear, 1 for findings, a crash or too little checked, and 2 if the
file cannot be read.
"""

import json
import shlex
import textwrap
from argparse import ArgumentParser, Namespace
from pathlib import Path

from explainer.commands.files import read_file
from explainer.commands.terminal import progress
from explainer.link.recorded import unpack_saved
from games.support.plurals import counted
from mcts.trace.saved.file import naming
from recordings.check import check
from recordings.check.report import CLEAR, UNSURE, Report
from recordings.files import MOST_BYTES, read_run
from recordings.notation import printable
from recordings.positions import positions_of
from recordings.run import Run

VERSION = 1
WIDTH = 100


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a recording, or a tree as JSON")
    parser.add_argument("--json", action="store_true", help="print the report as JSON")


def run(arguments: Namespace) -> int:
    data = read_file(arguments.file, MOST_BYTES)
    with naming(str(arguments.file)), progress("Reading") as line:
        recorded = read_run(unpack_saved(data)[1])
        line.work = "Checking"
        report = check(recorded, positions_of(recorded))
    if arguments.json:
        print(json.dumps(as_json(recorded, report), indent=2))
    else:
        print(as_text(recorded, report, printable(str(arguments.file), 4096)))
    return 0 if report.verdict == CLEAR else 1


def as_json(recorded: Run, report: Report) -> dict[str, object]:
    findings = [
        {"kind": finding.kind, "iteration": finding.iteration, "message": finding.message}
        for finding in report.findings
    ]
    return {
        "version": VERSION,
        "verdict": report.verdict,
        "iterations": recorded.iterations,
        "nodes": len(recorded.parent),
        "notes": recorded.notes,
        "findings": findings,
        "warnings": report.warnings,
        "conventions": {**report.conventions.facts, "sentences": report.conventions.sentences},
        "unchecked": report.unchecked,
    }


def as_text(recorded: Run, report: Report, file: str) -> str:
    size = counted(len(recorded.parent), "node")
    size = f"{counted(recorded.iterations, 'iteration')}, {size}" if recorded.iterations else size
    lines = [f"{file}: {size}", *([report.error] if report.error else [])]
    for title, sentences in (
        ("Conventions", report.conventions.sentences),
        ("Not checked", report.unchecked[report.verdict == UNSURE :]),
        ("Notes", [note for note in recorded.notes if note != report.error]),
        ("Warnings", report.warnings),
    ):
        lines += ["", title, *map(item, sentences)] if sentences else []
    if report.verdict == UNSURE:
        lines += ["", report.headline, item(report.doubt)]
    if report.findings:
        lines += ["", counted(len(report.findings), "finding")]
    for kind, iteration, message, *_ in report.findings:
        when = f"Iteration {iteration:,}" if iteration else "In the tree"
        lines.append(item(f"{when} ({kind}): {message}"))
        at = f" --at {iteration}" if iteration else ""
        lines.append(f"    See it: mcts-explainer view {shlex.quote(file)}{at}")
    if report.error:
        lines += ["", f"Mend this first: {report.error}"]
    elif report.verdict == CLEAR:
        lines += ["", "No findings, but read the warnings." if report.warnings else "No findings."]
    return "\n".join(lines)


def item(text: str) -> str:
    return textwrap.fill(
        text, WIDTH, initial_indent="  - ", subsequent_indent="    ", break_on_hyphens=False
    )

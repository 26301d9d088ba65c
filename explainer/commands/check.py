"""Check a recording of your own MCTS, or its tree as nested JSON, for the usual mistakes.

The exit code is 0 without findings, 1 with findings, and 2 if the file cannot be read.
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
from recordings.check.report import Report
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
    return 1 if report.findings else 0


def as_json(recorded: Run, report: Report) -> dict[str, object]:
    findings = [
        {"kind": finding.kind, "iteration": finding.iteration, "message": finding.message}
        for finding in report.findings
    ]
    return {
        "version": VERSION,
        "iterations": recorded.iterations,
        "nodes": len(recorded.parent),
        "notes": recorded.notes,
        "findings": findings,
        "conventions": {**report.conventions.facts, "sentences": report.conventions.sentences},
        "unchecked": report.unchecked,
    }


def as_text(recorded: Run, report: Report, file: str) -> str:
    size = counted(len(recorded.parent), "node")
    size = f"{counted(recorded.iterations, 'iteration')}, {size}" if recorded.iterations else size
    lines = [f"{file}: {size}", "", "Conventions", *map(item, report.conventions.sentences)]
    if report.unchecked:
        lines += ["", "Not checked", *map(item, report.unchecked)]
    if recorded.notes:  # next to the verdict, because after a crash it means little
        lines += [
            "",
            "The recording is incomplete" if recorded.error else "Notes",
            *map(item, recorded.notes),
        ]
    lines += ["", counted(len(report.findings), "finding") if report.findings else "No findings."]
    for kind, iteration, message, *_ in report.findings:
        when = f"Iteration {iteration:,}" if iteration else "In the tree"
        lines.append(item(f"{when} ({kind}): {message}"))
        at = f" --at {iteration}" if iteration else ""
        lines.append(f"    See it: mcts-explainer view {shlex.quote(file)}{at}")
    return "\n".join(lines)


def item(text: str) -> str:
    return textwrap.fill(
        text, WIDTH, initial_indent="  - ", subsequent_indent="    ", break_on_hyphens=False
    )

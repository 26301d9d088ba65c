"""Run a lab on all cores, and print its table and its answer.

Each option is a parameter of the lab's link. `experiment NAME --help` lists a lab's questions.
"""

import json
import time
from argparse import ArgumentParser, Namespace
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from explainer.commands import terminal
from explainer.commands.files import read_record
from explainer.commands.options import (
    GAME_OPTIONS,
    add_plugin_option,
    flag,
    given_in,
    load_plugins,
)
from explainer.labs.alpha_beta import experiment as alpha_beta
from explainer.labs.arena import experiment as arena
from explainer.labs.bandit import experiment as bandit
from explainer.labs.compare import experiment as compare
from explainer.labs.intervals import Estimate
from explainer.labs.lab import Lab, Report, Row, Study
from explainer.labs.p_games import experiment as p_game
from explainer.labs.sweep import experiment as sweep
from explainer.server import queues
from games.support.validation import InputError, Whole, write
from mcts.plugins.files import named_in

LABS = {m.LAB.id: m.LAB for m in (compare, sweep, bandit, arena, alpha_beta, p_game)}
POLL = 0.1  # seconds


def configure(parser: ArgumentParser) -> None:
    names = parser.add_subparsers(required=True, metavar="NAME")
    for lab in LABS.values():
        own = names.add_parser(
            lab.id, help=lab.title, formatter_class=parser.formatter_class, allow_abbrev=False
        )
        own.set_defaults(lab=lab, file=None)
        add_parameters(own, lab)
        add_plugin_option(own)
        output = own.add_mutually_exclusive_group()
        output.add_argument("--json", action="store_true", help="print JSON")
        output.add_argument("--csv", action="store_true", help="print the table as CSV")
        own.add_argument("--workers", metavar="N", help="processes (default: one a core)")


def add_parameters(parser: ArgumentParser, lab: Lab) -> None:
    parser.description = "\n".join(f"{id:12}{e.question}" for id, e in lab.experiments.items())
    helps = {"question": f"one of those above (default: {next(iter(lab.experiments))})"}
    for experiment in lab.experiments.values():
        for name, option in experiment.parameters.items():
            helps.setdefault(name, f"{option.label} (default: {write(option.default) or 'none'})")
    if "game" in helps:
        helps |= dict.fromkeys(GAME_OPTIONS, "an option of the game")
        parser.add_argument("--file", type=Path, help="read the position from a file")
    for name, text in helps.items():
        parser.add_argument(flag(name), metavar="X", help=text)
    parser.set_defaults(parameters=list(helps))


def run(arguments: Namespace) -> None:
    given, plug_ins = given_in(arguments, arguments.parameters), load_plugins(arguments)
    if plug_ins and arguments.lab is arena.LAB and not named_in(repr(given)):
        given = {"a": plug_ins[0].id} | given
    if arguments.file:
        if "position" in given:
            raise InputError("Give --position or --file, not both.")
        record = read_record(arguments.file, {"game": given.get("game")})
        if record.fault:
            raise InputError(record.fault)
        given = {"game": record.game, "position": record.position, **record.options, **given}
    study = arguments.lab.read(given)
    for file in plug_ins:
        if file not in study.plug_ins:
            raise InputError(
                f"--plugin {file.path.name} has no effect until a player or a setting names it, "
                f"as in {next(iter(file.functions))}={file.id}."
            )
    workers = queues.CORES if arguments.workers is None else arguments.workers
    report = carry_out(study, Whole(1, 4 * queues.CORES).read("workers", workers))
    if arguments.json:
        print(json.dumps(study.json(report)))
    elif arguments.csv:
        print(report.csv(), end="")
    else:
        print(table(report.rows), report.answer, sep="\n\n")


def carry_out(study: Study, workers: int) -> Report:
    queue = replace(queues.LABS, workers=workers)
    with closing(queue), terminal.progress("Running the lab") as line:
        while not (progress := queue.watch("command", study.key(), study.tasks)).over:
            line.report(progress.share)
            time.sleep(POLL)
    report = None if progress.error else study.report(progress.results)
    if not report:
        raise InputError(progress.error)
    return report


def table(rows: list[Row]) -> str:
    """Intervals are in brackets. Seeds and move lists are left to --csv and --json."""
    names = [name for name in rows[0] if name != "moves" and not name.endswith("_seed")]
    return terminal.table([names, *([cell(row[name]) for name in names] for row in rows)])


def cell(value: object) -> str:
    if isinstance(value, Estimate):
        return value.written(
            ",.3f" if value.value <= 1 else ",.1f" if value.value < 1000 else ",.0f"
        )
    return f"{value:,.3f}".rstrip("0").rstrip(".") if isinstance(value, float) else write(value)

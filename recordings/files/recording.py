"""The recorder's JSON Lines, as docs/homework.md describes them: a header, then iterations."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from games.support.validation import (
    Choice,
    InputError,
    Switch,
    Text,
    Whole,
    quote,
    refusal,
    require_version,
)
from mcts.tree import ROOT
from recordings.files.builder import Builder, checked_move, printable
from recordings.files.objects import Line
from recordings.recorder import REWARD_OF, VERSION
from recordings.run import Header

FORMAT = "mcts-recording"
SHAPES = {
    "added": "a list of [id, parent's id, move]",
    "counts": "a list of [id, visits, reward]",
    "rollout": "a list of moves",
}
KEYS = {"iteration", "taken", *SHAPES}
MOST_WARNINGS = 10


def read_recording(lines: Iterator[Line], builder: Builder) -> Header:
    header, nodes = read_header(next(lines)), {0: ROOT}
    for line in lines:
        if line.keys() == {"warning"}:
            if len(builder.notes) == MOST_WARNINGS:
                raise InputError(f"A recording holds at most {MOST_WARNINGS} warnings.")
            builder.notes.append(one_line("warning", line["warning"], 500))
        elif line.keys() == {"played"}:
            builder.played = checked_move(line["played"])
        else:
            read_iteration(line, nodes, builder)
        if "taken" in line:
            header = replace(header, taken=read_taken(line["taken"]))
    return header


def read_iteration(line: Line, nodes: dict[Any, int], builder: Builder) -> None:
    if "format" in line:
        raise InputError("A second recording starts here. Give each search a file of its own.")
    if unknown := line.keys() - KEYS:
        raise InputError(f"{quote(min(unknown))} is not iteration, added, counts or rollout.")
    if (iteration := line.get("iteration")) == builder.iteration + 1:
        builder.next_iteration()
    elif iteration != 0 or builder.iteration:
        raise refusal("iteration", iteration, f"{builder.iteration + 1}, the next one")
    for name, shape in SHAPES.items():
        try:
            if (items := line.get(name)) is not None:
                read_items(name, items, nodes, builder)
        except KeyError as error:
            raise InputError(f"The node {quote(error.args[0])} was never added.") from None
        except InputError:
            raise
        except (TypeError, ValueError):
            raise InputError(f"{name} must be {shape}.") from None


def read_items(name: str, items: Any, nodes: dict[Any, int], builder: Builder) -> None:
    if not isinstance(items, list):
        raise TypeError
    if name == "added":
        for id, parent, move in items:
            node = builder.add(nodes[parent], move)
            if nodes.setdefault(id, node) != node:
                builder.repeats[node] = nodes[id]
    elif name == "counts":
        for id, visits, reward in items:
            builder.update(nodes[id], visits, reward)
    elif builder.iteration:
        builder.add_rollout(items)


def read_header(line: Line) -> Header:
    require_version("This is a recording", line.get("version"), VERSION)
    given = {name: value for name, value in line.items() if value is not None}
    if not isinstance(options := given.get("options", {}), dict):
        raise refusal("options", options, "an object")
    if not isinstance(attributes := given.get("attributes", []), list):
        raise refusal("attributes", attributes, "a list of names")
    values, reward_of = given.get("values", ""), given.get("reward_of", "")
    return Header(
        game=Text(100).read("game", given.get("game", "")),
        position=printable(Text(20_000).read("position", given.get("position", ""))),
        options={printable(str(name)): value for name, value in options.items()},
        players=Whole(1, 2).read("players", given["players"]) if "players" in given else None,
        rule=one_line("rule", given.get("rule", ""), 100).lower(),
        reward_of="" if reward_of == "" else Choice(REWARD_OF).read("reward_of", reward_of),
        estimates=Switch().read("estimates", given.get("estimates", False)),
        illegal_moves=Switch().read("illegal_moves", given.get("illegal_moves", False)),
        taken=read_taken(given.get("taken", {})),
        attributes=tuple(printable(str(name)) for name in attributes),
        values="" if values == "" else Choice(("totals", "means")).read("values", values),
    )


def read_taken(taken: object) -> dict[str, str]:
    if not isinstance(taken, dict):
        raise refusal("taken", taken, "an object")
    roles = Choice(("children", "visits", "reward", "move"))
    return {
        roles.read("A key of taken", role): one_line("A name in taken", name, 200)
        for role, name in taken.items()
    }


def one_line(name: str, text: object, longest: int) -> str:
    return " ".join(printable(Text(longest).read(name, text)).split())

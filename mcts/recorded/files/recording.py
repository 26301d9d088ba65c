"""The recorder's JSON Lines, as docs/recordings.md describes them: a header, then iterations."""

from collections.abc import Iterable
from typing import Any

from games.support.validation import Choice, InputError, Text, Whole, quote, refusal
from mcts.recorded.files.builder import Builder, checked_move
from mcts.recorded.run import Header, Run
from mcts.tree import ROOT

FORMAT, VERSION = "mcts-recording", 1
Line = dict[str, Any]
SHAPES = {
    "added": "a list of [id, parent's id, move]",
    "counts": "a list of [id, visits, reward]",
    "rollout": "a list of moves",
}


def read_recording(first: Line, lines: Iterable[Line], builder: Builder) -> Run:
    header, nodes = read_header(first), {0: ROOT}
    for line in lines:
        if unknown := line.keys() - SHAPES.keys() - {"iteration"}:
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
    return builder.finish(header)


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
    else:
        builder.rollouts[builder.iteration] = [checked_move(move) for move in items]


def read_header(line: Line) -> Header:
    require_version(line, "a recording", VERSION)
    given = {name: value for name, value in line.items() if value is not None}
    options, taken = given.get("options", {}), given.get("taken", {})
    attributes = given.get("attributes", [])
    for name, value, kind in (("options", options, dict), ("taken", taken, dict)):
        if not isinstance(value, kind):
            raise refusal(name, value, "an object")
    if not isinstance(attributes, list):
        raise refusal("attributes", attributes, "a list of names")
    return Header(
        game=Text(100).read("game", given.get("game", "")),
        position=Text(20_000).read("position", given.get("position", "")),
        options=options,
        players=Whole(1, 2).read("players", given["players"]) if "players" in given else None,
        taken={role: str(checked_move(Text(200).read(role, name))) for role, name in taken.items()},
        attributes=tuple(map(str, attributes)),
        values=Choice(("totals", "means")).read("values", given["values"])
        if "values" in given
        else "",
    )


def require_version(line: Line, what: str, newest: int) -> None:
    if (version := Whole(1, 10**9).read("version", line.get("version"))) > newest:
        raise InputError(
            f"This is {what} of version {version}, and this program reads up to "
            f"version {newest}: upgrade mcts-explainer."
        )

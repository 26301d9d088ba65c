"""What the player's controls do to a link."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from explainer.link import Link
from games.support.validation import Choice
from mcts.settings import CHANGEABLE

FORCED_ITERATIONS = 20  # of a "what if"
OF_THE_BOARD = ("play", "undo", "clear")


def with_change(link: Link, change: Mapping[str, Any]) -> Link:
    for name, value in change.items():
        Choice((*OF_THE_BOARD, "iterations", *CHANGEABLE)).read("A change", name)
        if name == "play":
            link = link.moved_to(f"{link.position} {value}")
        elif name == "undo":
            link = link.moved_to(link.line.text(-1))
        elif name == "clear":
            link = link.moved_to("")
        elif name == "iterations":
            link = link.changed(iterations=value)
        elif name == "force":
            link = forced(link, value)
        else:
            link = link.tuned(name, value)
    return link


def forced(link: Link, move: object) -> Link:
    at = int(link.view.get("at", 1))
    end = at + FORCED_ITERATIONS
    settings = link.settings.changed_at(at, force=move).changed_at(end, force="")
    return replace(link, settings=replace(settings, iterations=max(settings.iterations, end)))

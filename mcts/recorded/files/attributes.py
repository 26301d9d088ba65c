"""Where someone's node objects keep their children, counts and moves.

explainer/recorder.py may import nothing, so it has these same lines. A test holds the two equal.
"""

import math
from collections.abc import Callable, Mapping
from contextlib import suppress
from numbers import Integral
from typing import Any

Reader = Callable[[Any], Any]

# The likeliest first. Letter case and underscores make no difference.
USUAL_NAMES = {
    "children": "children child_nodes kids childs successors subnodes",
    "visits": "visits visit_count num_visits n_visits number_of_visits explore_count "
    "times_visited total_visits n plays simulations playouts rollouts games trials count",
    "reward": "total_reward total_value value_sum reward_sum total_score wins win_count num_wins "
    "n_wins win_score w q q_value value reward rewards score total utility u t v "
    "mean mean_value mean_reward average average_value avg_value avg_reward win_rate",
    "move": "move action last_move last_action parent_move parent_action action_taken name label",
    "draws": "draws ties draw_count num_draws n_draws",
    "losses": "losses loss_count num_losses n_losses",
}


def attributes_of(node: Any) -> list[str]:
    names = node if isinstance(node, Mapping) else dir(node)
    return [name for name in names if isinstance(name, str) and not name.startswith("__")]


def read(node: Any, name: str) -> Any:
    value = node.get(name) if isinstance(node, Mapping) else getattr(node, name, None)
    return value() if callable(value) else value


def number(reader: Reader, node: Any) -> float | None:
    """None where there is none: the mean of an unvisited node may well raise an error."""
    try:
        value = float(reader(node))
    except Exception:
        return None
    return value if math.isfinite(value) else None


def usual_name(node: Any, role: str) -> str | None:
    own = {name.replace("_", "").lower(): name for name in attributes_of(node)}
    for usual in USUAL_NAMES[role].replace("_", "").split():
        if usual in own and fits(node, own[usual], role):
            return own[usual]
    return None


def fits(node: Any, name: str, role: str) -> bool:
    if role == "move":  # a method of that name would play one
        return not callable(getattr(node, name, None))
    try:
        value = read(node, name)
    except Exception as error:
        return not isinstance(error, TypeError)  # a method that wants arguments
    return value is None or hasattr(value, "__iter__" if role == "children" else "__float__")


def reader_of(node: Any, role: str, given: Reader | None) -> tuple[str, Reader] | None:
    """Where nodes like this one keep something, in words and as a function."""
    if given is not None:
        return "your function", given
    if (name := usual_name(node, role)) is None:
        return None
    if role == "reward" and "wins" in name.lower():
        if losses := usual_name(node, "losses"):
            return f"{name} − {losses}", lambda each: read(each, name) - read(each, losses)
        if draws := usual_name(node, "draws"):
            return f"{name} + {draws}/2", lambda each: read(each, name) + read(each, draws) / 2
    return name, lambda each: read(each, name)


def not_found(node: Any, role: str) -> str:
    return (
        f"The root has no usual name for its {role}. Say where to look, as in "
        f"{role}=lambda node: node.my_{role}. It has: {', '.join(attributes_of(node)[:30])}."
    )


def keyed(children: Any) -> list[tuple[Any, Any]]:
    """Each child with the move that its place names: a dict's key, or its index beside gaps."""
    if isinstance(children, Mapping):
        return [(key, child) for key, child in children.items() if child is not None]
    places = [] if children is None else list(children)
    found = [(index, child) for index, child in enumerate(places) if child is not None]
    return found if len(found) < len(places) else [(None, child) for child in places]


def identity(node: Any) -> Any:
    """A number, a text or a tuple is the same node wherever it turns up."""
    if isinstance(node, (Integral, str, tuple)):
        with suppress(TypeError):  # a tuple that holds a list
            return hash(node), node
    return id(node)


def plain(move: Any) -> Any:
    """A move as JSON holds it: a whole number, a list of them, or text."""
    if isinstance(move, Integral):
        return int(move)
    if isinstance(move, (tuple, list)) and all(isinstance(part, Integral) for part in move):
        return [int(part) for part in move]
    return None if move is None else str(move)

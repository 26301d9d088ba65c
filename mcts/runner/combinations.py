"""The settings that have no meaning for some kinds of game, and why."""

from collections.abc import Callable
from typing import NamedTuple

from games.state import State
from games.support.validation import InputError
from mcts.settings import Settings

DEFAULTS = Settings()


class Conflict(NamedTuple):
    name: str  # of the setting
    value: str | None  # None for all but its default
    arises: Callable[[State], bool]
    reason: str


CONFLICTS = (
    Conflict(
        "solver",
        None,
        lambda state: state.has_chance,
        "The solver cannot be used with chance: a sampled outcome proves nothing.",
    ),
    Conflict(
        "solver",
        None,
        lambda state: state.has_one_player,
        "The solver cannot be used with one player: there are no wins and losses to prove.",
    ),
    Conflict(
        "selection",
        "rave",
        lambda state: state.is_planning,
        "RAVE cannot be used with one player or with chance: "
        "it credits each move that was chosen with one result for the whole game.",
    ),
    Conflict(
        "rollout",
        "decisive",
        lambda state: state.has_one_player,
        "Decisive rollouts cannot be used with one player: there is no win to take or to block.",
    ),
    Conflict(
        "rewards",
        None,
        lambda state: state.has_one_player,
        "Signed rewards cannot be used with one player: the problem gives its own rewards.",
    ),
    Conflict(
        "discount",
        None,
        lambda state: not state.has_one_player,
        "A discount cannot be used with two players: their game has no step rewards.",
    ),
    Conflict(
        "script",
        None,
        lambda state: state.has_chance,
        "A script cannot be used with chance: outcomes are sampled by their probabilities.",
    ),
    Conflict(
        "force",
        None,
        lambda state: state.is_chance(),
        "No move can be forced here: chance moves next, and its outcome is sampled.",
    ),
)


def check_combination(settings: Settings, state: State) -> None:
    for name, value, arises, reason in CONFLICTS:
        given = getattr(settings, name)
        is_used = given != getattr(DEFAULTS, name) if value is None else given == value
        if is_used and arises(state):
            raise InputError(reason)


def can_use(state: State, name: str, value: str | None = None) -> bool:
    """Whether a menu should offer a setting, or one of its values."""
    return not any(each[:2] == (name, value) and each.arises(state) for each in CONFLICTS)

"""The ways in which a program may give each player's reward to the nodes: right, and wrong."""

from typing import NamedTuple

import numpy as np

from mcts.runner.storage import Array
from mcts.tree import ROOT
from recordings.check.credits import FLIPS, SAME, UNKNOWN, Credits, Reading
from recordings.positions import NOBODY, Positions
from recordings.recorder import REWARD_OF
from recordings.run import Run

MOVER, TO_MOVE, ROOT_PLAYER, OPPONENT = REWARD_OF
AGENT, COSTS = "one player", "one player's costs"
NEVER_FLIPS, FLIPS_TWICE = "never flips", "flips twice"


class Turns(NamedTuple):
    """Who moves at each node. Where the rules do not say, the players alternate."""

    player: Array
    mover: Array  # who moved into it
    is_chance: Array
    by_rules: bool


def turns_of(run: Run, positions: Positions | None) -> Turns:
    player, is_chance = run.depth % 2, np.zeros(len(run.parent), bool)
    if positions:
        player = positions.player.copy()
        for node in np.flatnonzero(player == NOBODY):
            player[node] = 1 - player[run.parent[node]]
        if positions.start.has_chance:
            is_chance = np.array([bool(state and state.is_chance()) for state in positions.states])
    mover = np.where(run.depth > 0, player[run.parent], 1 - player[ROOT])
    return Turns(player, mover, is_chance, positions is not None)


def one_player(run: Run) -> list[Reading]:
    owner = np.zeros(len(run.parent), int)
    return [Reading(AGENT, owner, owner != 0), Reading(COSTS, owner, owner == 0)]


def right_readings(run: Run, credits: Credits, turns: Turns) -> list[Reading]:
    """The likeliest first."""
    first, never = turns.player[ROOT], np.zeros(len(run.parent), bool)
    constant = [
        Reading(ROOT_PLAYER, never + first, turns.mover != first),
        Reading(OPPONENT, never + (1 - first), turns.mover == first),
    ]
    if credits.flips is False:
        return constant
    edge = credits.edge.copy()
    if not np.any(edge[run.depth == 1] == FLIPS):  # the root keeps something else
        edge[run.depth == 1] = UNKNOWN
    to_move = followed(run, edge, turns.player)
    edge[run.depth == 1] = FLIPS
    mover = followed(run, edge, turns.mover)
    flipping = [
        Reading(MOVER, mover, never),
        Reading(TO_MOVE, to_move, to_move != to_move[run.parent]),
        Reading(TO_MOVE, 1 - mover, ~never),
    ]
    if turns.by_rules and to_move is not turns.player:  # the root's reward may have misled us
        flipping.append(Reading(TO_MOVE, turns.player, turns.player != turns.mover))
    return flipping if credits.flips else flipping + constant


def wrong_readings(credits: Credits, turns: Turns, like: Reading) -> list[Reading]:
    """Those in which both players work for the same one."""
    is_first = turns.mover == turns.player[ROOT]
    if credits.flips:
        return [Reading(FLIPS_TWICE, like.owner, low) for low in (~is_first, is_first)]
    never = np.zeros_like(is_first)
    return [Reading(NEVER_FLIPS, like.owner, low) for low in (never, ~never)]


def followed(run: Run, edge: Array, expected: Array) -> Array:
    """The owners from the root down: by the flips that were seen, and else as expected."""
    is_expected = expected != expected[run.parent]
    flips = (edge == FLIPS) | ((edge != SAME) & is_expected)
    if np.array_equal(flips[1:], is_expected[1:]):
        return expected
    owner = [int(expected[ROOT])]
    for parent, flip in zip(run.parent[1:].tolist(), flips[1:].tolist(), strict=True):
        owner.append(owner[parent] ^ flip)
    return np.array(owner)

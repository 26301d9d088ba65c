"""Rollout policies, and the other ways to put a value on a leaf."""

import math

from games.state import ENDLESS, LONGEST_ROLLOUT, NO_MOVE, UNDECIDED, Ints, State, ply, result_of
from games.support.validation import InputError
from mcts.runner.workspace import (
    DECISIVE,
    HEURISTIC,
    ITERATIONS,
    NETWORK,
    NO_CUTOFF,
    RANDOM,
    Search,
)

GRAIN = 2.0**-28


def on_grid(value: float) -> float:
    """Sums of such values are exact, so stepping back undoes a step to the last bit."""
    return math.floor(value / GRAIN + 0.5) * GRAIN


def estimate(search: Search, state: State) -> tuple[int, float]:
    """(1 - λ)·network value + λ·rollout, and the rollout's length. Plain MCTS has λ = 1."""
    mix = search.rules.mix
    if state.winner() != UNDECIDED:
        return 0, result_of(state.winner())
    length, result = rollout(search, state) if mix > 0 else (0, 0.0)
    if mix < 1:
        value = on_grid(search.network.value(state))
        search.log.estimate[search.used[ITERATIONS]] = value
        result = on_grid((1 - mix) * value + mix * result)
    return length, result


def rollout(search: Search, state: State) -> tuple[int, float]:
    rules, length = search.rules, 0
    if rules.rollout == RANDOM and rules.cutoff == NO_CUTOFF and not rules.scripted:
        return state.playout(search.dice, search.moves, search.plies)  # the game's fast way
    while state.winner() == UNDECIDED:
        if length == rules.cutoff:
            return length, on_grid(state.evaluate())
        if length == LONGEST_ROLLOUT:
            raise InputError(ENDLESS)
        move = policy_move(search, state)
        search.plies[length] = ply(move, state.player)
        state, length = state.play(move), length + 1
    return length, result_of(state.winner())


def policy_move(search: Search, state: State) -> int:
    policy, moves = search.rules.rollout, search.moves
    if policy == DECISIVE:
        return decisive_move(search, state)
    count = state.rollout_moves(moves)
    if policy == HEURISTIC:
        for i in range(count):
            search.weights[i] = state.weight(moves[i])
    elif policy == NETWORK:
        search.network.policy(state, moves, count, search.weights)
    else:
        return search.dice.choose(moves, count)
    return weighted_move(search, count)


def weighted_move(search: Search, count: int) -> int:
    total = 0.0
    for i in range(count):
        total += search.weights[i]
    left = search.dice.fraction() * total
    for i in range(count - 1):
        left -= search.weights[i]
        if left < 0:
            return search.moves[i]
    return search.moves[count - 1]


def decisive_move(search: Search, state: State) -> int:
    """Take a win. Otherwise play at random among the moves that give none away."""
    moves, move = search.moves, state.winning_move(search.replies)
    if move != NO_MOVE:
        return move
    for count in range(state.rollout_moves(moves), 0, -1):
        i = search.dice.below(count)
        move, moves[i] = moves[i], moves[count - 1]
        if not loses_at_once(state, move, search.replies):
            break
    return move


def loses_at_once(state: State, move: int, replies: Ints) -> bool:
    after, opponent = state.play(move), 1 - state.player
    if after.winner() != UNDECIDED:
        return after.winner() == opponent
    return after.player == opponent and after.winning_move(replies) != NO_MOVE

"""Simulation: a rollout, also called a playout, plays on from a position to the end of the game.

Its policy picks the moves.
"""

import math

from games.state import ENDLESS, LONGEST_ROLLOUT, NO_MOVE, UNDECIDED, State, ply, result_of
from games.support.buffers import Ints
from games.support.validation import InputError
from mcts.workspace import PLUG_IN, ROLLOUT, Search

POLICIES = {"random": "Random", "decisive": "Decisive", "heuristic": "Heuristic", "network": None}
RANDOM, DECISIVE, HEURISTIC, NETWORK = range(len(POLICIES))
GRID = 2.0**-28
ENDLESS_EPISODE = (
    f"An episode has not ended after {LONGEST_ROLLOUT:,} moves, the limit: "
    "give it an end, or give rollouts a horizon with the setting cutoff."
)


def rollout(search: Search, state: State) -> float:
    """The first player's score at the end, or one player's return.

    The moves stay in `scratch.rollout`, and their number in `used[ROLLOUT]`, to be recorded.
    """
    if not search.settings.plain_rollout:
        length, result = play_by_policy(search, state)
    elif state.winner() == UNDECIDED:
        length, result = state.playout(search.dice, search.scratch.moves, search.scratch.rollout)
    else:
        length, result = 0, result_of(state.winner())
    search.used[ROLLOUT] = length
    return result


def play_by_policy(search: Search, state: State) -> tuple[int, float]:
    """As `State.playout`, but with any policy, and asking the evaluation function at a cutoff.

    One player collects r₁ + γ·r₂ + γ²·r₃ + … on the way.
    """
    settings = search.settings
    total, weight, length, steps = 0.0, 1.0, 0, 0
    while state.winner() == UNDECIDED:
        if steps == settings.cutoff and not state.is_chance():
            guess = state.evaluate()
            return length, total + weight * guess if settings.one_player else on_grid(guess)
        if length == LONGEST_ROLLOUT:
            if settings.one_player:
                raise InputError(ENDLESS_EPISODE)
            raise InputError(ENDLESS)
        steps += 0 if state.is_chance() else 1
        move = policy_move(search, state)
        search.scratch.rollout[length] = ply(move, state.player)
        total += weight * state.step_reward(move) if settings.one_player else 0.0
        state, length = state.play(move), length + 1
        weight *= 1.0 if state.is_chance() else settings.discount
    return length, total if settings.one_player else result_of(state.winner())


def policy_move(search: Search, state: State) -> int:
    policy, moves, weights = search.settings.policy, search.scratch.moves, search.scratch.weights
    if state.is_chance():
        return state.random_outcome(search.dice, moves)
    if policy == PLUG_IN:
        return search.plug_ins.move_by_policy(search, state)
    if policy == DECISIVE:
        return decisive_move(search, state)
    count = state.rollout_moves(moves)
    if policy == HEURISTIC:
        for i in range(count):
            weights[i] = state.weight(moves[i])
    elif policy == NETWORK:
        search.network.policy(state, moves, count, weights)
    else:
        return search.dice.choose(moves, count)
    return moves[search.dice.weighted(weights, count)]


def decisive_move(search: Search, state: State) -> int:
    """Take a win. Otherwise play at random among the moves that give none away."""
    moves, replies = search.scratch.moves, search.scratch.replies
    move = state.winning_move(replies)
    if move != NO_MOVE:
        return move
    for count in range(state.rollout_moves(moves), 0, -1):
        i = search.dice.below(count)
        move, moves[i] = moves[i], moves[count - 1]
        if not loses_at_once(state, move, replies):
            break
    return move


def loses_at_once(state: State, move: int, replies: Ints) -> bool:
    after, opponent = state.play(move), 1 - state.player
    if after.winner() != UNDECIDED:
        return after.winner() == opponent
    replies_now = after.player == opponent and not after.is_chance()
    return replies_now and after.winning_move(replies) != NO_MOVE


def on_grid(value: float) -> float:
    """Sums of multiples of 2⁻²⁸ are exact, so stepping back undoes a step to the last bit."""
    return math.floor(value / GRID + 0.5) * GRID

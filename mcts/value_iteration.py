"""Ground truth for planning: list every state, then back up values until they stand still."""

from typing import NamedTuple

import numpy as np

from games.state import UNDECIDED, State, move_buffer, result_of
from mcts.runner.storage import Array
from mcts.settings import Settings
from mcts.slices import Slices, finish

STATES = 100_000  # the usual budget. It counts work, and so is the same on every machine.
MOVES, BACKUPS = 10, 5_000  # that may be listed, and backed up, for each state of the budget
OVERHEAD = 4_000  # of a sweep, in backups
SETTLED = 1e-14  # the largest change in the last sweep, as a share of the largest value
EQUAL = 1e-9  # values that differ by less count as the same
DEFAULTS = Settings()


class UnsolvedError(Exception):
    """The message says why there are no true values."""


class Moves(NamedTuple):
    """A row for each move between numbered states."""

    origin: Array
    after: Array
    reward: Array
    discount: Array
    weight: Array  # an outcome's probability, or the sign of the player who chooses

    def values(self, of_states: Array) -> Array:
        return np.asarray(self.reward + self.discount * of_states[self.after])

    def only(self, rows: Array) -> "Moves":
        return Moves(*(column[rows] for column in self))


class Table(NamedTuple):
    """State 0 is the root. Two players' values are the first one's: +1 for a win, −1 for a loss."""

    sign: Array  # +1 where the player maximises, −1 where it minimises
    is_chance: Array
    moves: Moves  # an end has one, which pays the result and has a discount of 0


def action_values(
    state: State, settings: Settings = DEFAULTS, states: int = STATES
) -> dict[str, float]:
    """What each move is worth to the side to move under best play, on the scale of its Q/N."""
    return finish(solve_problem(state, settings, states))


def solve_problem(
    state: State, settings: Settings, states: int = STATES
) -> Slices[dict[str, float]]:
    if not state.has_rollouts:
        raise UnsolvedError("A typed tree has no true values")
    if state.asks_model:
        raise UnsolvedError("This problem has too many states for true values")
    table = yield from list_states(state, settings.discount, states)
    sweeps = BACKUPS * states // (len(table.moves.origin) + OVERHEAD)
    if (values := (yield from iterate(table, sweeps))) is None:
        advice = ": lower the discount" if state.has_one_player else ""
        raise UnsolvedError(f"The values do not converge in {sweeps:,} sweeps{advice}")
    if not (yield from are_attained(table, values)):
        raise UnsolvedError("An endless episode has no true value: lower the discount")
    worth = table.sign[0] * table.moves.values(values)
    if not state.has_one_player and settings.rewards != "signed":
        worth = (worth + 1) / 2
    return {state.name(move): float(worth[i]) + 0.0 for i, move in enumerate(state.moves())}


def list_states(root: State, discount: float, most: int) -> Slices[Table]:
    found, numbers, buffer = list[State](), dict[State, int](), move_buffer()

    def number_of(state: State) -> int:
        try:
            number = numbers.setdefault(state, len(found))
        except TypeError:
            raise UnsolvedError("True values need states that hash, such as tuples") from None
        if number == len(found):
            found.append(state)
        return number

    number_of(root)
    states, moves = list[tuple[int, bool]](), list[tuple[int, int, float, float, float]]()
    for number, state in enumerate(found):  # which grows meanwhile
        if len(found) > most:
            raise UnsolvedError(f"Not solved in {most:,} states")
        if len(moves) > MOVES * most:
            raise UnsolvedError(f"Not solved in {MOVES * most:,} moves between states")
        yield None
        is_over = state.winner() != UNDECIDED
        is_chance = not is_over and state.is_chance()
        sign = 1 - 2 * state.player
        states.append((sign, is_chance))
        if is_over:  # OVER, like a draw, is worth 0
            moves.append((number, number, 2 * result_of(state.winner()) - 1, 0.0, sign))
            continue
        for i in range(state.legal_moves(buffer)):
            move = buffer[i]
            after, weight = state.play(move), state.probability(move) if is_chance else sign
            factor = 1.0 if after.is_chance() else discount  # once for each step
            moves.append((number, number_of(after), state.step_reward(move), factor, weight))
    signs, by_chance = map(np.array, zip(*states, strict=True))
    return Table(signs, by_chance, Moves(*map(np.array, zip(*moves, strict=True))))


def iterate(table: Table, sweeps: int) -> Slices[Array | None]:
    """A player's state takes its best move's value, and a chance state the expectation."""
    values, by_chance = np.zeros(len(table.is_chance)), table.is_chance[table.moves.origin]
    outcomes, choices = table.moves.only(by_chance), table.moves.only(~by_chance)
    for _ in range(sweeps):
        before, values = values, np.where(table.is_chance, 0.0, -np.inf)
        np.maximum.at(values, choices.origin, choices.weight * choices.values(before))
        values *= table.sign
        np.add.at(values, outcomes.origin, outcomes.weight * outcomes.values(before))
        if np.abs(values - before).max() <= SETTLED * np.abs(values).max():
            return values
        yield None
    return None


def are_attained(table: Table, values: Array) -> Slices[bool]:
    """Whether best moves lead from every state to where nothing more counts in full.

    Without a discount, a loop that costs nothing can hold on to a value that no play collects.
    """
    moves, margin = table.moves, EQUAL * max(1, np.abs(values).max())
    is_best = np.abs(moves.values(values) - values[moves.origin]) <= margin
    played = moves.only(is_best | table.is_chance[moves.origin])
    attained, count = np.abs(values) <= margin, -1
    while attained.sum() > count:
        count = attained.sum()
        attained[played.origin[attained[played.after] | (played.discount < 1)]] = True
        yield None
    return bool(attained.all())

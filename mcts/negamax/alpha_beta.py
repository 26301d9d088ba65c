"""Negamax with alpha-beta, on an explicit stack so that it compiles.

A value belongs to the side to move and runs from -1 to +1. It changes sign when the player
changes, not at every ply, so passes and double moves need no special case.
"""

import math
from typing import NamedTuple

from games.state import DRAW, NO_MOVE, UNDECIDED, State
from games.support.buffers import Floats, Ints
from games.support.dice import Dice
from mcts.rollout import GRID, loses_at_once, on_grid

ORDERS = ("given", "best", "worst", "random")
GIVEN, BEST, WORST, SHUFFLED = range(len(ORDERS))
LOSS, WIN = -1.0, 1.0
NO_LIMIT = -1
TABLE_SIZE = 500_000  # positions; a full table starts afresh

Bounds = dict[State, tuple[float, float]]  # the least and the most that a position is worth


class Plan(NamedTuple):
    budget: int  # of nodes, the root included
    depth_limit: int = NO_LIMIT
    order: int = GIVEN
    prune: bool = True
    take_wins: bool = False
    skip_blunders: bool = False
    every_move: bool = False  # find each root move's value, not only the best


class Scratch(NamedTuple):
    dice: Dice
    moves: Ints
    replies: Ints
    keys: Floats


class Frame(NamedTuple):
    """A node on the path under search."""

    state: State
    move: int  # into the node
    alpha: float
    beta: float
    best: float
    floor: int  # its moves are those in `waiting` from here up


class Tally(NamedTuple):
    finished: bool
    nodes: int
    leaves: int
    guesses: int  # leaves valued by the evaluation function
    moves: list[int]  # the root moves searched
    values: list[float]  # theirs: only upper bounds after the best, unless `every_move`


class Stack(NamedTuple):
    path: list[Frame]
    waiting: list[int]  # moves that are still to be searched


def begin(root: State, plan: Plan, scratch: Scratch) -> tuple[Stack, Tally]:
    """The search of an unfinished position, with only the root entered."""
    moves, values, waiting = [0][:0], [0.0][:0], [0][:0]  # empty, of a type numba can tell
    push_moves(root, plan, scratch, waiting, plan.every_move)
    path = [Frame(root, NO_MOVE, LOSS, WIN, -math.inf, 0)]
    return Stack(path, waiting), Tally(False, 1, 0, 0, moves, values)


def alpha_beta(
    stack: Stack, so_far: Tally, plan: Plan, scratch: Scratch, table: Bounds | None
) -> Tally:
    """Search on until the budget is spent. With a larger one, the next call goes on from there."""
    path, waiting = stack
    _, nodes, leaves, guesses, moves, values = so_far
    while True:
        node = path[-1]
        prunes = plan.prune and not (plan.every_move and len(path) == 1)
        if len(waiting) > node.floor and not (prunes and node.best >= node.beta):
            if nodes >= plan.budget:
                return Tally(False, nodes, leaves, guesses, moves, values)
            move, nodes = waiting.pop(), nodes + 1
            state = node.state.play(move)
            alpha, beta = max(node.alpha, node.best) if prunes else node.alpha, node.beta
            if state.player != node.state.player:
                alpha, beta = -beta, -alpha
            if state.winner() != UNDECIDED or len(path) == plan.depth_limit:
                value = leaf_value(state)
                leaves, guesses = leaves + 1, guesses + (state.winner() == UNDECIDED)
            else:
                value = recall(table, state, alpha, beta)
            if math.isnan(value):
                path.append(Frame(state, move, alpha, beta, -math.inf, len(waiting)))
                push_moves(state, plan, scratch, waiting, False)
                continue
        elif len(path) == 1:
            return Tally(True, nodes, leaves, guesses, moves, values)
        else:
            del waiting[node.floor :]  # the cut-off, if any are left
            remember(table, node)
            state, move, value = node.state, node.move, node.best
            path.pop()
            node = path[-1]
        if state.player != node.state.player:
            value = -value
        if value > node.best:
            path[-1] = Frame(node.state, node.move, node.alpha, node.beta, value, node.floor)
        if len(path) == 1:
            moves.append(move)
            values.append(value)


def without_table(root: State, plan: Plan, scratch: Scratch) -> Tally:
    stack, tally = begin(root, plan, scratch)
    return alpha_beta(stack, tally, plan, scratch, None)


def with_table(root: State, plan: Plan, scratch: Scratch) -> Tally:
    stack, tally = begin(root, plan, scratch)
    return alpha_beta(stack, tally, plan, scratch, {root: (LOSS, WIN)})


def leaf_value(state: State) -> float:
    winner = state.winner()
    if winner != UNDECIDED:
        return 0.0 if winner == DRAW else WIN if winner == state.player else LOSS
    score = min(max(on_grid(state.evaluate()), GRID), 1 - GRID)  # a guess is never a proof
    return 1 - 2 * score if state.player else 2 * score - 1


def push_moves(state: State, plan: Plan, scratch: Scratch, waiting: list[int], every: bool) -> None:
    """Stack up the moves worth searching, with the first to try on top."""
    if plan.take_wins and not every:
        win = state.winning_move(scratch.replies)
        if win != NO_MOVE:
            waiting.append(int(win))
            return
    floor, choosy = len(waiting), plan.skip_blunders and not every
    for i in range(ordered_moves(state, plan.order, scratch) - 1, -1, -1):
        move = int(scratch.moves[i])
        last_resort = i == 0 and len(waiting) == floor
        if last_resort or not (choosy and loses_at_once(state, move, scratch.replies)):
            waiting.append(move)


def ordered_moves(state: State, order: int, scratch: Scratch) -> int:
    """Write the legal moves into `scratch.moves`, in order, and return their count."""
    moves, keys = scratch.moves, scratch.keys
    count = state.legal_moves(moves)
    for i in range(0 if order == GIVEN else count):  # an insertion sort: ties keep their order
        move, place = moves[i], i
        key = scratch.dice.fraction() if order == SHUFFLED else state.weight(move)
        key = -key if order == BEST else key
        while place and keys[place - 1] > key:
            moves[place], keys[place] = moves[place - 1], keys[place - 1]
            place -= 1
        moves[place], keys[place] = move, key
    return count


def recall(table: Bounds | None, state: State, alpha: float, beta: float) -> float:
    """A value that makes searching the position needless, or NaN."""
    if table is not None:
        low, high = table.get(state, (LOSS, WIN))
        if low >= beta or low == high:
            return low
        if high <= alpha:
            return high
    return math.nan


def remember(table: Bounds | None, node: Frame) -> None:
    """A value at or beyond the edge of its window is only a bound."""
    if table is not None:
        if len(table) >= TABLE_SIZE:
            table.clear()
        low, high = table.get(node.state, (LOSS, WIN))
        table[node.state] = (
            node.best if node.best > node.alpha else low,
            node.best if node.best < node.beta else high,
        )

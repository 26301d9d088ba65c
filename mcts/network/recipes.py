"""The games that can be learnt, and how much of everything each one gets."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from games.catalogue import find_game, titles
from games.game import Game
from games.state import State
from games.support.validation import Choice, InputError, listing
from mcts.network.arithmetic import Array

Symmetry = tuple[Array, Array]  # a permutation of the cells, and the matching one of the moves


def square_symmetries(side: int, passes: int = 0) -> list[Symmetry]:
    """Four rotations and their mirror images. A pass stays a pass."""
    grid = np.arange(side * side).reshape(side, side)
    images = [np.rot90(face, turns).ravel() for face in (grid, grid.T) for turns in range(4)]
    return [(cells, np.append(cells, np.arange(passes) + grid.size)) for cells in images]


def mirror(columns: int, rows: int) -> list[Symmetry]:
    """Left to right, where a move is a column."""
    grid = np.arange(columns * rows).reshape(rows, columns)
    return [(image.ravel(), image[0]) for image in (grid, grid[:, ::-1])]


def half_turn(cells: int) -> list[Symmetry]:
    return [(order, order) for order in (np.arange(cells), np.arange(cells)[::-1])]


@dataclass(frozen=True)
class Recipe:
    symmetries: Callable[[int], list[Symmetry]]  # from the number of cells
    moves: Callable[[State], list[int]] = State.moves  # all there are, from the start position
    width: int = 128
    blocks: int = 2
    games: int = 50  # of self-play in one round
    simulations: int = 100  # for each move
    opening: float = 0.3  # a game starts with random moves on up to this share of the cells
    sampled: int = 3  # moves after the opening that are drawn by visits; then the most visited
    window: int = 60_000  # the latest positions, which training draws from
    reuse: int = 12  # how often a position is trained on, on average
    batch: int = 256
    rate: float = 0.003  # of learning, at first
    halving: int = 100  # rounds after which that rate has fallen to half


RECIPES = {
    "tic-tac-toe": Recipe(
        lambda _: square_symmetries(3),
        width=64,
        games=40,
        simulations=50,
        opening=0.7,
        sampled=0,
        window=3000,
        reuse=100,
        batch=64,
        rate=0.005,
        halving=10,
    ),
    "connect-four": Recipe(lambda _: mirror(7, 6)),
    "hex": Recipe(half_turn, games=20),
    "othello": Recipe(
        lambda _: square_symmetries(8, passes=1), lambda _: list(range(65)), games=20
    ),
}


def learnable(game: object) -> Game:
    game = Choice(tuple(titles())).read("game", game)
    if game not in RECIPES:
        raise InputError(f"A network cannot learn {titles()[game]}, only {listing(RECIPES)}.")
    return find_game(game)

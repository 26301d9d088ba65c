"""A run's tree, played through by the rules of the built-in game that it names."""

from dataclasses import dataclass

import numpy as np

from games.catalogue import BUILT_IN, find_game
from games.othello import PASS, Othello
from games.state import NO_MOVE, UNDECIDED, State
from games.support.validation import Choice
from mcts.runner.storage import Array
from mcts.tree import ROOT
from recordings.notation import Notation, notations, text_of
from recordings.run import Move, Run

# Not the sentence, whose every position costs a call of a model, nor a typed tree.
GAMES = tuple(game for game in BUILT_IN if game not in ("sentence", "tree"))
SAMPLE = 500  # nodes that tell the notation
NOBODY = -1


@dataclass(frozen=True, eq=False)
class Positions:
    """What the rules say of each node. They say nothing below a move that they do not allow."""

    notation: Notation
    start: State
    states: list[State | None]
    move: list[int]  # the game's own number for the move into the node, or NO_MOVE
    legal: dict[int, list[int]]  # at each node that has children and a state
    player: Array  # who is to move, or NOBODY
    winner: Array


def start_of(run: Run) -> State:
    game = find_game(Choice(GAMES).read("game", run.header.game))
    return game.line(run.header.position, run.header.options).state


def positions_of(run: Run) -> Positions | None:
    """None without a game, or if no notation makes any of the root's children a legal move."""
    if not run.header.game:
        return None
    start = start_of(run)
    tried = (played(run, start, notation, SAMPLE) for notation in notations(start))
    best = max(tried, key=lambda positions: fitness(run, positions))
    at_root = best.player[run.parent[:SAMPLE] == ROOT]
    if len(at_root) and not np.any(at_root != NOBODY):
        return None
    return played(run, start, best.notation, len(run.parent))


def fitness(run: Run, positions: Positions) -> tuple[int, int]:
    """First, the root's moves that are moves of the game at all: a faulty program's need not be
    legal. Then the nodes that legal moves reach."""
    opening = find_game(run.header.game).line("", run.header.options).state
    known = sum(
        positions.move[node] != NO_MOVE
        or played_on(opening, positions.notation, run.moves[node])[0] != NO_MOVE
        for node in np.flatnonzero(run.parent[:SAMPLE] == ROOT)
    )
    return known, int(np.count_nonzero(positions.player != NOBODY))


def played_on(state: State, notation: Notation, move: Move) -> tuple[int, State]:
    """The game's number for a move and the state after it, or NO_MOVE and the same state."""
    legal = state.moves()
    if must_pass(state, legal):
        code, after = played_on(state.play(legal[0]), notation, move)
        return (legal[0] if code == NO_MOVE else code), after
    code = notation.find(state, notation.table(state, legal), move) if legal else NO_MOVE
    return code, state if code == NO_MOVE else state.play(code)


def must_pass(state: State, legal: list[int]) -> bool:
    """Programs name such a pass in many ways, or leave it out and let the other player move."""
    return isinstance(state, Othello) and legal == [PASS]


def played(run: Run, start: State, notation: Notation, size: int) -> Positions:
    states: list[State | None] = [start]
    codes, legal, tables = [NO_MOVE], dict[int, list[int]](), dict[int, dict[Move, int]]()
    for parent, move in zip(run.parent[1:size].tolist(), run.moves[1:size], strict=True):
        code = NO_MOVE
        if (state := states[parent]) is not None:
            if parent not in legal:
                legal[parent] = state.moves()
                if must_pass(state, legal[parent]) and played_on(state, notation, move)[0] != PASS:
                    state = states[parent] = state.play(PASS)
                    legal[parent] = state.moves()
                tables[parent] = notation.table(state, legal[parent])
            if must_pass(state, legal[parent]):
                code = PASS
            elif legal[parent]:
                code = notation.find(state, tables[parent], move)
        codes.append(code)
        states.append(None if state is None or code == NO_MOVE else state.play(code))
    player = np.array([NOBODY if state is None else state.player for state in states])
    winner = np.array([UNDECIDED if state is None else state.winner() for state in states])
    return Positions(notation, states[ROOT] or start, states, codes, legal, player, winner)


def name_of(run: Run, positions: Positions | None, node: int) -> str:
    """The move into a node, as the player and the findings call it."""
    if positions and (before := positions.states[int(run.parent[node])]) is not None:
        if positions.move[node] != NO_MOVE:
            return before.name(positions.move[node])
        if name := usual_name(run, positions, run.moves[node]):
            return name
    if run.moves[node] is None:
        return f"#{np.count_nonzero(run.parent[: node + 1] == run.parent[node])}"
    return text_of(run.moves[node])


def usual_name(run: Run, positions: Positions, move: Move) -> str:
    """Of a move that is illegal here: what the game calls it where it is legal."""
    for code, other in zip(positions.move[:SAMPLE], run.moves, strict=False):
        if other == move and code != NO_MOVE:
            return positions.start.label(code)
    return ""

"""Illegal moves and play past the end, unless it may be we who misread the game."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from games.state import DRAW, NO_MOVE, UNDECIDED
from games.support.plurals import counted
from mcts.runner.storage import Array
from mcts.tree import ROOT
from recordings.check.draft import Draft
from recordings.check.gains import Gains, sum_of_children
from recordings.notation import text_of
from recordings.positions import NOBODY, Positions, played_on, usual_name
from recordings.run import Header

ILLEGAL, PAST_END = "illegal-move", "play-past-end"
WHAT = "The moves and the finished games"
PASS_THESE = (
    "Pass the position= and options= that your search starts from, and move=lambda node: … to "
    "name moves as the game does"
)
FILLS_CELLS = ("tic-tac-toe", "hex", "othello")  # a move can be played once in a game
NO_OPTIONS = ("tic-tac-toe", "connect-four")
MOST_REPLAYED = 30_000  # moves of rollouts


def check_tree(draft: Draft, positions: Positions, start_visits: int) -> bool:
    """Whether the program plays the game that it names, from the position that it names."""
    run = draft.run
    is_lost = (positions.player == NOBODY) & (positions.player[run.parent] != NOBODY)
    is_lost[list(run.repeats)] = False  # a shared node may carry the move from its first parent
    is_over = positions.winner[run.parent] != UNDECIDED
    illegal, past = np.flatnonzero(is_lost & ~is_over), np.flatnonzero(is_lost & is_over)
    if reason := doubt(draft, positions, start_visits, illegal, past):
        start = positions.states[ROOT]
        assert start is not None
        example = "".join(f", such as {start.name(move)}" for move in start.moves()[:1])
        advice = f"{PASS_THESE}{example}. If those are right, this is a mistake in your program."
        draft.cannot_check(WHAT, f"{reason}. {advice}")
        draft.unchecked.insert(0, draft.unchecked.pop())  # it matters most
        return False
    if len(illegal):
        node = illegal[0]
        message = (
            f"{draft.move(node)} is not a legal move at {draft.name(run.parent[node])}, but it is "
            "added as a child. Take a node's moves from its own position, after the move that "
            "leads to it, and do not share that list between nodes."
        )
        draft.mark(illegal, run.born[illegal], "This move is not legal here.")
        draft.find(ILLEGAL, run.born[node], node, "expansion", message)
    if len(past):
        node, parent = past[0], run.parent[past[0]]
        message = (
            f"The game is over at {draft.name(parent)}: {ending(draft, positions.winner[parent])}. "
            f"Yet the child {draft.move(node)} is added. Test for the end before you expand, and "
            "look whether your test knows every way to win."
        )
        draft.mark(past, run.born[past], "The game was over before this move.")
        draft.find(PAST_END, run.born[node], node, "expansion", message)
    return True


def ending(draft: Draft, winner: int) -> str:
    return "nobody can move" if winner == DRAW else f"{draft.player(winner)} has won"


def doubt(
    draft: Draft, positions: Positions, start_visits: int, illegal: Array, past: Array
) -> str:
    """Why another start, notation or variant of the rules may be what we are seeing."""
    run, header = draft.run, draft.run.header
    visits = np.maximum(run.counts_after(run.iterations)[0] - start_visits, 0)
    is_leaf = np.bincount(run.parent[1:], minlength=len(visits)) == 0
    is_leaf[list(run.repeats)] = False
    own = (visits - sum_of_children(run, visits))[~is_leaf & (run.depth > 0)]
    is_end = is_leaf & (visits > max(own.max(), 1)) if len(own) else is_leaf & False
    if len(ends := np.flatnonzero(is_end & (positions.player != NOBODY) & (positions.winner < 0))):
        return f"your search treats {draft.name(ends[0])} as the end of a game, and it is not"
    start, at_root = positions.states[ROOT], np.flatnonzero(run.parent == ROOT)
    assert start is not None
    missing = set(start.moves()) - {positions.move[node] for node in at_root}
    is_complete = run.depth.max() > 1 or np.any(visits[at_root] > 1)
    if missing and is_complete and not start.is_chance():
        return f"the root has no child for the legal move {start.name(min(missing))}"
    confirmed = np.sum(is_end & (positions.winner >= 0))
    is_variable = start.has_chance or header.game == "go" or bool(missing)
    # Of two parents that come at once, we cannot tell which one a shared node's move belongs to.
    is_variable |= any(run.born[node] == run.born[first] for node, first in run.repeats.items())
    is_variable |= header.game == "gridworld" and not positions.notation.is_text
    if len(illegal) and (
        is_variable or not are_illegal(draft, positions, illegal, past, confirmed)
    ):
        return f"{draft.move(illegal[0])} is not legal at {draft.name(run.parent[illegal[0]])}"
    ends = np.unique(run.parent[past])
    is_sure = header.game == "tic-tac-toe" and not header.position
    # The start was named on purpose, and the program stops at none of the ends that follow from it.
    is_ignored = bool(header.position) and not confirmed and header.game in NO_OPTIONS
    is_variable |= header.game == "chess" and DRAW in positions.winner[ends]  # it must be claimed
    is_variable |= header.game == "nim" or (len(illegal) > 0 and not is_sure)
    if len(past) and (is_variable or len(ends) < (1 if is_sure or is_ignored else 4)):
        return f"the game would be over at {draft.name(ends[0])}, and your search goes on"
    return ""


def are_illegal(
    draft: Draft, positions: Positions, illegal: Array, past: Array, confirmed: int
) -> bool:
    """Whether these moves would be illegal from any start that the program may have had."""
    run, game = draft.run, draft.run.header.game
    if game in FILLS_CELLS:
        for node in illegal[:100]:
            if any(run.moves[above] == run.moves[node] for above in run.path_to(node)[1:-1]):
                return run.moves[node] is not None
    is_at_root = bool(np.any(run.parent[illegal] == ROOT))
    if is_at_root or game not in NO_OPTIONS:  # other options, or a swap rule
        known = {move for move, code in zip(run.moves, positions.move, strict=True) if code >= 0}
        if any(run.moves[node] not in known for node in illegal):
            return False
    if game == "nim":  # with more stones, the program would play on where the piles are empty
        return confirmed > 2 and not len(past)
    return not is_at_root and not hides_start(run.header)


def hides_start(header: Header) -> bool:
    """Whether a start with more room than the named one would have the same first moves."""
    return header.game == "nim" or (header.game == "connect-four" and bool(header.position))


class Replay(NamedTuple):
    iteration: int
    node: int
    length: int  # of its legal part
    winner: int  # after that part
    is_whole: bool

    @property
    def kind(self) -> str:
        if self.winner == UNDECIDED:
            return "short" if self.is_whole else ILLEGAL
        return "finished" if self.is_whole else PAST_END


def check_rollouts(draft: Draft, positions: Positions, gains: Gains) -> list[Replay]:
    """Returns the rollouts that tell who won."""
    replays = replayed(draft, positions, gains)
    kinds, start = Counter(replay.kind for replay in replays), positions.states[ROOT]
    assert start is not None
    firsts = [replay.length for replay in replays if replay.length or not replay.is_whole]
    is_variable = start.is_planning or draft.run.header.game in ("go", "chess")
    if hides_start(draft.run.header) and len(replays) > kinds["finished"]:
        is_variable |= len(replays) < 50 or min(kinds[ILLEGAL], kinds[PAST_END]) > 0
    if kinds["short"] or is_variable or len(replays) < 10 or firsts.count(0) > 0.8 * len(firsts):
        if kinds[ILLEGAL] or kinds[PAST_END]:
            why = (
                "they do not follow from the ends of their paths. Give step() the moves after the "
                "new node, named as in the tree, and pass the position= that you start from."
            )
            draft.cannot_check("The rollouts", why)
        return []
    for kind in (ILLEGAL, PAST_END):
        # A stray one may have started elsewhere than we think.
        if kinds[kind] > max(2, len(replays) / 50) and not draft.shares_counts:
            replay = next(replay for replay in replays if replay.kind == kind)
            theirs = draft.run.rollouts[replay.iteration][replay.length]
            move = usual_name(draft.run, positions, theirs) or text_of(theirs)
            where = f"In the rollout from {draft.name(replay.node)}"
            message = (
                f"{where}, move {replay.length + 1}, {move}, is not legal. Ask for the legal moves "
                "again after each move of a rollout."
                if kind == ILLEGAL
                else f"{where}, {ending(draft, replay.winner)} after "
                f"{counted(replay.length, 'move')}, but play goes on with {move}. Test for the end "
                "before each move, and look whether your test knows every way to win."
            )
            draft.find(kind, replay.iteration, replay.node, "simulation", message)
    return [replay for replay in replays if replay.kind == "finished"]


def replayed(draft: Draft, positions: Positions, gains: Gains) -> list[Replay]:
    rollouts, replays, work = draft.run.rollouts, list[Replay](), 0
    ends = gains.is_single & (gains.ended > 0)
    for iteration, node in zip(
        gains.iteration[ends].tolist(), gains.node[ends].tolist(), strict=True
    ):
        if (state := positions.states[node]) is None or iteration not in rollouts:
            continue
        if (work := work + len(rollouts[iteration]) + 1) > MOST_REPLAYED:
            why = f"only their first {MOST_REPLAYED:,} moves are replayed."
            draft.cannot_check(f"The rollouts from iteration {iteration:,} on", why)
            break
        length = 0
        for move in rollouts[iteration]:
            code, after = played_on(state, positions.notation, move)
            if code == NO_MOVE:
                break
            state, length = after, length + 1
        is_whole = length == len(rollouts[iteration])
        replays.append(Replay(iteration, node, length, state.winner(), is_whole))
    return replays

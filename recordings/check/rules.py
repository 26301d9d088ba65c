"""The tree against the rules: its moves and its ends, unless it may be we who misread the game."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from games.state import DRAW, NO_MOVE, UNDECIDED
from games.support.plurals import counted
from mcts.runner.storage import Array
from mcts.tree import ROOT
from recordings.check.draft import Draft
from recordings.check.gains import Gains, sum_of_children
from recordings.check.selection.excuses import other_rule
from recordings.notation import text_of
from recordings.positions import NOBODY, Positions, played_on, usual_name
from recordings.run import Header

WRONG = ILLEGAL, PAST_END = "illegal-move", "play-past-end"
WHAT = "The moves and the finished games"
PASS_THESE = (
    "Pass the position= and options= that your search starts from, and move=lambda node: … to "
    "name moves as the game does"
)
NO_OPTIONS = ("tic-tac-toe", "connect-four")
FALSE_END = "treats {} as the end of a game, and it is not"
LACKS = "root has no child for the legal move {}"
MANY_VISITS = 20  # of a leaf, where no inner node shows how long expansion waits
MOST_REPLAYED = 30_000  # moves of rollouts


class Misfits(NamedTuple):
    """Where the tree and the rules part."""

    illegal: Array
    past: Array  # children of a finished game
    false_ends: Array  # leaves that are visited again and again, as finished games are
    missing: set[int]  # legal moves that the root lacks
    confirmed: int  # the ends on which both agree
    leaves: int


def misfits_of(draft: Draft, positions: Positions, gains: Gains) -> Misfits:
    run, is_over = gains.run, positions.winner != UNDECIDED
    is_lost = (positions.player == NOBODY) & (positions.player[run.parent] != NOBODY)
    is_lost &= not run.header.illegal_moves
    is_leaf = np.bincount(run.parent[1:], minlength=len(is_lost)) == 0
    # A shared node may carry the move from its first parent.
    is_lost[list(run.repeats)] = is_leaf[list(run.repeats)] = False
    visits = np.maximum(run.counts_after(run.iterations)[0] - gains.start_visits, 0)
    own = (visits - sum_of_children(run, visits[run.original]))[~is_leaf & (run.depth > 0)]
    has_twins = draft.shares_counts and not run.repeats  # whose visits hide a node's own
    most = max(own.max(), 1) if len(own) and not has_twins else MANY_VISITS  # before expansion
    is_end = is_leaf & (visits > most) & (run.depth > 0)
    is_false = is_end & (positions.player != NOBODY) & ~is_over & (not draft.findings)
    if draft.shares_counts or gains.is_single.any() or not len(own):  # selection must stop there
        stops = gains.is_choice & (gains.ended > 0) & (gains.visits_after > most)
        is_false &= np.isin(np.arange(len(visits)), gains.node[stops])
    if len(open_ends := np.flatnonzero(is_false & gains.varies)):  # so rollouts start there
        is_false[:] = False
        draft.warnings.append(
            f"The tree never grows below {draft.name(open_ends[0])}, where the game goes on. "
            "Unless you limit its depth, look at how a new node gets its untried moves."
        )
    at_root, missing = np.flatnonzero(run.parent == ROOT), set()
    if (run.depth.max() > 1 or np.any(visits[at_root] > 1)) and not positions.start.is_chance():
        missing = set(positions.start.moves()) - {positions.move[node] for node in at_root}
    masks = is_lost & ~is_over[run.parent], is_lost & is_over[run.parent], is_false
    illegal, past, false_ends = map(np.flatnonzero, masks)
    return Misfits(illegal, past, false_ends, missing, np.sum(is_end & is_over), is_leaf.sum())


def check_tree(draft: Draft, positions: Positions, gains: Gains) -> bool:
    """Whether the program plays the game that it names, from the position that it names."""
    run, found = draft.run, misfits_of(draft, positions, gains)
    start, is_selective = positions.start, gains.skips_untried or bool(other_rule(run.header))
    # Of two parents that come at once, we cannot tell which one a shared node's move belongs to.
    is_mixed = any(run.born[node] == run.born[first] for node, first in run.repeats.items())
    if is_mixed and len(found.illegal) + len(found.past) + len(found.false_ends):
        draft.cannot_check(WHAT, "a shared node has the move from only one of its parents.")
        return False
    if reason := doubt(draft, positions, found, is_selective):
        example = "".join(f", such as {start.name(move)}" for move in start.moves()[:1])
        advice = f"{PASS_THESE}{example}. If those are right, this is a mistake in your program."
        draft.ask(WHAT, f"{reason}. {advice}")
        return False
    if len(nodes := found.false_ends):
        advice = (
            "Nodes behave as if their position had changed. Does the rollout play on a copy of it?"
            if len(nodes) > found.leaves / 2
            else f"Whose turn is it at your root? It should be {draft.player(start.player)}'s. "
            "Look also at your test for the end of a game, and at position= and options=."
        )
        message = f"Your search {FALSE_END.format(draft.name(nodes[0]))}. {advice}"
        draft.find("false-end", run.born[nodes], nodes, "expansion", message, "The game goes on.")
    elif len(nodes := found.illegal):
        message = (
            f"{draft.move(nodes[0])} is not a legal move at {draft.name(run.parent[nodes[0]])}, "
            "but it is added as a child. In expansion, play the move to get the child's position, "
            "and take its moves from that. If such moves are meant, pass illegal_moves=True."
        )
        draft.find(ILLEGAL, run.born[nodes], nodes, "expansion", message, "This move is not legal.")
    elif len(nodes := found.past):
        parent, mark = run.parent[nodes[0]], "The game was over before this move."
        message = (
            f"The game is over at {draft.name(parent)}: {ending(draft, positions.winner[parent])}. "
            f"Yet the child {draft.move(nodes[0])} is added. Test for the end before you expand, "
            "and look whether your test knows every way to win."
        )
        draft.find(PAST_END, run.born[nodes], nodes, "expansion", message, mark)
    elif found.missing and not is_selective:
        message = f"The {LACKS.format(start.name(min(found.missing)))}, so it is never tried."
        if len(found.missing) > 1:  # as when symmetric moves are left out
            draft.warnings.append(f"{message} It lacks {len(found.missing)} moves in all.")
        else:
            message += " Look at both ends of your list of moves."
            when = run.born[run.parent == ROOT].max()
            draft.find("missing-move", when, ROOT, "expansion", message, "A legal move is missing.")
    return True


def ending(draft: Draft, winner: int) -> str:
    return "nobody can move" if winner == DRAW else f"{draft.player(winner)} has won"


def doubt(draft: Draft, positions: Positions, found: Misfits, is_selective: bool) -> str:
    """Why another start, notation or variant of the rules may be what we are seeing."""
    run, header, start = draft.run, draft.run.header, positions.start
    illegal, past, false_ends, missing, confirmed, leaves = found
    is_named, is_sure = bool(header.position or header.options), header.game == "tic-tac-toe"
    # Moves that are played further down were not taken before the start.
    is_open = missing <= set(positions.move)
    is_open |= bool(is_named or confirmed) and (is_selective or len(missing) == 1)
    if missing and (not is_open or len(illegal) or len(past) or len(false_ends)):
        return f"the {LACKS.format(start.name(min(missing)))}"
    is_variable = start.has_chance or header.game == "go"
    is_variable |= header.game == "gridworld" and not positions.notation.is_text
    if len(false_ends):
        is_stuck = len(false_ends) > 0.8 * leaves and header.game != "nim"
        is_wrong = is_named or is_stuck or (is_sure and confirmed > 0 and not len(past))
        is_variable |= start.is_planning or header.game == "chess" or not run.iterations
        if is_variable or len(illegal) or other_rule(header) or header.estimates or not is_wrong:
            return f"your search {FALSE_END.format(draft.name(false_ends[0]))}"
        return ""
    is_fixed = header.game in NO_OPTIONS and not hides_start(header)
    if len(illegal) and (not is_fixed or ROOT in run.parent[illegal]):
        return f"{draft.move(illegal[0])} is not legal at {draft.name(run.parent[illegal[0]])}"
    # The start was named on purpose, and the program stops at none of the ends that follow from it.
    is_ignored = bool(header.position) and not confirmed and header.game in NO_OPTIONS
    ends, enough = np.unique(run.parent[past]), 1 if is_sure or is_ignored else 4
    is_variable |= header.game == "chess" and DRAW in positions.winner[ends]  # it must be claimed
    is_variable |= header.game == "nim" or (len(illegal) > 0 and not is_sure)
    if len(past) and (is_variable or len(ends) < enough):
        return f"the game would be over at {draft.name(ends[0])}, and your search goes on"
    return ""


def hides_start(header: Header) -> bool:
    """Whether a start with more room than the named one would have the same first moves."""
    return header.game == "nim" or (header.game == "connect-four" and bool(header.position))


class Replay(NamedTuple):
    iteration: int
    node: int
    length: int  # of its legal part
    winner: int  # after that part
    kind: str  # "finished", "short", ILLEGAL or PAST_END


def check_rollouts(draft: Draft, positions: Positions, gains: Gains) -> list[Replay]:
    """Returns the rollouts that tell who won."""
    replays = replayed(draft, positions, gains)
    kinds, start = Counter(replay.kind for replay in replays), positions.start
    firsts = [replay.length for replay in replays if replay.length or replay.kind in WRONG]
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
        elif kinds["short"] > 10 and not is_variable and not draft.run.header.estimates:
            draft.warnings.append(
                f"{kinds['short']:,} of {len(replays):,} rollouts stop before the game is over. "
                "Look at the loop's condition. If that is meant, pass estimates=True."
            )
        return []
    for kind in WRONG:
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
        is_whole, is_over = length == len(rollouts[iteration]), state.winner() != UNDECIDED
        kind = ("finished" if is_over else "short") if is_whole else WRONG[is_over]
        replays.append(Replay(iteration, node, length, state.winner(), kind))
    return replays

"""The sentences and facts about what was read, and about how the program works."""

import numpy as np

from games.support.plurals import counted
from mcts.runner.storage import Array
from mcts.tree import ROOT
from recordings.check.credits import FLIPS, Credits, Reading
from recordings.check.draft import Draft, number
from recordings.check.gains import Gains
from recordings.check.perspective import readings
from recordings.check.selection import Selection
from recordings.notation import printable
from recordings.positions import NOBODY, start_of

FACTS = "players", "values", "perspective", "scale", "expansion", "formula", "c", "c_interval"


def state_source(draft: Draft) -> None:
    run = draft.run
    draft.facts |= dict.fromkeys(FACTS)
    taken = [
        f"the {role} from {name if name == 'your function' else f'“{name}”'}"
        for role, name in run.header.taken.items()
    ]
    values = "means" if run.holds_means else "totals"
    read = f"The check takes {printable(', '.join(taken), 250)}. " if taken else ""
    draft.state(f"{read}The rewards are {values}.", values=values)
    if draft.positions and len(run.parent) > 1:
        words = draft.positions.notation.words
        draft.state(f"Moves are read as {words}.", notation=words)


def count_players(draft: Draft, credits: Credits) -> int:
    """0 if only the choices can tell. Nobody but an opponent makes a result turn around."""
    header = draft.run.header
    if header.game:
        return len(start_of(draft.run).players)
    if header.is_events:  # our engine always flips, except between one player's moves
        flips = credits.is_exact and FLIPS in credits.edge
        return 2 if flips or credits.results == (0.5,) else 1
    if header.players:
        return header.players
    if credits.results or credits.flips:
        draft.state(
            "The results look like a game's, so two players are assumed, who take turns. "
            "If there is no opponent, pass players=1."
        )
        return 2
    return 0


def state_perspective(draft: Draft, selection: Selection) -> None:
    reading = selection.reading
    minimum = ", and the other side takes the minimum" * selection.is_fair
    constant = f"Every node holds the reward of {draft.player(reading.owner[-1])}{minimum}."
    sentence = {
        readings.MOVER: "A node holds the reward of the player who moved into it.",
        readings.TO_MOVE: "A node holds the reward of the side to move, which selection negates.",
        readings.ROOT_PLAYER: constant,
        readings.OPPONENT: constant,
        readings.AGENT: "Every node holds the one player's reward.",
        readings.COSTS: "Every node holds the one player's cost, and selection prefers a low one.",
        readings.NEVER_FLIPS: "Every node holds the same player's reward.",
        readings.FLIPS_TWICE: "The nodes hold the two players' rewards in turn.",
    }[reading.name]
    if not selection.is_sure and reading.name not in (readings.NEVER_FLIPS, readings.FLIPS_TWICE):
        sentence = f"As far as can be told, {sentence[0].lower()}{sentence[1:]}"
    draft.state(sentence, perspective=reading.name)


def state_scale(draft: Draft, credits: Credits, players: int) -> None:
    results = [number(result) for result in credits.results]
    if players == 2 and len(results) == 3:
        sentence = "A loss counts {}, a draw {} and a win {}.".format(*results)
    elif results:
        sentence = f"The only result{'s are' if results[1:] else ' is'} {', '.join(results)}."
    else:
        sentence = f"Results lie between {number(credits.low)} and {number(credits.high)}."
    draft.state(sentence, scale=[credits.low, credits.high])


def state_expansion(draft: Draft, gains: Gains) -> None:
    run = draft.run
    ends = gains.is_single & (gains.ended > 0)
    new = np.flatnonzero(np.isin(run.born, gains.iteration[ends]))
    if len(new):
        _, added = np.unique(run.born[new], return_counts=True)
        is_all = np.mean(added > 1) > 0.1 or len(np.unique(run.parent[new])) == len(added)
        is_all &= added.max() > 1
        sentence = f"Expansion adds {'all children at once' if is_all else 'one child at a time'}."
        draft.state(sentence, expansion="all" if is_all else "one")
    if gains.start_visits:
        draft.state(f"A new node starts with {counted(gains.start_visits, 'visit')}.")
    if gains.rollouts > 1 and ends.any():
        draft.state(f"An iteration counts {gains.rollouts} visits, as for so many rollouts.")


def owners(gains: Gains, credits: Credits, reading: Reading, players: int) -> Array:
    """The root's own reward decides nothing, so programs keep anything there."""
    run, owner = gains.run, reading.owner.copy()
    visits, reward = run.counts_after(run.iterations)
    children = np.flatnonzero((run.parent == ROOT) & (visits > 0))
    if not np.nan_to_num(reward[ROOT]) and not (credits.low < 0 and visits[ROOT] > 1):
        owner[ROOT] = NOBODY
    elif players == 2 and len(children):
        child = children[visits[children].argmax()]
        is_same = np.isclose(reward[ROOT], reward[children].sum(), rtol=0, atol=credits.high)
        flips = credits.edge[child] == FLIPS if credits.edge[child] else not is_same
        owner[ROOT] = owner[child] ^ bool(flips)
    return owner

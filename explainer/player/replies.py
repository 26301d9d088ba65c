"""What a match takes from its searches: each one's move, and its mean."""

from contextlib import suppress
from dataclasses import replace

from explainer.player.match import Match
from explainer.player.shown import Searches, Shown
from games.support.validation import InputError
from mcts.trace.any_trace import AnyTrace
from mcts.trace.trace import Trace

PROVEN = {"loss": 0.0, "draw": 0.5, "win": 1.0}


def with_reply(match: Match, shown: Shown) -> Match:
    """With the move of the search on screen, if that is the one awaited, and is over."""
    link, trace = shown.link, shown.traces[0]
    is_awaited = match.search_to_move and len(link.line.names) == match.moves
    if not (is_awaited and shown.is_over and match.has_search(link)):
        return match
    if (move := trace.summary()["best_move"]) is None:
        raise InputError(
            f"The search had no answer after {trace.iterations:,} leaves. "
            "Raise the iterations or set a depth limit."
        )
    mean = () if lacks_means(match) else (mean_of(trace),)
    return replace(match.after_reply(link, move), means=match.means + mean)


def lacks_means(match: Match) -> bool:
    return len(match.means) < len(match.searched)


def with_next_mean(match: Match, searches: Searches, seconds: float) -> Match:
    """An address may come without its means. Their searches are then repeated, one by one."""
    mean, count = None, [*match.searched][len(match.means)]
    with suppress(InputError):  # its move says why, when it is opened
        shown = Shown.of(match.search_after(count), searches, seconds).check()
        if not shown.is_over:
            return match
        mean = mean_of(shown.traces[0])
    return replace(match, means=(*match.means, mean))


def mean_of(trace: AnyTrace) -> int | None:
    """The chosen move's mean for its mover, in percent. Only all is 100, and only none is 0."""
    summary = trace.summary()
    best = next((move for move in summary["moves"] if move["move"] == summary["best_move"]), None)
    if best is None or not (best["proven"] or best["visits"]):
        return None
    if not isinstance(trace, Trace):
        mean = best["value"]
    elif best["proven"] and trace.settings.solver:
        mean = PROVEN[best["proven"]]
    else:
        mean = best["reward"] / best["visits"]
        mean = (mean + 1) / 2 if trace.numeric_settings(1).signed else mean
    return min(max(int(100 * mean + 0.5), int(mean > 0)), 99 + int(mean >= 1))

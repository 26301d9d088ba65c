"""What the player is sent, given what its request says that it holds."""

from collections.abc import Mapping
from dataclasses import replace
from threading import Condition
from typing import Any

from cachetools import TTLCache, cached

from explainer.player.match import Match
from explainer.player.pieces import Progress
from explainer.player.replies import lacks_means
from explainer.player.shown import Searches, Shown
from explainer.player.stops_of_c import stops_of_c
from explainer.player.truth_overlay import overlay
from games.state import NO_CELL, UNDECIDED
from games.support.validation import InputError
from mcts.runner import limits
from mcts.trace.any_trace import AnyTrace
from visuals.player.details import details_near
from visuals.player.payload import describe, describe_position

Request = Mapping[str, Any]

MOST_NODES = 300  # described on request
# Iterations to describe around the cursor, and the seconds that may take
NEAR, FAR = (2, 0.002), (150, 0.04)


def mapping_at(request: Request, name: str) -> Mapping[str, Any]:
    value = request.get(name)
    return value if isinstance(value, Mapping) else {}


def message(shown: Shown, request: Request) -> dict[str, Any]:
    """What player/js/replay/types.js calls a Message."""
    sides = []
    for link, key, progress in zip(shown.sides, shown.keys, shown.progress, strict=True):
        sides.append(side := side_message(key, progress, shown.cursor, request))
        if link.truth:  # solving takes up to a second, which no picture should wait for
            may_solve = not ("trace" in side or request.get("dragging"))
            side["truth"] = overlay(link, progress.trace, may_solve, progress.over)
    unfinished = {} if shown.is_over else {"progress": progress_message(shown)}
    return heading(shown) | unfinished | {"sides": sides, "stopsOfC": stops_of_c(shown.link)}


def heading(shown: Shown) -> dict[str, Any]:
    """The part of a message that does not depend on the request."""
    link = {"link": shown.link.params(view=False), "view": dict(shown.link.view)}
    return link | shown.comparison | {"error": shown.note, "limit": limits.APP.iterations}


def refusal(error: InputError, request: Request, searches: Searches) -> dict[str, Any]:
    """The player keeps what it has, and gets the boards that it needs to step through that."""
    at = str(mapping_at(request, "link").get("at"))
    cursor = int(at) if at.isdecimal() and len(at) < 10 else 1
    held = {key: searches.recall(key) for key in list(mapping_at(request, "have"))[:2]}
    whole = {**request, "partial": {}}
    sides = [side_message(key, Progress(t), cursor, whole) for key, t in held.items() if t]
    return {"error": str(error), "sides": sides}


@cached(TTLCache(64, ttl=10), key=lambda key, _, cursor: (key, cursor), condition=Condition())
def first_details(key: str, trace: AnyTrace, cursor: int) -> dict[str, Any]:
    """Shared by a class that opens one link, as one rollout of chess can take half a second."""
    return details_near(trace, cursor, (), *NEAR)


def side_message(key: str, progress: Progress, cursor: int, request: Request) -> dict[str, Any]:
    """What player/js/replay/types.js calls a Side."""
    trace, wanted = progress.trace, mapping_at(request, "have").get(key)
    nodes = [node for node in wanted if type(node) is int] if isinstance(wanted, list) else []
    held = mapping_at(request, "partial").get(key)
    is_news = brings_cursor = not isinstance(wanted, list)
    if not is_news and type(held) is int and (progress.over or trace.iterations > held):
        is_news, brings_cursor = True, cursor > held
    lacking = request.get("lacking")
    reach = FAR if lacking and not (is_news or request.get("dragging")) else NEAR
    if brings_cursor and not nodes:
        details = first_details(key, trace, min(cursor, trace.iterations))
    else:
        around = cursor if lacking or brings_cursor else 0
        details = details_near(trace, around, nodes[:MOST_NODES], *reach)
    side = {"key": key, "details": details}
    return side | {"trace": describe(trace) | {"partial": not progress.over}} if is_news else side


def progress_message(shown: Shown) -> dict[str, Any]:
    sides, progress = shown.sides, shown.progress
    behind = min(each.behind for each in progress if not each.over)
    share = sum(each.share for each in progress) / len(progress)
    return {
        "budget": max(0 if side.settings.seconds else side.settings.iterations for side in sides),
        "text": f"Queued behind {behind} searches" if behind else f"Searching… {int(100 * share)}%",
    }


def match_message(match: Match, shown: Shown) -> dict[str, Any]:
    """What player/js/replay/types.js calls a Match."""
    line, means = match.link.line, dict(zip(match.searched, match.means, strict=False))
    last = line.states[-2].target(line.states[-2].parse(line.names[-1])) if line.names else NO_CELL
    return {
        "link": replace(match, open=None).params(),
        "position": describe_position(line.state),
        "last": last,
        "tally": "" if line.state.winner() == UNDECIDED else line.state.tally(),
        "thinking": match.search_to_move,
        "moves": [
            {
                "player": None if state.is_chance() else state.player,
                "name": name,
                "searched": count in match.searched,
                "mean": means.get(count),
            }
            for count, (state, name) in enumerate(zip(line.states, line.names, strict=False))
        ],
        "lacksMeans": lacks_means(match),
        "shown": len(shown.link.line.names),
        "isAltered": not match.has_search(shown.link),
    }

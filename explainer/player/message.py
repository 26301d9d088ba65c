"""What the player is sent of one search, given what its request says that it holds."""

from collections.abc import Mapping, Sequence
from threading import Condition
from typing import Any

from cachetools import TTLCache, cached

from explainer.link import Link
from explainer.server.shared_search import Progress
from mcts.trace.any_trace import AnyTrace
from visuals.player.details import details_near
from visuals.player.payload import describe

Request = Mapping[str, Any]

MOST_NODES = 300  # described on request
# Iterations to describe around the cursor, and the seconds that may take
NEAR, FAR = (2, 0.002), (150, 0.04)


def mapping_at(request: Request, name: str) -> Mapping[str, Any]:
    value = request.get(name)
    return value if isinstance(value, Mapping) else {}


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


def progress_message(sides: Sequence[Link], progress: Sequence[Progress]) -> dict[str, Any]:
    behind = min(each.behind for each in progress if not each.over)
    share = sum(each.share for each in progress) / len(progress)
    return {
        "budget": max(0 if side.settings.seconds else side.settings.iterations for side in sides),
        "text": f"Queued behind {behind} searches" if behind else f"Searching… {int(100 * share)}%",
    }

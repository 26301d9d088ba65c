"""What the player asks about a search on screen. It asks again until it has the whole answer."""

from threading import Lock
from typing import Any

from cachetools import LRUCache, cached

from explainer import limits
from explainer.link.recorded import read_link
from explainer.player.message import Request, mapping_at
from explainer.player.repeats import RUNS, repeats
from explainer.player.shown import Searches
from games.support.validation import Choice, InputError, Whole
from mcts.runner.storage import Array
from mcts.slices import SharedWork
from mcts.trace.any_trace import AnyTrace
from mcts.twins import find_twins

SECONDS = 0.15  # of work for one request, so that the player's other requests hardly wait


def answer_question(request: Request, searches: Searches) -> dict[str, Any]:
    question = mapping_at(request, "question")
    try:
        sides = read_link(mapping_at(request, "link")).sides()
        link = sides[Whole(0, len(sides) - 1).read("side", question.get("side", 0))]
        if Choice(("repeats", "twins")).read("A question", question.get("about")) == "repeats":
            done = Whole(0, RUNS).read("done", question.get("done", 0))
            return {"error": "", **repeats(link, done, searches, SECONDS)}
        key, progress = searches.key_of(link), searches.progress(link, SECONDS)
        twins = twins_of(key, progress.trace).work(SECONDS) if progress.over else None
    except InputError as error:
        return {"error": str(error)}
    return {"error": "", "key": key, "twins": twins}


@cached(LRUCache(min(8, limits.TABLES)), key=lambda key, _: key, lock=Lock())
def twins_of(key: str, trace: AnyTrace) -> SharedWork[Array]:
    return SharedWork(lambda: find_twins(trace))

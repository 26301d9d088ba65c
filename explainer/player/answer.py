"""The answer to one request of the player. player/js/replay/types.js describes both.

A request carries its whole link, so nothing is remembered from one to the next.
"""

from typing import Any

from explainer.link.recorded import read_link
from explainer.player.changes import OF_THE_BOARD, with_change
from explainer.player.match import Match
from explainer.player.message import Request, mapping_at, match_message, message, refusal
from explainer.player.questions import answer_question
from explainer.player.replies import lacks_means, with_next_mean, with_reply
from explainer.player.shown import Searches, Shown
from games.support.validation import InputError

# Seconds of searching before an answer
FIRST_PIECE, NEXT_PIECE = 0.1, 0.3
TO_THE_CURSOR = 0.5  # more, so that a picture is not replaced by an earlier one for just a moment


def answer(request: Request, searches: Searches) -> dict[str, Any]:
    if "question" in request:
        return answer_question(request, searches)
    try:
        if mapping_at(request, "match"):
            return in_match(request, searches)
        shown = search(request, searches)
        # With nothing else to show, a failed search will do.
        return message(shown.check() if mapping_at(request, "have") else shown, request)
    except InputError as error:
        if request.get("change"):  # the search stays as it was
            return answer({**request, "change": {}}, searches) | {"error": str(error)}
        return refusal(error, request, searches)


def search(request: Request, searches: Searches) -> Shown:
    """The link with its change, searched for as long as the person can be kept waiting."""
    change, have = mapping_at(request, "change"), mapping_at(request, "have")
    link = with_change(read_link(mapping_at(request, "link")), change)
    if change.keys() & OF_THE_BOARD:  # the next click may be waiting
        shown = Shown.of(link, searches, 0)
    elif searches.key_of(link.sides()[0]) in have:
        shown = Shown.of(link, searches, FIRST_PIECE if request.get("lacking") else NEXT_PIECE)
    else:
        shown = Shown.of(link, searches, FIRST_PIECE)
        if any(not each.over and each.trace.iterations < shown.cursor for each in shown.progress):
            shown = Shown.of(link, searches, TO_THE_CURSOR)
    return shown


def in_match(request: Request, searches: Searches) -> dict[str, Any]:
    """Without a link, a change is to the game, and the match says which search is shown."""
    match, change = Match.read(mapping_at(request, "match")), mapping_at(request, "change")
    if reason := match.why_unplayable:
        raise InputError(reason)
    if not request.get("link"):
        for name, value in change.items():
            match = match.after_change(name, value)
        shown = Shown.of(match.search_in_view(), searches, 0)  # a move is on the board at once
    elif "reply" in change:
        shown = search({**request, "change": {}}, searches).check()
        match = with_reply(match, shown)
    else:
        shown = search(request, searches)
        if change:
            shown.check()
        elif shown.is_over and lacks_means(match):
            match = with_next_mean(match, searches, FIRST_PIECE)
    return message(shown, request) | {"match": match_message(match, shown)}

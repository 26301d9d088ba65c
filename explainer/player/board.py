"""The answer to one request of the Play page's board: see player/js/hosts/app/board.js."""

from typing import Any

from explainer.player.match import Match
from explainer.player.message import Request, mapping_at
from explainer.player.shown import Searches
from games.state import NO_CELL, UNDECIDED
from games.support.validation import InputError
from visuals.player.payload import describe_position

THINKING = 0.3  # seconds of searching before an answer


def answer_board(request: Request, searches: Searches) -> dict[str, Any]:
    """The match after a click, or after more thought about the search's move."""
    match, error = Match.read(mapping_at(request, "match")), ""
    try:
        if click := mapping_at(request, "click"):
            match = match.after_click(click.get("action"), click.get("move"), click.get("turn"))
        elif request.get("think") and match.search_to_move:
            match = match.after_search(searches.progress(match.next_search(), THINKING))
    except InputError as refused:
        error = str(refused)
    return describe(match) | {"error": error}


def describe(match: Match) -> dict[str, Any]:
    line, last = match.link.line, NO_CELL
    is_over = line.state.winner() != UNDECIDED
    if line.names and line.names[-1] != "swap-pieces":
        last = line.states[-2].target(line.states[-2].parse(line.names[-1]))
    return {
        "match": match.params(),
        "position": describe_position(line.state) | ({"legal": []} if match.search_to_move else {}),
        "last": last,
        "turn": match.turn,
        "plays": match.you != "neither" and not is_over,
        "thinking": match.search_to_move,
        "paced": match.you == "neither" or line.state.has_chance,
        "tally": line.state.tally() if is_over else "",
        "moves": [
            {
                "who": "Chance" if state.is_chance() else state.players[state.player],
                "name": name,
                "why": match.url_at(count) if count in match.searched else "",
            }
            for count, (state, name) in enumerate(zip(line.states, line.names, strict=False))
        ],
    }

"""A saved search: the link and the whole recording, so that it opens without searching."""

from contextlib import suppress

from explainer.link import Link
from explainer.link.recorded import FIRST_LINE, RecordedLink, link_to_file, write_saved
from explainer.link.saved_trees import as_searched
from games.catalogue import find_game, own_games
from games.support.validation import InputError
from mcts.settings import SETTINGS
from mcts.trace.any_trace import AnyTrace
from mcts.trace.saved.checks import require
from mcts.trace.saved.columns import Recording, checked_minimax_trace, checked_trace
from mcts.trace.saved.file import naming, read_file, write_file


def write_search(link: Link, trace: AnyTrace) -> bytes:
    """Settings at their defaults are written too, in case a later version has other defaults."""
    if isinstance(link, RecordedLink):
        return write_saved(link)
    return write_file({name: link.text(name) for name in SETTINGS} | link.params(), trace)


def read_search(data: bytes, subject: str = "The file") -> tuple[Link, AnyTrace]:
    """`subject` begins each message."""
    if FIRST_LINE.match(data):
        with naming(subject):
            return (recorded := link_to_file(data)), recorded.trace
    params, recording = read_file(data, subject)
    with naming(subject):
        try:
            return checked(with_own_game(params), recording)
        except InputError:
            if params.get("game") == "tree":
                with suppress(InputError):
                    text, older = as_searched(params.get("position", ""), recording)
                    return checked(params | {"position": text}, older)
            raise


def checked(params: dict[str, str], recording: Recording) -> tuple[Link, AnyTrace]:
    link = Link.read(params)
    state, settings = link.line.state, link.settings
    require(not link.versus and settings.seconds is None, "its link must fix one search.")
    if link.minimax:
        budget = settings.iterations, settings.seed
        return link, checked_minimax_trace(recording, state, link.minimax, *budget)
    return link, checked_trace(recording, state, settings, link.network != "none")


def with_own_game(params: dict[str, str]) -> dict[str, str]:
    """Old files name a user's game by an id that a built-in one has taken since.

    A saved link to the built-in game always names its options.
    """
    game = params.get("game", "")
    is_loaded = game in ("gridworld", "pig", "sentence") and f"own-{game}" in own_games
    is_own = is_loaded and find_game(game).options.keys().isdisjoint(params)
    return params | {"game": f"own-{game}"} if is_own else params

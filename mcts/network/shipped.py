"""The trained networks that come with the package. docs/labs.md says how they were made."""

from functools import cache
from pathlib import Path

from games.support.validation import InputError, listing, quote
from mcts.network.file import load_network
from mcts.network.network import Network

FOLDER = Path(__file__).parent / "networks"


def shipped_games() -> list[str]:
    return sorted(file.stem for file in FOLDER.glob("*.network"))


@cache
def shipped_network(game: str) -> Network:
    if game not in shipped_games():
        raise InputError(
            f"There is no ready-trained network for {quote(game)}, "
            f"only for {listing(shipped_games())}."
        )
    return load_network(FOLDER / f"{game}.network")

"""Positions as people bring them: FEN, PGN, SGF, outlines and maps, told apart by content."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice

from games.custom.outline.recognition import is_outline
from games.gridworld.maps import MapKind
from games.records.fen import FEN_LINE, WHOLE_BOARD, read_fens
from games.records.pgn import read_pgn
from games.records.pgn_syntax import TAG
from games.records.record import Record
from games.records.sgf import read_sgf
from games.records.sgf_syntax import decode_games
from games.support.text import decode
from games.support.validation import InputError, quote

LARGEST, MOST_GAMES = 2_000_000, 2000
# Mail headers may come first.
SGF = re.compile(r"\s*+\(\s*+;|[^{]*?\(\s*+;?\s*+[A-Za-z]+\s*+\[")
MAP = re.compile(r"(?=[^S]*+S)(?=[^GH]*+[GH])[SFHG\W]++")
NOT_READ = {  # formats of Go records
    "GIB": re.compile(r"^\\HS|^STO \d+ \d+ ", re.MULTILINE),
    "NGF": re.compile(r"^PM[A-Z]{2}[BW][A-Z]{4}\s", re.MULTILINE),
    "UGF": re.compile(r"^\[Header\]", re.MULTILINE),
}


def read_records(data: bytes | str, given: Mapping[str, object] | None = None) -> list[Record]:
    """The games in a file or in pasted text: at least one. A bad game keeps its place.

    `given` is what the user has said of them: the game and the komi matter here.
    """
    if len(data) > LARGEST:
        raise InputError(f"A record can hold at most {LARGEST:,} bytes, not {len(data):,}.")
    text = decode(data)
    if isinstance(data, bytes) and is_sgf(text):
        text = decode_games(data)
    records = list(islice(records_in(text, given or {}), MOST_GAMES + 1))
    if not records:
        begins = f" It begins {quote(text.strip())}." if text.strip() else ""
        raise InputError(
            f"There is no game here in a format that can be read: FEN, EPD, PGN, SGF or a tree's "
            f"outline.{begins} For a list of moves, choose its game."
        )
    if len(records) > MOST_GAMES:
        raise InputError(f"A record can hold at most {MOST_GAMES:,} games.")
    return records


def records_in(text: str, given: Mapping[str, object]) -> Iterator[Record]:
    if is_sgf(text):
        return read_sgf(text, given)
    if is_map(text, given.get("game")):
        return iter([Record("Gridworld", "gridworld", {"map": MapKind().read("map", text)}, "")])
    if name := unread_format(text):
        raise InputError(f"The format {name} cannot be read: convert the record to SGF.")
    if FEN_LINE.match(text.lstrip()) or (WHOLE_BOARD.search(text) and not has_moves_first(text)):
        return read_fens(text)
    if not TAG.search(text) and is_outline(text):
        return iter([Record("Your own tree", "tree", {}, text)])
    return read_pgn(text, given.get("game"))


def is_record(text: str, game: object) -> bool:
    """Whether the text is more than a list of that game's moves."""
    return bool(is_sgf(text) or TAG.search(text) or unread_format(text) or is_map(text, game))


def is_map(text: str, game: object) -> bool:
    """In a gridworld, a text without a move is meant as a map, even if it has a fault."""
    has_moves = re.search(r"(?i)\b(?:left|down|right|up)\b", text)
    return bool(MAP.fullmatch(text)) or (
        game == "gridworld" and not has_moves and not TAG.search(text)
    )


def is_sgf(text: str) -> bool:
    found = SGF.match(text)
    return bool(found and not TAG.search(text, 0, found.end()))


def unread_format(text: str) -> str:
    return next((name for name, sign in NOT_READ.items() if sign.search(text)), "")


def has_moves_first(text: str) -> bool:
    """Then a FEN further down is part of a comment."""
    return bool(TAG.search(text) or re.match(r"\s*1\.\s*[a-hN][a-h1-8]", text))

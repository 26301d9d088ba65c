"""Positions as people bring them: FEN, PGN and SGF, told apart by what they hold."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from games.catalogue import find_game
from games.chess.notation import split_fen
from games.records.pgn import Score, read_scores
from games.records.sgf import first, main_lines, read_game
from games.support.text import at_line, decode
from games.support.validation import InputError, quote

LARGEST, MOST_GAMES, LONGEST_TITLE = 2_000_000, 2000, 80
SGF = re.compile(r"\s*\(\s*;|[^\[{]*?\(\s*;\s*[A-Z]+\s*\[")  # mail headers may come first
FEN_LINE = re.compile(r"^[^\S\n]*\w+/\w+/", re.MULTILINE)
EPD_OPERATIONS = re.compile(r"\A[ \t]+[a-z]{2}\w* .*;[ \t]*$", re.MULTILINE)  # bm Qg6; id "3";
ORDINARY_CHESS = ("", "standard", "chess", "classical", "normal", "from position")


class Record(NamedTuple):
    title: str
    game: str
    options: dict[str, object]
    position: str  # the main line, as `games.position` reads it


def read_records(data: bytes | str) -> list[Record]:
    """The games in a file or in pasted text: at least one.

    Where there are several, a game's moves are checked against the rules only when its
    position is read. So a long file opens quickly, and an illegal move spoils one game only.
    """
    if len(data) > LARGEST:
        raise InputError(f"A record can hold at most {LARGEST:,} bytes, not {len(data):,}.")
    text = decode(data)
    read = read_sgf if SGF.match(text) else read_fens if FEN_LINE.match(text.lstrip()) else read_pgn
    records = list(islice(read(text), MOST_GAMES + 1))
    if not records:
        raise InputError("There is no game here: a record must be FEN, PGN or SGF.")
    if len(records) > MOST_GAMES:
        raise InputError(f"A record can hold at most {MOST_GAMES:,} games.")
    if len(records) == 1:
        find_game(records[0].game).line(records[0].position, records[0].options)
    return records


def title(fallback: str, players: tuple[str, str], *details: str) -> str:
    """`players` are in the order of play."""
    names = [name.strip() or "?" for name in players]
    parts = [" – ".join(names) if names != ["?", "?"] else "", *details]
    known = [part.replace(".??", "") for part in parts if part.strip("?.*- ")]
    text = " ".join(", ".join(known).split())
    text = "".join(filter(str.isprintable, text)) or fallback
    return text if len(text) <= LONGEST_TITLE else text[: LONGEST_TITLE - 1] + "…"


def read_sgf(text: str) -> Iterator[Record]:
    for number, (start, nodes) in enumerate(main_lines(text), 1):
        try:
            game, options, position = read_game(nodes)
        except InputError as error:
            raise at_line(text, start, f"Game {number}: {error}") from None
        black, white, *details = (first(nodes[0], key) for key in ("PB", "PW", "GN", "DT", "RE"))
        fallback = f"{find_game(game).title} {options['size']}×{options['size']}"
        yield Record(title(fallback, (black, white), *details), game, options, position)


def read_fens(text: str) -> Iterator[Record]:
    """Each FEN starts a line, and moves may follow it."""
    starts = [found.start() for found in FEN_LINE.finditer(text)]
    for number, (start, end) in enumerate(zip(starts, [*starts[1:], None], strict=True), 1):
        try:
            fen, rest = split_fen(text[start:end])
        except InputError as error:
            raise at_line(text, start, error) from None
        position = f"{fen} {EPD_OPERATIONS.sub('', rest).strip()}".strip()
        yield Record(f"Position {number}", "chess", {}, position)


def read_pgn(text: str) -> Iterator[Record]:
    for number, score in enumerate(read_scores(text), 1):
        try:
            position = " ".join((starting_fen(score), *score.moves)).strip()
        except InputError as error:
            raise at_line(text, score.start, f"Game {number}: {error}") from None
        keys = ("White", "Black", "Date", "Result", "Event")
        white, black, *details = (score.tags.get(key, "") for key in keys)
        yield Record(title(f"Game {number}", (white, black), *details), "chess", {}, position)


def starting_fen(score: Score) -> str:
    if (variant := score.tags.get("Variant", "")).lower() not in ORDINARY_CHESS:
        raise InputError(f"Only ordinary chess can be read, not the variant {quote(variant)}.")
    fen, rest = split_fen(score.tags.get("FEN", ""))
    if rest.strip():
        raise InputError(f"The FEN tag cannot hold {quote(rest.strip())}.")
    return fen

"""Lists of chess positions in FEN or EPD."""

import re
from collections.abc import Iterator

from games.chess.notation import split_fen
from games.records.record import Record
from games.support.validation import InputError, quote

FEN_LINE = re.compile(r"[ \t]*(?:FEN:? *|\d+[.)] *)?(?=\w+/\w+/)", re.IGNORECASE)
WHOLE_BOARD = re.compile(rf"^{FEN_LINE.pattern}(\w+/){{7}}", re.IGNORECASE | re.MULTILINE)
COMMENT = re.compile(r"\s*(#|%|;|//|$)")
MOVES = re.compile(r"[a-h][1-8]|[O0]-[O0]|^\s*([{*½]|[01][-/])", re.IGNORECASE)
OPERATIONS = re.compile(r'\s+((bm|am|dm|id) |([a-z]{2,}|[cv]\d(?= ")) .*;\s*$)')  # bm Qg6; id "3";


def read_fens(text: str) -> Iterator[Record]:
    for number, (line, (first, *more)) in enumerate(entries(text), 1):
        name = f"Position {number}"
        try:
            fen, rest = split_fen(first)
            if not fen:
                raise InputError(f"{quote(first.strip())} is not a FEN.")
        except InputError as error:
            yield Record(name, "chess", fault=f"Line {line}: {error}")
            continue
        if OPERATIONS.match(rest):
            clock = re.search(r"(?:^|;) *hmvc (\d+)", rest)  # towards the fifty-move rule
            rest = clock[1] if clock and fen.count(" ") == 3 else ""
        moves = "\n".join((rest, *more)).strip()
        yield Record(name, "chess", {}, f"{fen} {moves}".strip())


def entries(text: str) -> list[tuple[int, list[str]]]:
    """Each position's line number and lines. Moves may follow a FEN, and a heading come first."""
    found: list[tuple[int, list[str]]] = []
    in_braces = False
    for number, line in enumerate(text.split("\n"), 1):
        if fen := FEN_LINE.match(line):
            found.append((number, [line[fen.end() :]]))
        elif not found or (COMMENT.match(line) and not in_braces):
            continue
        elif in_braces or MOVES.search(line):
            found[-1][1].append(line)
        else:
            found.append((number, [line]))
        in_braces = "{" in line.rpartition("}")[2] or (in_braces and not fen and "}" not in line)
    return found

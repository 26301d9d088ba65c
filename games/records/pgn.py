"""Chess and Othello games in PGN."""

import re
from collections.abc import Iterator

from games.chess.notation import split_fen
from games.records.pgn_syntax import Score, read_scores
from games.records.record import Record, title
from games.support.text import at_line
from games.support.validation import InputError, quote

ORDINARY_CHESS = ("", "standard", "chess", "classical", "normal", "illegal", "from position")
OTHELLO = ("othello", "reversi")
SAN = re.compile(r"[KQRBN♔-♟]?[a-h]?[1-8]?[-x×]?[a-h][1-8]|[O0o][-–][O0o]", re.IGNORECASE)
# Every way to open a game of Othello, up to a move that chess does not allow.
OTHELLO_OPENING = re.compile(r"(f5|e6)(d6|f4|f6|$)|(d3|c4)(c3|e3|c5[b-f]6)", re.IGNORECASE)
DISC_COUNT = re.compile(r"\d{1,2}[-–]\d{1,2}")  # Othello's result
FIRST_MOVE = re.compile(r"\b1\. ?\Z")


def read_pgn(text: str, expected: object = None) -> Iterator[Record]:
    """`expected` is the game to assume where the record does not tell."""
    scores = (score for score in read_scores(text) if is_game(text, score))
    for number, score in enumerate(scores, 1):
        first, second = (score.tags.get(key, "") for key in ("white", "black"))
        details = (score.tags.get(key, "") for key in ("date", "result", "event"))
        if is_othello(score, expected):
            moves = [move[0] for move in score.moves]
            moves = moves[:-1] if moves and DISC_COUNT.fullmatch(moves[-1]) else moves
            name = title(f"Game {number}", (second, first), *details)
            yield Record(name, "othello", {}, " ".join(moves), score.fault)
            continue
        name = title(f"Game {number}", (first, second), *details)
        try:
            yield Record(name, "chess", {}, *chess_position(text, score))
        except InputError as error:
            fault = at_line(text, score.start, f"Game {number}: {error}")
            yield Record(name, "chess", fault=str(fault))


def is_game(text: str, score: Score) -> bool:
    """Prose may stand between games, such as a mail's headers."""
    if score.tags or text.startswith("[", score.start):
        return True
    numbered = FIRST_MOVE.search(text, max(score.start - 3, 0), score.start)
    return bool(score.moves and (numbered or SAN.match(score.moves[0][0])))


def is_othello(score: Score, expected: object) -> bool:
    if "fen" in score.tags:
        return False
    if named := score.tags.get("variant", ""):
        return named.lower() in OTHELLO
    opening = "".join(move[0] for move in score.moves[:3])
    return expected == "othello" or bool(OTHELLO_OPENING.match(opening))


def chess_position(text: str, score: Score) -> tuple[str, str]:
    """The position up to the first word that is not a move, and the fault that ends it."""
    if (variant := score.tags.get("variant", "")).lower() not in ORDINARY_CHESS:
        raise InputError(f"Only ordinary chess can be read, not the variant {quote(variant)}.")
    fen, rest = split_fen(score.tags.get("fen", ""))
    if rest.strip():
        raise InputError(f"The FEN tag cannot hold {quote(rest.strip())}.")
    words, fault = [fen], score.fault
    for move in score.moves:
        if not SAN.match(move[0]):
            what = "a null move" if move[0] in ("--", "Z0", "0000") else "not a chess move"
            problem = f"{quote(move[0])} is {what}: move {len(words)} must read like e4 or Nf3."
            fault = str(at_line(text, move.start(), problem))
            break
        words.append(move[0])
    return " ".join(words).strip(), fault

"""SAN, UCI and FEN, by way of the `chess` library: an optional extra, since it is GPL."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from games.chess.rules import Position, decode, encode
from games.state import FIRST, NO_MOVE, SECOND
from games.support.browser import IN_BROWSER
from games.support.validation import InputError, listing, quote

if TYPE_CHECKING:
    import chess

FEN = re.compile(r"\s*(\S+\s+[wb]\s+\S+\s+(?:-|[a-h][1-8])(?:\s+[0-9]{1,5}){0,2})(?!\S)")
LIKE_FEN = re.compile(r"\s*\w*/\w*/")
INSTALL = 'install it with pip install "chess>=2,<3".'
FIGURINES = str.maketrans("♔♕♖♗♘♚♛♜♝♞–×", "KQRBNKQRBN-x", "♙♟")


def empty_board() -> chess.Board:
    try:
        import chess
    except ImportError:
        remedy = "this site was built without --chess." if IN_BROWSER else INSTALL
        raise InputError(f"Chess needs the optional library 'chess' (GPL-3.0): {remedy}") from None
    return chess.Board.empty()


def to_library(position: Position) -> chess.Board:
    board = empty_board()
    mine, theirs, *kinds, castling, passed = (squares % 2**64 for squares in position[:-1])
    board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings = kinds
    board.turn = position.player == FIRST
    board.occupied_co[board.turn], board.occupied_co[not board.turn] = mine, theirs
    board.occupied, board.castling_rights = mine | theirs, castling
    board.ep_square = passed.bit_length() - 1 if passed else None
    return board


def from_library(board: chess.Board) -> Position:
    sets = (
        *(board.occupied_co[board.turn], board.occupied_co[not board.turn]),
        *(board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings),
        *(board.castling_rights, 0 if board.ep_square is None else 1 << board.ep_square),
    )
    signed = [(squares + 2**63) % 2**64 - 2**63 for squares in sets]
    return Position._make([*signed, FIRST if board.turn else SECOND])


def read_fen(fen: str) -> tuple[Position, int]:
    """The position, and its count of plies towards the fifty-move rule."""
    board = empty_board()
    try:
        board.set_fen(fen)
    except ValueError as error:
        cause = str(error).partition(":")[0]
        raise InputError(f"The FEN {quote(fen)} cannot be read: {cause}.") from None
    if status := board.status():
        faults = listing(str(fault.name).lower().replace("_", " ") for fault in status)
        faults = faults.replace("opposite check", "the side not to move is in check")
        raise InputError(f"The FEN {quote(fen)} cannot arise: {faults}.")
    return from_library(board), board.halfmove_clock


def split_fen(text: str) -> tuple[str, str]:
    """The FEN that the text begins with, if any, and the rest."""
    if not LIKE_FEN.match(text):
        return "", text
    if not (found := FEN.match(text)):
        raise InputError(
            f"The FEN {quote(text.strip())} needs four to six fields: the board, "
            "w or b, the castling rights or -, the en passant square or -, and two counters."
        )
    return " ".join(found[1].split()), text[found.end() :]


def uci(move: int) -> str:
    source, target, promotion = decode(move)
    squares = ("abcdefgh"[square % 8] + str(square // 8 + 1) for square in (source, target))
    return "".join(squares) + ("", "n", "b", "r", "q")[promotion]


def san(position: Position, move: int) -> str:
    board = to_library(position)
    import chess  # known to be there by now

    source, target, promotion = decode(move)
    return board.san(chess.Move(source, target, promotion + 1 if promotion else None))


def read_move(position: Position, word: str) -> int:
    """The legal move that SAN or UCI names, or NO_MOVE."""
    board, text = to_library(position), word.translate(FIGURINES).rstrip("!?+#")
    import chess

    try:
        found = [board.parse_san(text)]
    except chess.AmbiguousMoveError:
        raise InputError(f"{quote(word)} is ambiguous: name the file or rank it is from.") from None
    except ValueError as error:
        # Letter case is forgiven, but a bishop's Bxc3 never becomes a pawn's bxc3.
        lenient = text.islower() or isinstance(error, chess.InvalidMoveError)
        found = [
            move
            for move in (board.legal_moves if lenient else ())
            if text.lower() in (move.uci(), board.san(move).rstrip("+#").lower())
        ]
    if len(found) > 1:
        raise InputError(f"{quote(word)} is ambiguous: write B for a bishop and b for a pawn.")
    if not found or not found[0]:  # a null move is false
        return NO_MOVE
    return encode(found[0].from_square, found[0].to_square, (found[0].promotion or 1) - 1)

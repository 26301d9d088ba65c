"""A game of chess: a position, and what the draw rules must know of the way to it."""

from typing import NamedTuple

from games.chess.hints import move_weight, white_score
from games.chess.history import BLANK, FIFTY_MOVES, History, is_third_time, remember
from games.chess.notation import read_move, san, uci
from games.chess.picture import BOARD
from games.chess.rules import (
    Position,
    after,
    can_move,
    candidates,
    decode,
    in_check,
    insufficient_material,
    is_legal,
)
from games.state import DRAW, NO_MOVE, UNDECIDED, State
from games.support.board import EMPTY, Board
from games.support.buffers import Ints
from games.support.dice import Dice

ANYWHERE = -1


class Fields(NamedTuple):
    position: Position
    clock: int  # plies since a capture or a pawn's move
    history: History
    outcome: int  # worked out once, since the search asks often
    player: int


class Chess(Fields, State):
    players = ("White", "Black")
    truth_nodes = 30_000

    def winner(self) -> int:
        return self.outcome

    def legal_moves(self, moves: Ints) -> int:
        count = 0
        for i in range(candidates(self.position, moves)):
            if is_legal(self.position, moves[i]):
                moves[count] = moves[i]
                count += 1
        return count

    def play(self, move: int) -> "Chess":
        old, new = self.position, after(self.position, move)
        quiet = new.pawns == old.pawns and new.mine == old.theirs
        # A position also differs by its rights to castle and to take en passant.
        can_recur = quiet and new.castling == old.castling and self.history.plies < FIFTY_MOVES
        if can_recur and old.passed:
            can_recur = not can_move(old, old.mine & old.pawns, old.passed)
        history = remember(self.history, move) if can_recur else History(0, BLANK)
        return arrive(new, self.clock + 1 if quiet else 0, history)

    def identity(self) -> tuple[Position, int]:
        position = self.position
        if not can_move(position, position.mine & position.pawns, position.passed):
            position = position._replace(passed=0)  # no pawn can take en passant
        return position, self.outcome

    def random_move(self, dice: Dice, moves: Ints) -> int:
        """Draw candidates until one is legal, which favours no legal move over another."""
        count = candidates(self.position, moves)
        while True:
            i = dice.below(count)
            if is_legal(self.position, moves[i]):
                return moves[i]
            count -= 1
            moves[i] = moves[count]

    def winning_move(self, moves: Ints) -> int:
        for i in range(self.legal_moves(moves)):
            position = after(self.position, moves[i])
            if in_check(position) and not can_move(position, position.mine, ANYWHERE):
                return moves[i]
        return NO_MOVE

    def weight(self, move: int) -> float:
        return move_weight(self.position, move)

    def evaluate(self) -> float:
        return white_score(self.position)

    def label(self, move: int) -> str:
        return uci(move)

    def name(self, move: int) -> str:
        return san(self.position, move)

    def parse(self, word: str) -> int:
        """Typed moves may go on past a draw that the players had to claim, as real games do."""
        unclaimed = self.outcome == DRAW and not insufficient_material(self.position)
        goes_on = self.outcome == UNDECIDED or unclaimed
        move = read_move(self.position, word) if goes_on else NO_MOVE
        if move == NO_MOVE:
            raise self.illegal(word)
        return move

    def board(self) -> Board:
        return BOARD

    def cells(self) -> list[int]:
        cells, position = [EMPTY] * 64, self.position
        for side, colour in ((position.mine, self.player), (position.theirs, 1 - self.player)):
            for piece, kind in enumerate(position[2:8], 6 * colour + 1):
                squares = (side & kind) % 2**64
                while squares:
                    cells[squares.bit_length() - 1] = piece
                    squares ^= 1 << squares.bit_length() - 1
        return cells

    def source(self, move: int) -> int:
        return decode(move)[0]

    def target(self, move: int) -> int:
        return decode(move)[1]


def arrive(position: Position, clock: int, history: History) -> Chess:
    outcome = UNDECIDED
    if not can_move(position, position.mine, ANYWHERE):
        outcome = 1 - position.player if in_check(position) else DRAW
    elif (
        clock >= FIFTY_MOVES or insufficient_material(position) or is_third_time(position, history)
    ):
        outcome = DRAW
    return Chess(position, clock, history, outcome, position.player)

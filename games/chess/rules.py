"""How the pieces move. A move is `source + 64·target + 4096·(kind promoted to)`.

Moves are found in two steps: candidates from tables, then `is_legal` for the clear
path and the king's safety. A rollout need only check the candidate that it draws.
"""

from typing import NamedTuple

from games.chess.squares import (
    BETWEEN,
    BISHOP,
    DARK,
    KING,
    KNIGHT,
    PAWN,
    PAWN_CAPTURES,
    PAWN_PUSHES,
    QUEEN,
    REACH,
    ROOK,
    bit,
)
from games.support.bits import count_bits, lowest_bit
from games.support.buffers import Ints


class Position(NamedTuple):
    """All but `player` are sets of squares."""

    mine: int  # of the player to move
    theirs: int
    pawns: int
    knights: int
    bishops: int
    rooks: int
    queens: int
    kings: int
    castling: int  # the rooks that may still castle
    passed: int  # the square that a pawn has just skipped
    player: int


def encode(source: int, target: int, promotion: int) -> int:
    return source | target << 6 | promotion << 12


def decode(move: int) -> tuple[int, int, int]:
    return move & 63, move >> 6 & 63, move >> 12


def kind_on(position: Position, square: int) -> int:
    """The kind of piece on an occupied square."""
    here = bit(square)
    if here & position.pawns:
        return PAWN
    if here & (position.knights | position.bishops):
        return KNIGHT if here & position.knights else BISHOP
    if here & (position.rooks | position.queens):
        return ROOK if here & position.rooks else QUEEN
    return KING


def attacked(position: Position, square: int, enemies: int, occupied: int) -> bool:
    """Whether any of `enemies` attacks a piece of the player to move on this square."""
    aiming = enemies & (
        int(PAWN_CAPTURES[position.player, square]) & position.pawns
        | int(REACH[KNIGHT, square]) & position.knights
        | int(REACH[BISHOP, square]) & (position.bishops | position.queens)
        | int(REACH[ROOK, square]) & (position.rooks | position.queens)
        | int(REACH[KING, square]) & position.kings
    )
    while aiming:
        enemy = lowest_bit(aiming)
        if not int(BETWEEN[square, enemy]) & occupied:
            return True
        aiming ^= bit(enemy)
    return False


def in_check(position: Position) -> bool:
    king = lowest_bit(position.kings & position.mine)
    return attacked(position, king, position.theirs, position.mine | position.theirs)


def targets(position: Position, source: int) -> int:
    """Where the piece might go, if nothing is in the way and its king stays safe."""
    kind, occupied = kind_on(position, source), position.mine | position.theirs
    if kind == PAWN:
        captures = int(PAWN_CAPTURES[position.player, source]) & (position.theirs | position.passed)
        return captures | int(PAWN_PUSHES[position.player, source]) & ~occupied
    found = int(REACH[kind, source]) & ~position.mine
    rooks = position.castling & position.mine if kind == KING else 0
    while rooks:
        rook = lowest_bit(rooks)
        if not int(BETWEEN[source, rook]) & occupied:
            found |= bit(source + 2 if rook > source else source - 2)
        rooks ^= bit(rook)
    return found


def candidates(position: Position, moves: Ints) -> int:
    count, pieces = 0, position.mine
    while pieces:
        source = lowest_bit(pieces)
        pieces ^= bit(source)
        promotes = position.pawns & bit(source) != 0 and source >> 3 == 6 - 5 * position.player
        squares = targets(position, source)
        while squares:
            target = lowest_bit(squares)
            squares ^= bit(target)
            if promotes:
                for kind in range(KNIGHT, KING):
                    moves[count] = encode(source, target, kind)
                    count += 1
            else:
                moves[count] = encode(source, target, 0)
                count += 1
    return count


def victim(position: Position, source: int, target: int) -> int:
    """The square that a move captures on: the target, except en passant."""
    return target ^ 8 if position.passed & bit(target) and position.pawns & bit(source) else target


def is_legal(position: Position, move: int) -> bool:
    """For a candidate: its path is clear, and it leaves the king out of check."""
    source, target, _ = decode(move)
    occupied = position.mine | position.theirs
    if int(BETWEEN[source, target]) & occupied:
        return False
    enemies = position.theirs & ~bit(victim(position, source, target))
    occupied = position.mine ^ bit(source) | bit(target) | enemies
    first = last = lowest_bit(position.kings & position.mine)
    if first == source:
        first = last = target
        if abs(target - source) == 2:  # no castling out of check, or through it
            first, last = min(source, target), max(source, target)
    while first <= last and not attacked(position, first, enemies, occupied):
        first += 1
    return first > last


def can_move(position: Position, pieces: int, allowed: int) -> bool:
    """Whether one of `pieces` has a legal move to one of the `allowed` squares."""
    while pieces:
        source = lowest_bit(pieces)
        pieces ^= bit(source)
        squares = targets(position, source) & allowed
        while squares:
            target = lowest_bit(squares)
            if is_legal(position, encode(source, target, 0)):
                return True
            squares ^= bit(target)
    return False


def carry(squares: int, source: int, target: int) -> int:
    return squares ^ source | target if squares & source else squares & ~target


def shifted(position: Position, source: int, target: int) -> Position:
    """One piece put on another square, in place of whatever stood there."""
    old, new = bit(source), bit(target)
    return Position(
        carry(position.mine, old, new),
        carry(position.theirs, old, new),
        carry(position.pawns, old, new),
        carry(position.knights, old, new),
        carry(position.bishops, old, new),
        carry(position.rooks, old, new),
        carry(position.queens, old, new),
        carry(position.kings, old, new),
        position.castling,
        position.passed,
        position.player,
    )


def after(position: Position, move: int) -> Position:
    source, target, promotion = decode(move)
    old, new, halfway = bit(source), bit(target), (source + target) // 2
    castling = position.castling & ~(position.mine if position.kings & old else old | new)
    passed = bit(halfway) if position.pawns & old and abs(target - source) == 16 else 0
    if position.kings & old and abs(target - source) == 2:
        position = shifted(position, source + 3 if target > source else source - 4, halfway)
    elif victim(position, source, target) != target:
        position = shifted(position, target ^ 8, target)  # as if it had gone one step only
    position = shifted(position, source, target)
    return Position(
        position.theirs,
        position.mine,
        position.pawns ^ (new if promotion else 0),
        position.knights | (new if promotion == KNIGHT else 0),
        position.bishops | (new if promotion == BISHOP else 0),
        position.rooks | (new if promotion == ROOK else 0),
        position.queens | (new if promotion == QUEEN else 0),
        position.kings,
        castling,
        passed,
        1 - position.player,
    )


def insufficient_material(position: Position) -> bool:
    """Nothing but the kings and one knight, or bishops all on one colour."""
    if position.pawns | position.rooks | position.queens:
        return False
    if position.knights:
        return count_bits(position.knights | position.bishops) == 1
    return position.bishops & DARK == 0 or position.bishops & ~DARK == 0

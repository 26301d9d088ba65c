"""A beginner's chess sense: count material, take what is free, leave nothing hanging."""

from games.chess.rules import Position, attacked, decode, kind_on, victim
from games.chess.squares import CENTRE, bit
from games.state import FIRST
from games.support.bits import count_bits

VALUES = (1, 3, 3, 5, 9, 0)  # in pawns, by kind


def move_weight(position: Position, move: int) -> float:
    source, target, promotion = decode(move)
    taken = victim(position, source, target)
    gain = VALUES[kind_on(position, taken)] if position.theirs & bit(taken) else 0
    enemies = position.theirs & ~bit(taken)
    if attacked(position, target, enemies, position.mine ^ bit(source) | enemies):
        gain -= VALUES[kind_on(position, source)]
    elif promotion:
        gain += VALUES[promotion] - 1
    return 1.0 + 10 * gain if gain >= 0 else 1 / (1 - gain)


def strength(position: Position, side: int) -> float:
    """Material in pawns, and a tenth for each pawn, knight or bishop near the centre."""
    minors = position.knights | position.bishops
    return (
        count_bits(side & position.pawns)
        + 3 * count_bits(side & minors)
        + 5 * count_bits(side & position.rooks)
        + 9 * count_bits(side & position.queens)
        + count_bits(side & CENTRE & (position.pawns | minors)) / 10
    )


def white_score(position: Position) -> float:
    lead = strength(position, position.mine) - strength(position, position.theirs)
    return 0.5 + (lead if position.player == FIRST else -lead) / (2 * abs(lead) + 8)

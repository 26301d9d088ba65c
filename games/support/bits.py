"""Bit sets that behave alike as Python integers and as compiled 64-bit ones."""


def count_bits(bits: int) -> int:
    """How many bits are set. Right for negative (two's complement) words too."""
    return bits.bit_count() if bits >= 0 else 64 - (~bits).bit_count()


def lowest_bit(bits: int) -> int:
    """The index of the lowest set bit."""
    return (~bits & (bits - 1)).bit_count()


def nth_bit(bits: int, n: int) -> int:
    """The index of the set bit that has `n` set bits below it."""
    for _ in range(n):
        bits &= bits - 1
    return lowest_bit(bits)


def as_int64(bits: int) -> int:
    """The low 64 bits as compiled code holds them: negative if the top one is set."""
    return bits & 0x7FFF_FFFF_FFFF_FFFF | -(bits >> 63 & 1) << 63

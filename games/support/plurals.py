"""A count with its noun."""


def counted(count: float, thing: str, things: str = "") -> str:
    return f"{int(count):,} {thing if count == 1 else things or thing + 's'}"

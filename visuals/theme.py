"""The colours that the player, the charts and the figures share."""

import json
from pathlib import Path

FONT = "Arial, Helvetica, 'Liberation Sans', sans-serif"
SHADES = 5  # on each side of "even"; player/js/draw/tree/branches.js has the same number


def mixed(one: str, other: str, share: float) -> str:
    channels = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + share * (b - a)) for a, b in channels).hex()


def value_scale(palette: dict[str, str]) -> dict[str, str]:
    """From value-0, a win for the second player, to value-10, a win for the first."""
    return {
        f"value-{SHADES + shade}": mixed(
            palette["even"], palette["first" if shade > 0 else "second"], abs(shade) / SHADES
        )
        for shade in range(-SHADES, SHADES + 1)
    }


NAMED = json.loads((Path(__file__).parent / "player" / "palette.json").read_text(encoding="utf-8"))
PALETTES: dict[str, dict[str, str]] = {
    theme: palette | value_scale(palette) for theme, palette in NAMED.items()
}

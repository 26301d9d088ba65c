"""The colours that the player, the charts and the figures share."""

import json
from pathlib import Path

PALETTES: dict[str, dict[str, str]] = json.loads(
    (Path(__file__).parent / "player" / "palette.json").read_text(encoding="utf-8")
)
FONT = "Arial, Helvetica, 'Liberation Sans', sans-serif"

"""The values of c at which the player's slider stops, where no others can be searched."""

from typing import Any

from explainer.link import Link
from games.sentence.download import obstacle
from games.sentence.recording import RECORDED_C
from games.support.validation import listing


def stops_of_c(link: Link, *, may_ask_model: bool = True) -> dict[str, Any] | None:
    """What player/js/replay/types.js calls StopsOfC."""
    if link.game != "sentence" or (may_ask_model and not obstacle()):
        return None
    values = listing(f"{c:.4g}" for c in RECORDED_C)
    note = f"Without the language model, only these values of c are on record: {values}."
    return {"values": RECORDED_C, "step": 0.01, "note": note}

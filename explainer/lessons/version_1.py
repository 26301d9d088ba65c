"""A caption of version 1, in which whatever was no placeholder of its game stayed as text."""

import re

from explainer.lessons.lesson import LITERAL, PLACEHOLDER

EVERYWHERE = ("iterations", "moves", "best", "visits", "reward", "mean", "bonus", "score", "prior")
IN_PLANNING = (*EVERYWHERE, "true", "calls", "text", "text_score", "text_calls")


def migrated(caption: str, is_planning: bool) -> str:
    def escaped(found: re.Match[str]) -> str:
        is_filled = found["name"] in (IN_PLANNING if is_planning else EVERYWHERE)
        return found[0] if is_filled else LITERAL + found[0][2:]

    return PLACEHOLDER.sub(escaped, caption)

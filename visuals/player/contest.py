"""Greedy decoding and best-of-N beside a search for a sentence, as the player receives them."""

from typing import Any

from games.sentence.state import Sentence
from mcts.decoding import Entry, contest
from mcts.trace.trace import Trace


def describe_contest(trace: Trace) -> dict[str, Any] | None:
    """None for every other game. The model is asked only what no earlier piece has asked it."""
    if (held := contest(trace)) is None:
        return None
    assert isinstance(trace.state, Sentence)
    entries = [describe_entry(entry) for entry in held.entries]
    return {"words": trace.state.answers.words, "calls": held.calls, "entries": entries}


def describe_entry(entry: Entry) -> dict[str, Any]:
    described = {"title": entry.title, "results": [result._asdict() for result in entry.results]}
    return described if entry.until is None else described | {"until": entry.until}

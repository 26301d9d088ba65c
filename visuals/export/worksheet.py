"""A printable worksheet and its answer key. The questions are those of the player's quiz."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from games.support.validation import InputError
from mcts.trace.any_trace import AnyTrace
from mcts.trace.trace import Trace, monte_carlo
from recordings.trace import RecordedTrace
from visuals.export.printing import drawing, joined, typeset
from visuals.export.renderer import Subject, renderer_for

PROBLEMS = 4
AT_ONCE = 10  # variants: Typst needs megabytes for each, so more are typeset in batches
BATCH = 2  # small, because Typst keeps its last ten documents


class Variant(NamedTuple):
    seed: int
    problems: list[dict[str, Any]]  # see `problems` in player/js/hosts/export.js


def horizon(trace: AnyTrace) -> int:
    """Problems come from this many iterations, while the numbers are small."""
    return min(trace.iterations, max(100, 3 * len(trace.state.moves())))


def check(trace: AnyTrace) -> Trace:
    if isinstance(trace, RecordedTrace):
        raise InputError("A worksheet asks about the engine's own search, and not a recording.")
    trace = monte_carlo(
        trace, "A worksheet asks about a Monte Carlo search, and this one is minimax."
    )
    if not trace.iterations:
        raise InputError("A worksheet asks about iterations, and this search has none.")
    return trace


def variant_of(trace: Trace) -> Variant:
    """The search's seed also picks the moments that are asked about."""
    dice = Random(trace.settings.seed)
    draws = [(iteration, dice.random()) for iteration in range(1, horizon(trace) + 1)]
    draws.sort(key=lambda _: dice.random())  # unlike shuffle, the same in every Python
    with renderer_for(Subject([trace])) as renderer:
        return Variant(trace.settings.seed, renderer.ask("problems", draws, PROBLEMS))


def worksheet(subject: str, variants: Sequence[Variant], *, key: bool = False) -> bytes:
    """A PDF in which each variant starts a new page."""

    def pdf(start: int, count: int, *, tags: bool) -> bytes:
        sheets = [sheet(*pair) for pair in enumerate(variants[start : start + count], start + 1)]
        data = {"subject": subject, "variants": sheets, "key": key}
        return typeset("worksheet.typ", data, "pdf", tags=tags)[0]

    if len(variants) <= AT_ONCE:
        return pdf(0, AT_ONCE, tags=True)
    # The tags for screen readers would not survive joining.
    return joined(pdf(start, BATCH, tags=False) for start in range(0, len(variants), BATCH))


def sheet(number: int, variant: Variant) -> dict[str, Any]:
    problems = [problem | {"figure": drawing(problem["figure"])} for problem in variant.problems]
    return {"number": number, "seed": str(variant.seed), "problems": problems}

"""A worksheet's variants, each from another seed."""

from collections.abc import Sequence

from explainer.link import Link
from explainer.player.shown import Shown
from explainer.searches import trace_of
from games.catalogue import find_game
from games.support.validation import Whole
from visuals.export import worksheet
from visuals.export.progress import Report, reported, silent

MOST_VARIANTS = 500


def variants_of(shown: Shown, count: object, report: Report = silent) -> list[worksheet.Variant]:
    """The search that is shown, then the same with each following seed."""
    link, first = shown.sides[0], worksheet.check(shown.traces[0])
    variants = [worksheet.variant_of(first)]
    # A shorter search is the start of a longer one, unless it inherits a tree.
    iterations = link.settings.iterations if link.reuse else worksheet.horizon(first)
    for step in reported(range(1, Whole(1, MOST_VARIANTS).read("variants", count)), report):
        other = link.changed(seed=(link.settings.seed + step) % 2**64, iterations=iterations)
        variants.append(worksheet.variant_of(worksheet.check(trace_of(other))))
    return variants


def worksheet_pdf(link: Link, variants: Sequence[worksheet.Variant], *, key: bool) -> bytes:
    state = link.line.state
    who = "chance" if state.is_chance() else state.players[state.player]
    subject = f"{find_game(link.game).title}, with {who} to move at the root."
    return worksheet.worksheet(subject, variants, key=key)

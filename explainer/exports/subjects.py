"""What an export takes from what is shown: its searches, and the moment on screen."""

from explainer.player.shown import Shown
from explainer.player.truth_overlay import final_overlay
from visuals.export.renderer import Subject


def subject_of(shown: Shown, theme: str = "light", caption: str = "") -> Subject:
    sides = zip(shown.sides, shown.traces, strict=True)
    truths = [final_overlay(link, trace) if link.truth else None for link, trace in sides]
    titles = shown.comparison.get("titles", ())
    return Subject(shown.traces, shown.link.view, theme, caption, titles, truths)

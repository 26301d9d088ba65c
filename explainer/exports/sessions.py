"""What an export takes from a session: its searches, and the moment on screen."""

from dataclasses import dataclass, field, replace

from explainer.link import Link
from explainer.player.session import Session
from explainer.player.truth_overlay import final_overlay
from explainer.searches import trace_of
from mcts.trace.any_trace import AnyTrace
from visuals.export.renderer import Subject


@dataclass
class ExportSession(Session):
    """It searches for itself, at its leisure, and leaves alone the cache that a class shares."""

    held: dict[str, AnyTrace] = field(default_factory=dict)  # by search key

    def trace_for(self, link: Link) -> AnyTrace:
        if link.search_key() not in self.held:
            self.held[link.search_key()] = trace_of(link)
        return self.held[link.search_key()]


def session_at(session: Session, link: Link) -> Session:
    """A session that searches as this one does, at another link. This one stays as it is."""
    other = replace(session)
    other.show(link)
    return other


def subject_of(session: Session, theme: str = "light", caption: str = "") -> Subject:
    sides = zip(session.link.sides(), session.traces, strict=True)
    truths = [final_overlay(link, trace) if link.truth else None for link, trace in sides]
    titles = session.comparison.get("titles", ())
    return Subject(session.traces, session.link.view, theme, caption, titles, truths)


def first_search(session: Session) -> Link:
    """The link of the first trace, with the cursor inside it."""
    link = session.link.sides()[0]
    at = min(int(session.link.view.get("at", 1)), max(link.settings.iterations, 1))
    return replace(link, view={**session.link.view, "at": str(at)})

"""What an export takes from a session: its searches, and the moment on screen."""

from dataclasses import replace

from explainer.compute import networks
from explainer.link import Link
from explainer.player.session import Session
from mcts.trace.any_trace import AnyTrace
from mcts.trace.events import PHASES
from visuals.export.renderer import Subject


def session_at(session: Session, link: Link) -> Session:
    """A session that searches as this one does, at another link. This one stays as it is."""
    other = replace(session, request={}, error="", revision=0, jump=0, check_wanted=None)
    other.show(link)
    return other


def subject_of(session: Session, theme: str = "light", caption: str = "") -> Subject:
    sides = zip(session.link.sides(), session.traces, strict=True)
    truths = [session.truth.overlay(link, trace) if link.truth else None for link, trace in sides]
    titles = session.comparison.get("titles", ())
    return Subject(session.traces, session.link.view, theme, caption, titles, truths)


def first_search(session: Session) -> Link:
    """The link of the first trace, with the cursor inside it."""
    link = session.link.sides()[0]
    at = min(int(session.link.view.get("at", 1)), max(link.settings.iterations, 1))
    return replace(link, view={**session.link.view, "at": str(at)})


def tree_at_cursor(session: Session) -> AnyTrace:
    """The trace, with its tree as it stood at the end of the cursor's phase."""
    trace, view = session.traces[0], session.link.view
    at, phase = int(view.get("at", 1)), view.get("phase", PHASES[0])
    if at > trace.iterations:
        return trace
    grown, counted = at - (phase == PHASES[0]), at - (phase != PHASES[-1])
    return trace.after(grown, counted)


def can_search_again(link: Link) -> bool:
    """A saved search may have been made with a network that is not here."""
    return link.network != "file" or bool(networks.own_networks)

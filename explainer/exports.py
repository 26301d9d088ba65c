"""From what a session shows to the bytes of a file, for the app and the command line alike."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace
from typing import Any

from explainer.compute import searches
from explainer.lessons import Lesson, for_player
from explainer.link import Link
from explainer.player.session import Session
from games.catalogue import find_game
from games.support.validation import InputError, Whole
from mcts.runner import limits
from mcts.trace.any_trace import AnyTrace
from mcts.trace.events import PHASES
from visuals.export import html, worksheet
from visuals.export.renderer import Subject

C_VALUES = (0.5, 4.0, 2**0.5, 0.0, 1.0, 2.0, 0.25)  # a large search gets only the first few
BULK = 1_500_000  # nodes and rollout moves, in all the other searches that a slider reaches
MOST_SEARCHES = 500  # in one page, at the usual values of c
MOST_VARIANTS = 500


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
    return link.network != "file" or bool(searches.own_networks)


def usual_c_values(session: Session) -> Sequence[float]:
    if not session.link.heeds("c") or not can_search_again(session.link):
        return ()
    bulk = sum(len(trace.nodes.parent) + len(trace.log.plies) for trace in session.traces)
    return C_VALUES[: BULK // bulk]


def with_c(link: Link, c: float) -> Link:
    return replace(link, view={}).tuned("c", c)


def page_of(
    title: str,
    sessions: Sequence[Session],
    spans: Sequence[range],
    c_values: Sequence[float] | None,
    **extras: Any,
) -> str:
    """A page with each search at several values of c, and boards for its span at least."""
    held = {session.link.key(): session for session in reversed(sessions)}
    wanted = defaultdict(list)
    for session, span in zip(sessions, spans, strict=True):
        wanted[with_c(session.link, 0).key()].append(span)
        usual = usual_c_values(session)[: MOST_SEARCHES // len(sessions) - 1]
        for c in usual if c_values is None else c_values:
            link = with_c(session.link, c)
            if c != session.link.settings.c and link.key() not in held:
                # A scripted search may not run at another c. The page says which it holds.
                with suppress(InputError) if c_values is None else nullcontext():
                    held[link.key()] = session_at(session, link)

    messages = []
    for session in (held.pop(sessions[0].link.key()), *held.values()):
        message, family = session.message(), with_c(session.link, 0).key()
        for side, trace in zip(message["sides"], session.traces, strict=True):
            if trace.iterations > limits.APP.iterations:
                raise InputError(f"The player holds at most {limits.APP.iterations:,} iterations.")
            shares = min(len(held) + 1, 40) * len(session.traces)  # none is ever too small
            effort = html.EFFORT // shares
            side["details"] = html.details_for(trace, wanted[family], effort)
            if side.get("truth", {}).get("pending"):  # no later answer reaches a file
                side["truth"] |= {"pending": False, "note": "Not solved"}
        messages.append(message | {"family": family, "c": session.link.settings.c})
    return html.page(title, [messages[0] | extras, *messages[1:]])


def search_html(session: Session, c_values: Sequence[float] | None = None) -> str:
    link, at = session.link, int(session.link.view.get("at", 1))
    title = f"{find_game(link.game).title} · MCTS Explainer"
    return page_of(title, [session_at(session, link)], [range(at, at + 1)], c_values)


def lesson_html(
    lesson: Lesson, session: Session | None = None, c_values: Sequence[float] | None = None
) -> str:
    """The player with every stop of the lesson. `session` does the searching."""
    if not lesson.stops:
        raise InputError("The lesson has no stops to export.")
    session = session or Session()
    sessions = [session_at(session, stop.link) for stop in lesson.stops]
    spans = [range(stop.start.at, stop.end.at + 1) for stop in lesson.stops]
    shown = for_player(lesson, trace_for=session.trace_for)
    view = shown["stops"][0]["view"]
    return page_of(lesson.title, sessions, spans, c_values, lesson=shown, view=view)


def variants_of(session: Session, count: object) -> list[worksheet.Variant]:
    """The search on the session, then the same with each following seed."""
    link, first = session.link.sides()[0], worksheet.check(session.traces[0])
    variants = [worksheet.variant_of(first)]
    # A shorter search is the start of a longer one, unless it inherits a tree.
    iterations = link.settings.iterations if link.reuse else worksheet.horizon(first)
    for step in range(1, Whole(1, MOST_VARIANTS).read("variants", count)):
        other = link.changed(seed=(link.settings.seed + step) % 2**64, iterations=iterations)
        variants.append(worksheet.variant_of(worksheet.check(session.trace_for(other))))
    return variants


def worksheet_pdf(link: Link, variants: Sequence[worksheet.Variant], *, key: bool) -> bytes:
    state = link.line.state
    subject = (
        f"{find_game(link.game).title}, with {state.players[state.player]} to move at the root."
    )
    return worksheet.worksheet(subject, variants, key=key)

"""A search or a lesson as one web page, with every search that its player can ask for."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import nullcontext, suppress
from itertools import groupby
from typing import Any

from explainer.exports.c_values import c_values_by_family, family_of, with_c
from explainer.exports.sessions import ExportSession, session_at
from explainer.lessons import Lesson, Stop, for_player
from explainer.lessons.shipped import FILES, shipped
from explainer.player.session import Session
from games.catalogue import find_game
from games.support.validation import InputError
from mcts.runner import limits
from mcts.trace.scale import reward_scale
from visuals.export import html
from visuals.export.progress import Report, part, reported, silent
from visuals.export.recordings import Recordings


def search_html(
    session: Session, c_values: Sequence[float] | None = None, report: Report = silent
) -> str:
    link, at = session.link, int(session.link.view.get("at", 1))
    searches, recordings = prepare(
        [session_at(session, link)], [range(at, at + 1)], c_values, part(report, 0, 0.8)
    )
    course = {"title": "Monte Carlo Tree Search", "topic": find_game(link.game).title}
    return html.page(searches, recordings, course | {"chapters": []}, part(report, 0.8, 1))


def lesson_html(
    lesson: Lesson,
    session: Session | None = None,
    c_values: Sequence[float] | None = None,
    report: Report = silent,
) -> str:
    """The player with every stop of the lesson. `session` does the searching."""
    if not lesson.stops:
        raise InputError("The lesson has no stops to export.")
    session = session or ExportSession()
    sessions = [
        session_at(session, stop.link) for stop in reported(lesson.stops, part(report, 0, 0.2))
    ]
    spans = [range(stop.start.at, stop.end.at + 1) for stop in lesson.stops]
    shown = for_player(lesson, trace_for=session.trace_for)
    searches, recordings = prepare(sessions, spans, c_values, part(report, 0.2, 0.7))
    searches[0] |= {"lesson": shown, "view": shown["stops"][0]["view"]}
    course = {"title": lesson.title, "topic": "", "chapters": chapters_of(lesson)}
    return html.page(searches, recordings, course, part(report, 0.7, 1))


def prepare(
    sessions: Sequence[Session],
    spans: Sequence[range],
    c_values: Sequence[float] | None,
    report: Report = silent,
) -> tuple[list[dict[str, Any]], Recordings]:
    """Each search at several values of c, and the traces, with boards for its span at least."""
    wanted = defaultdict(list)
    for session, span in zip(sessions, spans, strict=True):
        wanted[family_of(session.link)].append(span)
    steps = {family_of(each.link): reward_scale(each.traces[0]) / 100 for each in sessions}
    searches, recordings = [], Recordings()
    for session in reported(
        at_each_c(sessions, c_values, part(report, 0, 0.6)), part(report, 0.6, 1)
    ):
        message, family = session.message(), family_of(session.link)
        for side, trace in zip(message["sides"], session.traces, strict=True):
            if trace.iterations > limits.APP.iterations:
                raise InputError(f"The player holds at most {limits.APP.iterations:,} iterations.")
            del side["details"]
            side |= recordings.add(trace, side.pop("trace"), wanted[family])
        tuning = {"family": family, "c": session.link.settings.c, "step": steps[family]}
        searches.append(message | tuning)
    return searches, recordings


def at_each_c(
    sessions: Sequence[Session], c_values: Sequence[float] | None, report: Report
) -> list[Session]:
    """The sessions, in their order, and then each at its other values of c. None comes twice."""
    held: dict[str, Session] = {}
    for session in sessions:
        held.setdefault(session.link.key(), session)
    usual = c_values_by_family(sessions)
    others = [
        (session, c)
        for session in held.values()
        for c in (usual[family_of(session.link)] if c_values is None else c_values)
        if c != session.link.settings.c
    ]
    for session, c in reported(others, report):
        if (link := with_c(session.link, c)).key() not in held:
            # A scripted search may not run at another c. The page says which it holds.
            with suppress(InputError) if c_values is None else nullcontext():
                held[link.key()] = session_at(session, link)
    return list(held.values())


def chapters_of(lesson: Lesson) -> list[dict[str, Any]]:
    """The lecture and the whole course join several lessons. Any other is one untitled chapter."""
    joined = lesson.id in ("course", "lecture")
    titles = (source_of(stop) if joined else "" for stop in lesson.stops)
    return [{"title": title, "length": len(list(stops))} for title, stops in groupby(titles)]


def source_of(stop: Stop) -> str:
    """The title of the shipped lesson that a stop comes from."""
    return next(
        lesson.title
        for lesson in map(shipped, FILES)
        if any(own.link is stop.link for own in lesson.stops)
    )

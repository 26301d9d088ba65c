"""The files of the Export tab. Each function runs in a worker, with the tab's choices."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from explainer.exports.sessions import first_search, subject_of
from explainer.exports.web_page import search_html
from explainer.exports.worksheets import variants_of, worksheet_pdf
from explainer.link.saved import write_search
from explainer.player.session import Session
from explainer.server.queues import ADVICE
from games.support.validation import InputError
from visuals.export import printing, renderer, tables
from visuals.export.dot import busiest_nodes, tree_figure
from visuals.export.moment import Step, step_of
from visuals.export.progress import Report, part, reported
from visuals.export.recordings import effort_of_move
from visuals.export.tikz import tikz

MOST_ROWS = 250_000
MOST_MOVES = 1_000_000  # in the events


@dataclass(frozen=True)
class Choices:
    kind: str = ""  # the file's format, where a function can write several
    count: int = 1  # of pictures, nodes or variants
    theme: str = "light"
    step: str = "beat"
    at_end: bool = False  # the final tree, and not this step's
    look: Mapping[str, Any] = field(default_factory=dict)  # of the player, at the click


def page(choices: Choices, session: Session, report: Report) -> bytes:
    return search_html(session, report=report).encode()


def subject(choices: Choices, session: Session) -> renderer.Subject:
    view = {**session.link.view, "step": choices.step}
    return replace(subject_of(session, choices.theme), view=view, look=choices.look)


def picture(choices: Choices, session: Session, report: Report) -> bytes:
    return printing.picture(renderer.slides(subject(choices, session))[0], choices.kind)


def strip(choices: Choices, session: Session, report: Report) -> bytes:
    return printing.picture(renderer.strip(subject(choices, session)), choices.kind)


def steps(choices: Choices, session: Session, report: Report) -> bytes:
    write, drawing = (printing.gif, 0.1) if choices.kind == "gif" else (printing.pdf, 0.6)
    slides = renderer.slides(subject(choices, session), choices.count, part(report, 0, drawing))
    return write(reported(slides, part(report, drawing, 0.95)))


def tree(choices: Choices, session: Session, report: Report) -> bytes:
    trace, path = Step(session.traces[0]) if choices.at_end else step_on_screen(choices, session)
    if choices.kind == "csv":
        at_most(len(busiest_nodes(trace, None)), MOST_ROWS, "nodes")
        return tables.nodes_csv(trace)
    if choices.kind == "tex":
        return tikz(trace, choices.count, path).encode()
    return str(tree_figure(trace, choices.count, path).source).encode()


def step_on_screen(choices: Choices, session: Session) -> Step:
    view, asked = session.link.view, bool(choices.look.get("question"))
    at, phase, beat = view.get("at", 1), view.get("phase", "selection"), view.get("beat", 1)
    return step_of(session.traces[0], int(at), phase, int(beat), asked=asked)


def events(choices: Choices, session: Session, report: Report) -> bytes:
    trace = tables.with_events(session.traces[0])
    limit = MOST_MOVES // effort_of_move(trace.state)
    at_most(len(trace.log.plies) + trace.iterations, limit, "moves to name")
    return tables.events_jsonl(trace)


def saved(choices: Choices, session: Session, report: Report) -> bytes:
    return write_search(first_search(session), session.traces[0])


def worksheet(choices: Choices, session: Session, report: Report) -> bytes:
    variants = variants_of(session, choices.count, part(report, 0, 0.8))
    return worksheet_pdf(session.link, variants, key=choices.kind == "key")


def at_most(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise InputError(f"It has {count:,} {what}, and the app's limit is {limit:,}. {ADVICE}")

"""The files of the Export tab. Each function runs in a worker, with the tab's choices."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from explainer.exports.subjects import subject_of
from explainer.exports.web_page import search_html
from explainer.exports.worksheets import variants_of, worksheet_pdf
from explainer.link.saved import write_search
from explainer.player.shown import Shown
from explainer.server.queues import ADVICE
from games.support.validation import InputError
from visuals.export import printing, renderer, tables
from visuals.export.dot import busiest_nodes, tree_figure
from visuals.export.moment import Step, step_of
from visuals.export.progress import Report, part, reported
from visuals.export.recordings import effort_of_move
from visuals.export.tikz import MOST_NODES, tikz

MOST_ROWS = 250_000
MOST_MOVES = 1_000_000  # in the events


@dataclass(frozen=True)
class Choices:
    kind: str = ""  # the file's format, where a function can write several
    count: int = 1  # of pictures, variants or nodes; 0 for as many nodes as suit the figure
    theme: str = "light"
    step: str = "beat"
    at_end: bool = False  # the final tree, and not this step's
    look: Mapping[str, Any] = field(default_factory=dict)  # of the player, at the click


def page(choices: Choices, shown: Shown, report: Report) -> bytes:
    return search_html(shown, report=report).encode()


def subject(choices: Choices, shown: Shown) -> renderer.Subject:
    view = {**shown.link.view, "step": choices.step}
    return replace(subject_of(shown, choices.theme), view=view, look=choices.look)


def picture(choices: Choices, shown: Shown, report: Report) -> bytes:
    return printing.picture(renderer.slides(subject(choices, shown))[0], choices.kind)


def strip(choices: Choices, shown: Shown, report: Report) -> bytes:
    return printing.picture(renderer.strip(subject(choices, shown)), choices.kind)


def steps(choices: Choices, shown: Shown, report: Report) -> bytes:
    write, drawing = (printing.gif, 0.1) if choices.kind == "gif" else (printing.pdf, 0.6)
    slides = renderer.slides(subject(choices, shown), choices.count, part(report, 0, drawing))
    renderer.check_steps(slides, "The search ends here: go back to where the steps should begin.")
    return write(reported(slides, part(report, drawing, 0.95)))


def tree(choices: Choices, shown: Shown, report: Report) -> bytes:
    trace, path = Step(shown.traces[0]) if choices.at_end else step_on_screen(choices, shown)
    if choices.kind == "csv":
        at_most(len(busiest_nodes(trace, None)), MOST_ROWS, "nodes")
        return tables.nodes_csv(trace)
    if choices.kind == "tex":
        return tikz(trace, choices.count, path).encode()
    return str(tree_figure(trace, choices.count or MOST_NODES, path).source).encode()


def step_on_screen(choices: Choices, shown: Shown) -> Step:
    view, asked = shown.link.view, bool(choices.look.get("question"))
    at, phase, beat = view.get("at", 1), view.get("phase", "selection"), view.get("beat", 1)
    return step_of(shown.traces[0], int(at), phase, int(beat), asked=asked)


def events(choices: Choices, shown: Shown, report: Report) -> bytes:
    trace = tables.with_events(shown.traces[0])
    limit = MOST_MOVES // effort_of_move(trace.state)
    at_most(len(trace.log.plies) + trace.iterations, limit, "moves to name")
    return tables.events_jsonl(trace)


def saved(choices: Choices, shown: Shown, report: Report) -> bytes:
    return write_search(shown.first_search, shown.traces[0])


def worksheet(choices: Choices, shown: Shown, report: Report) -> bytes:
    variants = variants_of(shown, choices.count, part(report, 0, 0.8))
    return worksheet_pdf(shown.link, variants, key=choices.kind == "key")


def at_most(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise InputError(f"It has {count:,} {what}, and the app's limit is {limit:,}. {ADVICE}")

"""Hands an export to a worker process, with all that only the server knows."""

import pickle
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Self

from explainer import networks
from explainer.exports.web_page import lesson_html
from explainer.lessons import Lesson, Stop, find_lesson
from explainer.lessons.shipped import IDS
from explainer.link import Link, recordings
from explainer.link.recorded import RecordedLink, read_link
from explainer.player.shown import Searches, Shown
from explainer.server.queues import ADVICE, Export
from games.catalogue import own_games
from games.custom.python_file import Own, load_game
from games.support.validation import InputError
from mcts.plugins.files import PlugInFile, install, named_in
from mcts.trace.any_trace import AnyTrace
from mcts.workspace import PolicyValueNetwork
from visuals.export.progress import Report

LESSON_ITERATIONS = 500_000  # in all of a lesson's searches

Make = Callable[[Shown, Report], bytes]
Params = Mapping[str, str]


@dataclass
class OwnParts:
    """The games, networks, recordings and plug-ins of some links, which a new process lacks."""

    games: dict[Path, tuple[str, list[str]]]  # each one's source, and its moves by their numbers
    given: list[PolicyValueNetwork]
    trained: dict[str, PolicyValueNetwork]
    recorded: dict[str, bytes]  # each recording's file, by its id
    plug_ins: list[PlugInFile]

    @classmethod
    def of(cls, links: Sequence[Link]) -> Self:
        states = (link.line.state for link in links if link.game in own_games)
        files = (state.file for state in states if isinstance(state, Own))
        names = {side.network for link in links for side in link.sides()}
        with networks.lock:
            trained = {name: networks.trained[name] for name in names & set(networks.trained)}
        games = {file.path: (file.source, list(file.names)) for file in files}
        recorded = {x.recording.id: x.recording.data for x in links if isinstance(x, RecordedLink)}
        plug_ins = named_in(repr([link.params() for link in links]))
        return cls(games, networks.own_networks, trained, recorded, plug_ins)

    def install(self) -> None:
        for path, (source, names) in self.games.items():
            state = load_game(path).start()
            assert isinstance(state, Own)
            if state.file.source != source:
                raise InputError(f"{path.name} has changed since the app started. Restart the app.")
            for name in names:
                state.file.code(name)
        networks.own_networks[:] = self.given
        networks.trained.update(self.trained)
        install(self.plug_ins)
        for id, data in self.recorded.items():
            recordings.add(data, id)


def search_export(searches: Searches, link: Link, make: Make, *, is_long: bool = False) -> Export:
    """A file of the searches of `link`, which the worker need not repeat. `make` is pickled."""
    traces = [searches.whole(side) for side in link.sides()]
    key = pickle.dumps((make, link.params())), *traces
    # The link gives the state again. That of a user's own game cannot be pickled.
    stateless = [replace(trace, state=None) for trace in traces]  # type: ignore[arg-type]
    parts = OwnParts.of([link]), link.params(), stateless
    return Export(key, partial(make_of_search, make, *parts), is_long)


def make_of_search(
    make: Make,
    own: OwnParts,
    params: Params,
    traces: list[AnyTrace],
    report: Report,
) -> bytes:
    own.install()
    link, searches = read_link(params), Searches()
    for side, trace in zip(link.sides(), traces, strict=True):
        searches.held[side.search_key()] = replace(trace, state=link.line.state)
    return make(Shown.of(link, searches), report)


def lesson_page(lesson: Lesson) -> Export:
    searches = {side.search_key(): side for stop in lesson.stops for side in stop.link.sides()}
    iterations = sum(side.settings.iterations for side in searches.values())
    if iterations > LESSON_ITERATIONS:
        raise InputError(
            f"The lesson's searches have {iterations:,} iterations in all, and the app's limit "
            f"is {LESSON_ITERATIONS:,}. {ADVICE}"
        )
    stops = [(stop.link.params(), stop.caption, dict(stop.until)) for stop in lesson.stops]
    own, plain = OwnParts.of(list(searches.values())), (lesson.id, lesson.title, stops)
    return Export((repr(plain), *own.plug_ins), partial(make_of_lesson, own, *plain), is_long=True)


def make_of_lesson(
    own: OwnParts, id: str, title: str, stops: Sequence[tuple[Params, str, Params]], report: Report
) -> bytes:
    own.install()
    if id in IDS:  # only the shipped lesson itself knows its chapters
        lesson = find_lesson(id)
    else:
        read = (Stop(read_link(link), caption, until) for link, caption, until in stops)
        lesson = Lesson(title, tuple(read), id=id)
    return lesson_html(lesson, report=report).encode()

"""Write the live explainer as a folder that any file host can serve.

It searches in each visitor's browser. The options of a search choose the one that it opens on.
Your games and plug-ins are run here, and their code is published with the site.
"""

import re
import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from explainer import launch
from explainer.commands.files import read_file
from explainer.commands.options import add_search_options, game_id, is_game_file, opening_from
from explainer.commands.ports import LOOPBACK, free_port
from explainer.commands.terminal import progress
from explainer.lessons import Lesson, read_lesson
from explainer.lessons.lesson import LONGEST_TITLE, check_length
from explainer.lessons.shipped import IDS
from explainer.link import Link
from explainer.player.shown import Shown
from explainer.site import runtime
from explainer.site.build import build
from explainer.site.course import Course
from explainer.site.folder import check_folder, replace_folder
from games.support.validation import InputError, refusal
from mcts.trace.saved.file import naming

USUAL_PORTS = range(8601, 8651)  # not the app's, because a browser keeps a site by its port


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="new, empty, or an earlier site")
    parser.add_argument("--title", default="Monte Carlo Tree Search", metavar="TEXT")
    parser.add_argument(
        "--lesson",
        action="append",
        default=[],
        type=Path,
        metavar="FILE",
        help="a lesson of your own; it can be repeated, as can --game FILE.py",
    )
    parser.add_argument("--chess", action="store_true", help="with the library chess (GPL-3.0)")
    parser.add_argument("--serve", action="store_true", help="then preview it on this computer")
    parser.add_argument("--port", help="of the preview (default: the first free one from 8601)")
    add_search_options(parser, several_games=True)


def run(arguments: Namespace) -> None:
    folder = arguments.folder
    check_folder(folder)
    if arguments.port and not arguments.serve:
        raise InputError("--port is the preview's: add --serve.")
    port = free_port(LOOPBACK, arguments.port, USUAL_PORTS) if arguments.serve else 0
    with progress("Building the site") as line:
        course = course_from(arguments)
        files = build(course, line.report)
        replace_folder(folder, files)
    print(f"Wrote the site to {folder}: {sum(map(len, files.values())) / 1e6:.0f} MB.")
    if sources := course.sources().values():
        print("It publishes your", ", ".join(path.name for path in sources) + ".")
    if port:
        preview(folder, port)
    else:
        print("Copy the folder to any web host, or look at it first with --serve.")


def course_from(arguments: Namespace) -> Course:
    if not (title := " ".join(arguments.title.split())):
        raise refusal("--title", arguments.title, "some words")
    check_length("--title", title, LONGEST_TITLE)
    if arguments.chess:  # for the lessons' stops on chess, where it is not installed
        sys.path.append(str(runtime.file_of(runtime.CHESS)))
    if re.match(r"[^?]*\b(lessons|play)/?\?", arguments.link or ""):
        raise InputError("--link must be a search, as Explore or Compare has it in its address.")
    games = load_games(arguments)
    opening = opening_from(arguments) or Link.from_url(launch.OPENING)
    if opening.settings.seconds is not None:  # a recording has a number of iterations
        opening = Shown.of(opening).link
    networks = [] if arguments.network in (None, "shipped") else [arguments.network]
    return Course(
        title,
        opening,
        read_lessons(arguments.lesson),
        games=paths_of(games),
        plug_ins=paths_of(arguments.plugin or []),
        networks=paths_of(networks),
        with_chess=arguments.chess,
    )


def paths_of(names: list[str]) -> list[Path]:
    return [Path(name).absolute() for name in names]


def load_games(arguments: Namespace) -> list[str]:
    """The files among --game. It is left with the game to open on: by default the first of them."""
    named = [*dict.fromkeys(arguments.game or [])]
    files: dict[str, str] = {}
    for name in filter(is_game_file, named):
        if (other := files.setdefault(id := game_id(name), name)) != name:
            raise InputError(f"{other} and {name} would both be the game {id}: rename one of them.")
    built_in = [name for name in named if not is_game_file(name)]
    if len(built_in) > 1:
        raise InputError("Every built-in game is on the site: name only the one that it opens on.")
    has_game = arguments.link or arguments.file
    arguments.game = next(iter(built_in or ([] if has_game else files)), None)
    return [*files.values()]


def read_lessons(paths: list[Path]) -> list[Lesson]:
    """Each is named in links after its file."""
    lessons: dict[str, Lesson] = {}
    for path in paths:
        name = re.sub(r"[\W_]+", "-", path.stem.lower()).strip("-") or "lesson"
        if (id := f"own-{name}" if name in IDS else name) in lessons:
            raise InputError(f"Two lessons would both be {id}: rename {path}.")
        data = read_file(path)
        with naming(str(path)):
            lessons[id] = replace(read_lesson(data), id=id)
    return [*lessons.values()]


def preview(folder: Path, port: int) -> None:
    class Handler(SimpleHTTPRequestHandler):
        extensions_map = {".js": "text/javascript"}  # Windows may call it plain text

        def handle(self) -> None:
            with suppress(ConnectionError):  # a reload breaks a download off
                super().handle()

        def log_message(self, *_: object) -> None:
            """A line for each file would bury the address."""

    with ThreadingHTTPServer((LOOPBACK, port), partial(Handler, directory=str(folder))) as server:
        print(f"It is at http://{LOOPBACK}:{port}/ until you press Ctrl-C.", flush=True)
        server.serve_forever()

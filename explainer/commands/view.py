"""Open a recording of your own program, a file of events or a tree in nested JSON in the app."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from explainer import launch
from explainer.commands.files import open_file
from explainer.commands.serve import add_server_options, serve
from visuals.player.recorded import view_of


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--at", metavar="N", help="an iteration (default: the first mistake's)")
    add_server_options(parser)


def run(arguments: Namespace) -> None:
    link = open_file(arguments.file)
    if arguments.at is not None:
        link = link.read({"recording": link.recording.id, "at": arguments.at})
        there = (
            each for each in link.trace.report.findings if str(each.iteration) == link.view["at"]
        )
        if finding := next(there, None):
            link = link.changed(**view_of(link.trace, finding))
    launch.viewed.append((arguments.file, link))
    serve(arguments)

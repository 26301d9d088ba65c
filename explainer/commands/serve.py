"""Serve the app and open it in a browser."""

import re
import runpy
import socket
import sys
import time
import webbrowser
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path
from threading import Thread

import streamlit as st

from explainer import launch
from explainer.commands.options import add_search_options, opening_from
from explainer.commands.ports import LOOPBACK, free_port
from games.support.validation import refusal

USUAL_PORTS = range(8501, 8551)
SITE = re.compile(r"https?://(\w[\w.-]*|\[[\da-f:]+\])(:\d{1,5})?(/[^\s?#]*)?", re.IGNORECASE)


def configure(parser: ArgumentParser) -> None:
    add_server_options(parser)
    parser.add_argument(
        "--site", metavar="ADDRESS", help="your course's site, for the page Homework to link to"
    )
    add_search_options(parser)


def add_server_options(parser: ArgumentParser) -> None:
    parser.add_argument("--host", default=LOOPBACK, help="default: this computer only")
    parser.add_argument("--port", help="default: the first free one from 8501")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")


def run(arguments: Namespace) -> None:
    if opening := opening_from(arguments):
        launch.first_links.append(opening)
    if arguments.site is not None:
        launch.sites.append(site_address(arguments.site))
    serve(arguments)


def site_address(given: str) -> str:
    """The part that stands before a page's name."""
    if not (SITE.fullmatch(given) and given.isprintable()):
        allowed = "an http or https address without ? or #, such as https://example.edu/mcts"
        raise refusal("--site", given, allowed)
    return re.sub(r"(/(your-mcts|index\.html)?)+$", "", given)


def serve(arguments: Namespace) -> None:
    port = free_port(arguments.host, arguments.port, USUAL_PORTS)
    # Without an address to print, Streamlit would ask an outside service for ours.
    shown = "localhost" if arguments.host in ("0.0.0.0", "::") else arguments.host
    config = {
        "server.address": arguments.host,
        "server.port": port,
        "server.headless": True,
        "browser.serverAddress": shown,
        "browser.gatherUsageStats": False,
    }
    if not arguments.no_browser:
        url = f"http://{f'[{shown}]' if ':' in shown else shown}:{port}"
        Thread(target=open_when_listening, args=(url, shown, port), daemon=True).start()
    sys.argv = [str(entry_point())]  # Streamlit looks for .streamlit/config.toml beside this
    runpy.run_path(sys.argv[0])["app"].run(config=config)


def open_when_listening(url: str, host: str, port: int) -> None:
    for _ in range(600):
        with suppress(OSError), socket.create_connection((host, port)):
            break
        time.sleep(0.05)
    webbrowser.open(f"{url}/{st.get_option('server.baseUrlPath').strip('/')}")


def entry_point() -> Path:
    """A wheel carries app.py inside this package; a checkout has it at the top."""
    package = Path(__file__).parents[1]
    packaged = package / "entry" / "app.py"
    return packaged if packaged.exists() else package.parent / "app.py"

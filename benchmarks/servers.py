"""Servers on loopback and a browser, for the benchmarks that need them."""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from games import position
from mcts import Settings
from mcts.runner.runner import Runner

CHECKOUT = Path(__file__).parents[1]
APP = ("-m", "explainer", "--no-browser", "--port")


def streamlit(script: Path) -> tuple[str, ...]:
    """Run from the checkout, so that it has the app's configuration."""
    return "-m", "streamlit", "run", str(script), "--server.headless=true", "--server.port"


def warm_cache(*games: str) -> None:
    for game in games:
        Runner(position(game), Settings()).kernel.compile()


@contextmanager
def server(command: tuple[str, ...] = APP, **environment: str) -> Iterator[tuple[str, int]]:
    """The address and process id of a server that has begun to listen."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    process = subprocess.Popen(
        [sys.executable, *command, str(port)],
        cwd=CHECKOUT,
        env=os.environ | environment,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    try:
        for _ in range(3000):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.01)
        yield f"127.0.0.1:{port}", process.pid
    finally:
        process.terminate()
        process.wait()


@contextmanager
def chromium() -> Iterator[Browser]:
    path = os.environ.get("CHROMIUM") or shutil.which("chromium")
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update"]
        with playwright.chromium.launch(executable_path=path, args=quiet) as browser:
            yield browser


def new_page(browser: Browser) -> Page:
    """It shares no cache with any other."""
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    page.set_default_timeout(120_000)
    return page


@contextmanager
def browser_page() -> Iterator[Page]:
    with chromium() as browser:
        yield new_page(browser)

"""The real app on loopback, and real browsers that may reach nothing else."""

import os
import shutil
import socket
import subprocess
import sys
import urllib.request
import warnings
from contextlib import suppress
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.driver import Driver
from tests.browser.firefox import Firefox, find_firefox
from tests.browser.webkit import WebKit, find_webkit
from tests.conftest import USUAL_PRIORITY
from tests.waiting import until

CHECKOUT = Path(__file__).parents[2]
COMMAND = ("explainer", "--no-browser")
STREAMLIT_RUN = ("streamlit", "run", "app.py", "--server.headless=true")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
LOCAL = ("http://127.0.0.1:", "ws://127.0.0.1:", "blob:", "data:", "file:", "about:")

expect.set_options(timeout=30_000)


class Server:
    def __init__(self, *options, command=COMMAND):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        port = "--port" if command[0] == "explainer" else "--server.port"
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = [sys.executable, "-m", *command, port, str(self.port), *options]

    def start(self, **environment):
        self.process = subprocess.Popen(self.command, cwd=CHECKOUT, env=os.environ | environment)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

        def answers():
            assert self.process.poll() is None, "the app did not start"
            with suppress(OSError), direct.open(f"{self.url}/_stcore/health"):
                return self

        return until(answers)

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(10)
        except subprocess.TimeoutExpired:
            self.process.kill()


@pytest.fixture(scope="session")
def browser():
    names = (os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    found = [{"executable_path": path} for name in names if (path := shutil.which(name))]
    with sync_playwright() as playwright:
        for choice in (*found, {}, {"channel": "chrome"}, {"channel": "msedge"}):
            try:
                chromium = playwright.chromium.launch(args=QUIET, **choice)
            except Error:
                continue
            yield chromium
            chromium.close()
            return
    notice = "NO CHROMIUM OR CHROME FOUND: THE BROWSER TESTS DID NOT RUN. Set CHROMIUM to its path."
    warnings.warn(notice, stacklevel=1)
    pytest.skip(notice)


@pytest.fixture(scope="session")
def app(browser):
    """The address of the running app. Unlike `own_server`, it spends no minutes compiling."""
    server = Server().start(NUMBA_DISABLE_JIT="1", PYTHONPATH=str(USUAL_PRIORITY))
    yield server.url
    server.stop()


@pytest.fixture
def own_server(browser):
    """Starts a server with the given options, for tests that stop it or load a file."""
    servers = []

    def start(*options, command=COMMAND, **environment):
        servers.append(Server(*options, command=command))
        return servers[-1].start(**environment)

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def device():
    return {"viewport": {"width": 1280, "height": 720}}


@pytest.fixture
def page(browser, device):
    """A 1280×720 page. A script error, a traceback or an outside request fails the test."""
    context = browser.new_context(**device, reduced_motion="reduce")
    context.set_default_timeout(60_000)
    page, faults = context.new_page(), []
    context.on("request", lambda sent: sent.url.startswith(LOCAL) or faults.append(sent.url))
    page.on("websocket", lambda sent: sent.url.startswith(LOCAL) or faults.append(sent.url))
    page.on("pageerror", lambda error: faults.append(error.stack))
    yield page
    faults += page.get_by_test_id("stException").all_inner_texts()
    context.close()
    # Streamlit raises this itself if its server ends before it has drawn the menu of pages.
    assert not [fault for fault in faults if "not connected to a server" not in fault]


@pytest.fixture
def open_player(page, app):
    """Opens a link of the running app, or a whole address, and returns its driver."""
    return lambda link="": Driver(page, link if "://" in link else f"{app}/{link}")


@pytest.fixture
def firefox(tmp_path):
    """Firefox with a 1280×720 page. A script error fails the test."""
    if not (program := find_firefox()):
        notice = "NO FIREFOX FOUND: ITS TESTS DID NOT RUN. Set FIREFOX to its path."
        warnings.warn(notice, stacklevel=1)
        pytest.skip(notice)
    with Firefox(program, tmp_path) as browser:
        yield browser
        assert not browser.errors()


@pytest.fixture
def webkit(tmp_path):
    """WebKit with a 1280×720 page."""
    if not (program := find_webkit()):
        notice = "NO WEBKIT FOUND: ITS TESTS DID NOT RUN. Install webkit2gtk-driver and xvfb."
        warnings.warn(notice, stacklevel=1)
        pytest.skip(notice)
    with WebKit(program, tmp_path) as browser:
        yield browser


@pytest.fixture(params=["firefox", "webkit"])
def other_browser(request):
    """Each of the two in turn."""
    return request.getfixturevalue(request.param)

"""Drives an installed WebKitGTK, which is Safari's engine, on a screen of its own."""

import os
import shutil
import signal
import socket
import subprocess
from contextlib import ExitStack, suppress
from pathlib import Path

from selenium.webdriver import Keys, Proxy, WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.command import Command

from tests.browser.webdriver import WebDriver
from tests.waiting import PATIENCE

SCREEN = ("Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp")
PROFILE = ("HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME")
REDUCED_MOTION = "[Settings]\ngtk-enable-animations=false\n"


def find_webkit():
    return shutil.which("Xvfb") and shutil.which("WebKitWebDriver")


class WebKit(WebDriver):
    keys = Keys

    def __init__(self, program, folder):
        """`folder` takes the profile and the log."""
        self.program, self.profile = program, Path(folder, "webkit")

    def __enter__(self):
        with ExitStack() as self.started:
            self.selenium = WebKitGTK(self._options(), self._service())
            self.started.callback(self._end_processes)
            self.started.callback(self.selenium.quit)
            self.selenium.command_executor.client_config.timeout = 2 * PATIENCE
            self.selenium.implicitly_wait(PATIENCE)
            self.selenium.set_script_timeout(PATIENCE)
            self.wait_until(self._resize)
            self.started = self.started.pop_all()
        return self

    def __exit__(self, *_):
        self.started.close()

    def _options(self):
        """All but loopback goes to a proxy that refuses: a port that is held and not served."""
        closed = self.started.enter_context(socket.socket())
        closed.bind(("127.0.0.1", 0))
        proxy = f"127.0.0.1:{closed.getsockname()[1]}"
        options = WebKitGTKOptions()
        options.proxy = Proxy({"httpProxy": proxy, "sslProxy": proxy, "noProxy": ["127.0.0.1"]})
        return options

    def _service(self):
        """Given the driver's path, Selenium downloads nothing."""
        settings = self.profile / "gtk-3.0" / "settings.ini"
        settings.parent.mkdir(parents=True)
        settings.write_text(REDUCED_MOTION)
        screen = self.started.enter_context(subprocess.Popen(SCREEN, stdout=subprocess.PIPE))
        self.started.callback(screen.terminate)
        display = {"DISPLAY": f":{int(screen.stdout.readline())}", "GDK_BACKEND": "x11"}
        no_bus = {"DBUS_SESSION_BUS_ADDRESS": "disabled:"}  # or GTK starts one, which stays
        return WebKitGTKService(
            self.program,
            env=os.environ | dict.fromkeys(PROFILE, str(self.profile)) | display | no_bus,
            log_output=str(self.profile / "log"),
            popen_kw={"start_new_session": True},
        )

    def _resize(self):
        """Whether the page is now 1280×720. A new window's toolbar may not have its height yet."""
        width, height = self.evaluate("[outerWidth - innerWidth, outerHeight - innerHeight]")
        self.selenium.set_window_size(1280 + width, 720 + height)
        return self.evaluate("[innerWidth, innerHeight]") == [1280, 720]

    def _end_processes(self):
        """A page that is busy outlives its window."""
        with suppress(ProcessLookupError):
            os.killpg(self.selenium.service.process.pid, signal.SIGKILL)

    def go(self, address):
        self.selenium.get(address)

    def refresh(self):
        self.selenium.refresh()

    def run(self, script, *arguments):
        return self.selenium.execute_script(script, *arguments)

    def find(self, selector):
        return self.selenium.find_element(By.CSS_SELECTOR, selector)

    def perform(self, actions):
        self.selenium.execute(Command.W3C_ACTIONS, {"actions": [actions]})

    def screenshot(self, path):
        Path(path).write_bytes(self.selenium.get_screenshot_as_png())

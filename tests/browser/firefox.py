"""Drives an installed Firefox through Marionette. Playwright drives only a build of its own.

To take a picture of a page: python -m tests.browser.firefox ADDRESS PICTURE.png
"""

import gc
import os
import shutil
import sys
import tempfile
from pathlib import Path

from marionette_driver import By, Wait
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

PREFERENCES = {
    # Marionette turns off updates and telemetry. With no names to look up, the rest fails too.
    "network.dns.disabled": True,
    "network.trr.mode": 5,  # no look-ups over HTTPS either
    "network.proxy.type": 0,
    "ui.prefersReducedMotion": 1,
}
# The browser's console has the errors of a page's first script too, and outlasts a reload.
ERRORS = """return Services.console.getMessageArray()
  .filter((entry) => entry instanceof Ci.nsIScriptError && entry.sourceName.startsWith("file:"))
  .filter((entry) => !(entry.flags & (entry.warningFlag | entry.infoFlag)))
  .map((entry) => entry.errorMessage)"""


def find_firefox():
    names = (os.environ.get("FIREFOX", ""), "firefox-esr", "firefox")
    path = next(filter(None, map(shutil.which, names)), None)
    return path and os.path.realpath(path)


class Firefox:
    def __init__(self, program, folder):
        """`folder` takes the profile and the log."""
        self.marionette = Marionette(
            bin=program,
            app="fxdesktop",
            port=0,
            headless=True,
            prefs=PREFERENCES,
            workspace=str(folder),
            gecko_log=str(folder),
        )

    def __enter__(self):
        self.marionette.start_session()
        self.marionette.timeout.implicit = 30
        width, height = self.evaluate("[outerWidth - innerWidth, outerHeight - innerHeight]")
        self.marionette.set_window_rect(width=1280 + width, height=720 + height)
        return self

    def __exit__(self, *_):
        self.marionette.cleanup()
        del self.marionette
        gc.collect()  # left until Python exits, the profile's finaliser would fail noisily

    def open(self, address):
        self.marionette.navigate(address)
        self.wait()

    def reload(self):
        self.marionette.refresh()
        self.wait()

    def wait(self):
        self.marionette.find_element(By.CSS_SELECTOR, '[data-testid=player][data-busy="false"]')

    def wait_until(self, condition):
        Wait(self.marionette, 30).until(lambda _: condition())

    def evaluate(self, expression):
        return self.marionette.execute_script(f"return {expression}")

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"
        return self.marionette.execute_script(script, [selector])

    def click(self, selector):
        self.marionette.find_element(By.CSS_SELECTOR, selector).click()

    def press(self, *keys):
        """Together. Each is a character, or a name in Marionette's Keys, such as PAGE_DOWN."""
        actions = self.marionette.actions.sequence("key", "keyboard")
        for action in (actions.key_down, actions.key_up):
            for key in keys:
                action(getattr(Keys, key, key))
        actions.perform()
        self.wait()

    def screenshot(self, path):
        Path(path).write_bytes(self.marionette.screenshot(format="binary", full=False))

    def errors(self):
        with self.marionette.using_context("chrome"):
            return self.marionette.execute_script(ERRORS)


if __name__ == "__main__":
    address, picture = sys.argv[1:]
    with tempfile.TemporaryDirectory() as folder, Firefox(find_firefox(), folder) as firefox:
        firefox.open(address)
        firefox.screenshot(picture)

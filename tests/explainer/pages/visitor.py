"""Uses the app's pages as a person would, through Streamlit's AppTest, which runs no JavaScript."""

import json
import re
import struct
import time
from pathlib import Path
from urllib.parse import parse_qsl, urlencode, urlsplit

from streamlit.testing.v1 import AppTest
from streamlit.util import calc_hash

from explainer.server.queues import Export
from visuals.export.progress import silent

APP = Path(__file__).parents[3] / "app.py"
PATIENCE = 120  # seconds, on a busy machine
LINK = re.compile(r"\[([^\]]+)\]\(([^)]+)\)")


def rendered(markdown):
    """Markdown as it reads on screen, so that asterisks survive only if they were escaped."""
    return re.sub(r"\\(.)|\*", r"\1", LINK.sub(r"\1", markdown))


class Visitor:
    def __init__(self, url=""):
        self.app = AppTest.from_file(APP, default_timeout=PATIENCE)
        self.go(url)

    def go(self, url):
        parts = urlsplit(url)
        # `switch_page` finds only pages that are files, and ours are functions.
        self.app._page_hash = calc_hash(parts.path.strip("./") or "explore")
        self.app.query_params = dict(parse_qsl(parts.query))
        self.run()

    def run(self):
        self.app.run()
        assert not self.app.exception

    def wait_for(self, condition):
        """Run the page again and again, as its timers would in a browser."""
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline and not self.errors, self.text
            time.sleep(0.2)
            self.run()

    def all(self, kind, label):
        return [widget for widget in self.app.get(kind) if rendered(widget.label) == label]

    def find(self, kind, label):
        (widget,) = self.all(kind, label)
        return widget

    def click(self, label, index=0):
        self.all("button", label)[index].click()
        self.run()

    def set(self, kind, label, value):
        self.find(kind, label).set_value(value)
        self.run()

    def upload(self, label, data):
        self.set("file_uploader", label, ("upload", data, "text/plain"))

    def download(self, label):
        """The tray needs a browser, so this asks the button for its file."""
        button = self.find("button", label)
        assert not button.disabled
        contents = self.app.session_state["downloads"].offers[button.key].make({})
        return contents.make(silent) if isinstance(contents, Export) else contents

    @property
    def address(self):
        return self.app.query_params

    @property
    def query(self):
        return urlencode(self.address, doseq=True)

    @property
    def errors(self):
        return [rendered(error.value) for error in self.app.error]

    @property
    def text(self):
        kinds = ("subheader", "markdown", "caption", "error", "info")
        parts = [element.value for kind in kinds for element in self.app.get(kind)]
        parts += [bar.proto.text for bar in self.app.get("progress")]
        return rendered("\n".join(parts))

    @property
    def links(self):
        """Each link's text and address, in the page's order."""
        found = LINK.findall("\n".join(element.value for element in self.app.markdown))
        return [(rendered(text), address) for text, address in found]

    @property
    def charts(self):
        return [json.loads(chart.proto.spec)["data"] for chart in self.app.get("plotly_chart")]

    @property
    def message(self):
        """What the page sent to the player or the board, without the packed arrays."""
        names = ("mcts_player", "mcts_board")
        (component,) = (
            c for c in self.app.get("bidi_component") if c.proto.component_name in names
        )
        data = component.proto.bytes
        return json.loads(data[4 : 4 + struct.unpack_from("<I", data)[0]])

"""A client of Streamlit's own protocol, which sends what the player would. Thirty real browsers
on the same machine would measure the browsers."""

import json
import struct
import time
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from typing import Any
from urllib.parse import urlencode

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

STUDENTS = 30
REST = 0.25  # seconds before the player reports, as in its host


class Student:
    """Opens a link, and waits for its first picture."""

    def __init__(self, address: str, link: dict[str, str], stack: ExitStack) -> None:
        url = f"ws://{address}/_stcore/stream"
        self.socket = stack.enter_context(
            connect(url, max_size=None, max_queue=None, proxy=None, open_timeout=120)
        )
        self.address, self.query = address, urlencode(link)
        self.held: dict[str, tuple[int, bool]] = {}  # iterations, and whether more are to come
        self.socket.send(
            BackMsg(rerun_script=ClientState(query_string=self.query)).SerializeToString()
        )
        self.page = self.component("page").id
        self.message = self.order = json.loads(self.component("player").json)
        self.post()

    def component(self, name: str) -> Any:
        """The next one of that name that the page draws."""
        while True:
            received = ForwardMsg.FromString(bytes(self.socket.recv(120)))  # type: ignore[arg-type]
            element = received.delta.new_element
            if element.HasField("exception"):
                raise RuntimeError(element.exception.message)
            if element.bidi_component.component_name == f"mcts_{name}":
                return element.bidi_component

    def take(self, message: Any) -> None:
        if message["error"]:
            raise RuntimeError(message["error"])
        self.message, (side,) = message, message["sides"]
        if trace := side.get("trace"):
            self.held = {side["key"]: (trace["leaf"]["$array"][2], trace["partial"])}

    def request(self, **more: object) -> dict[str, object]:
        return {
            "link": self.message["link"] | self.message["view"],
            "have": {key: [] for key in self.held},
            "partial": {key: count for key, (count, partial) in self.held.items() if partial},
            **more,
        }

    def post(self, **more: object) -> None:
        with closing(HTTPConnection(self.address)) as connection:
            headers = {"Content-Type": "application/json"}
            connection.request("POST", "/api/player", json.dumps(self.request(**more)), headers)
            self.take(header_of(connection.getresponse().read()))

    def report(self) -> None:
        """Tell the page what is shown, and wait until it has redrawn its charts."""
        time.sleep(REST)
        keys = [] if self.is_waiting else list(self.held)
        report = {"order": self.order["id"], "link": self.request()["link"], "keys": keys}
        message = BackMsg(rerun_script=ClientState(query_string=self.query))
        state = json.dumps({"report": report})
        message.rerun_script.widget_states.widgets.add(id=self.page, json_value=state)
        self.socket.send(message.SerializeToString())
        while json.loads(self.component("player").json)["keys"] != keys:
            pass
        self.component("drawn")

    @property
    def is_waiting(self) -> bool:
        return "progress" in self.message

    def wait(self, **more: object) -> None:
        while self.is_waiting:
            self.post(**more)


def header_of(message: bytes) -> Any:
    return json.loads(message[4 : 4 + struct.unpack_from("<I", message)[0]])

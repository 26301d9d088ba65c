"""A client of Streamlit's own protocol, which sends what the player would. Thirty real browsers
on this machine would measure the browsers."""

import json
import struct
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from typing import Any
from urllib.parse import urlencode

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

STUDENTS = 30


class Student:
    """Opens a link, and waits for its first picture."""

    def __init__(self, address: str, link: dict[str, str], stack: ExitStack) -> None:
        url = f"ws://{address}/_stcore/stream"
        self.socket = stack.enter_context(
            connect(url, max_size=None, max_queue=None, proxy=None, open_timeout=120)
        )
        self.address, self.asked = address, 0
        self.held: dict[str, tuple[int, bool]] = {}  # iterations, and whether more are to come
        hello = BackMsg()
        hello.rerun_script.query_string = urlencode(link)
        self.socket.send(hello.SerializeToString())
        self.take(self.next_message())

    def next_message(self) -> Any:
        while True:
            received = ForwardMsg.FromString(bytes(self.socket.recv(120)))  # type: ignore[arg-type]
            element = received.delta.new_element
            if element.HasField("exception"):
                raise RuntimeError(element.exception.message)
            if element.bidi_component.component_name == "mcts_player":
                self.player, self.fragment = element.bidi_component.id, received.delta.fragment_id
                return header_of(element.bidi_component.bytes)

    def take(self, message: Any) -> None:
        if message["error"]:
            raise RuntimeError(message["error"])
        self.message, (side,) = message, message["sides"]
        if trace := side.get("trace"):
            self.held = {side["key"]: (trace["leaf"]["$array"][2], trace["partial"])}

    def request(self, **more: object) -> dict[str, object]:
        self.asked += 1
        return {
            "id": str(self.asked),
            "revision": self.message["revision"],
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

    def sync(self) -> None:
        """Tell the session what is shown, which redraws the charts."""
        message, request = BackMsg(), self.request()
        message.rerun_script.fragment_id = self.fragment
        state = json.dumps({"request": request})
        message.rerun_script.widget_states.widgets.add(id=self.player, json_value=state)
        self.socket.send(message.SerializeToString())
        while (answer := self.next_message())["reply"] != request["id"]:
            pass
        self.take(answer)

    @property
    def is_waiting(self) -> bool:
        return "progress" in self.message

    def wait(self, **more: object) -> None:
        while self.is_waiting:
            self.post(**more)


def header_of(message: bytes) -> Any:
    return json.loads(message[4 : 4 + struct.unpack_from("<I", message)[0]])

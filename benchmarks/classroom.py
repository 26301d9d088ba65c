"""A class on one server. Each student is a client of Streamlit's own protocol, because
thirty real browsers on this machine would measure the browsers."""

import json
import struct
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from typing import Any
from urllib.parse import urlencode

import psutil
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

from benchmarks import Row
from benchmarks.servers import server, warm_cache

LINK = {"game": "connect-four", "iterations": "10000", "at": "5000"}
STUDENTS = 30


def header_of(message: bytes) -> Any:
    return json.loads(message[4 : 4 + struct.unpack_from("<I", message)[0]])


class Student:
    def __init__(self, address: str, stack: ExitStack) -> None:
        url = f"ws://{address}/_stcore/stream"
        self.socket = stack.enter_context(connect(url, max_size=None, max_queue=None, proxy=None))
        self.address, self.asked = address, 0
        hello = BackMsg()
        hello.rerun_script.query_string = urlencode(LINK)
        self.socket.send(hello.SerializeToString())
        self.revision = self.next_message()["revision"]

    def next_message(self) -> Any:
        while True:
            received = ForwardMsg.FromString(bytes(self.socket.recv(120)))  # type: ignore[arg-type]
            element = received.delta.new_element
            if element.HasField("exception"):
                raise RuntimeError(element.exception.message)
            if data := element.bidi_component.bytes:
                self.player, self.fragment = element.bidi_component.id, received.delta.fragment_id
                return header_of(data)

    def change(
        self, *, dragging: bool = True, link: dict[str, str] = LINK, **change: object
    ) -> Any:
        """Ask as the player does, and wait for the answer."""
        self.asked += 1
        request = {"id": str(self.asked), "revision": self.revision, "link": link}
        state = {"request": request | {"change": change, "dragging": dragging}}
        message = BackMsg()
        message.rerun_script.fragment_id = self.fragment
        message.rerun_script.widget_states.widgets.add(id=self.player, json_value=json.dumps(state))
        self.socket.send(message.SerializeToString())
        while (answer := self.next_message())["reply"] != request["id"]:
            pass
        return answer

    def post(self, c: float, dragging: bool) -> Any:
        """A change of c goes by the HTTP route."""
        request = {"id": "", "revision": 0, "link": LINK, "change": {"c": c}, "dragging": dragging}
        with closing(HTTPConnection(self.address)) as connection:
            headers = {"Content-Type": "application/json"}
            connection.request("POST", "/api/player", json.dumps(request), headers)
            return header_of(connection.getresponse().read())

    def seconds_for(self, c: float, dragging: bool = True) -> float:
        start = time.perf_counter()
        answer = self.post(c, dragging)
        if answer["error"] or float(answer["link"]["c"]) != c:
            raise RuntimeError(f"A wrong answer for c = {c}: {answer['error']}")
        answered = time.perf_counter() - start
        if not dragging:  # the player then tells its session, which redraws the charts
            self.change(link=LINK | {"c": str(c)}, dragging=False)
        return answered


def measure() -> list[Row]:
    warm_cache("connect-four", "go")
    with server() as (address, pid), ExitStack() as stack, ThreadPoolExecutor(STUDENTS) as pool:
        students = [Student(address, stack) for _ in range(STUDENTS)]
        time.sleep(10)  # for the compiled search to load
        drags = max(pool.map(Student.seconds_for, students, [1 + i / 64 for i in range(STUDENTS)]))
        values = [2 + i / 64 for i in range(STUDENTS)]
        typed = max(pool.map(Student.seconds_for, students, values, [False] * STUDENTS))
        time.sleep(5)

        heavy = {"game": "go", "size": "19", "iterations": "100000"}
        running = [pool.submit(s.change, link=heavy, c=i) for i, s in enumerate(students[:2])]
        time.sleep(6)
        beside = max(students[-1].seconds_for(3 + i / 64) for i in range(20))
        for search in running:
            search.result()

        sizes = []
        for turn in range(2000):
            students[-1].seconds_for(0.5 + turn / 1024)
            if (turn + 1) % 1000 == 0:
                sizes.append(psutil.Process(pid).memory_info().rss / 1e6)
    slowest = f"slowest {drags:.1f} s by slider, {typed:.1f} s typed"
    memory = f"{sizes[0]:.0f} MB, then {sizes[1]:.0f} MB"
    return [
        ("30 clients change c at 10,000 iterations", slowest, "≤ 3 s", max(drags, typed) <= 3),
        (
            "A change of c beside two 19×19 Go searches",
            f"slowest {beside:.2f} s",
            "≤ 1 s",
            beside <= 1,
        ),
        ("Memory after 1,000 and 2,000 changes", memory, "level", sizes[1] <= 1.05 * sizes[0]),
    ]

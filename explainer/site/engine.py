"""What answers the page, in a Web Worker: see visuals/player/js/hosts/worker.js."""

import json
import os
import traceback
from dataclasses import dataclass, field
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import numpy as np

from explainer import networks
from explainer.link.recorded import is_recording, read_link
from explainer.link.saved import read_search, write_search
from explainer.menus.position import link_in
from explainer.player.answer import NEXT_PIECE, answer
from explainer.player.cache import SharedSearches, with_saved
from explainer.player.message import Request, mapping_at
from explainer.player.shown import Shown
from explainer.site.menus import Menus
from games.records.record import Record
from games.support.validation import InputError
from mcts import load_network
from mcts.plugins.files import load_plugin
from visuals.player.wire import pack

COURSE = Path(__file__).parents[2] / "course"  # the lecturer's files: see course.py

Answer = dict[str, Any]


@dataclass
class Engine:
    """Each route is a method. It takes a request, and the bytes of a file that was chosen."""

    menus: Menus
    searches: SharedSearches = field(default_factory=SharedSearches)

    def respond(self, route: str, request: str, data: bytes) -> bytes:
        try:
            return pack({"error": "", **getattr(self, route)(json.loads(request), bytes(data))})
        except InputError as error:
            return pack({"error": str(error)})
        except Exception as error:  # the player keeps what it has, and the console gets the rest
            traceback.print_exc()
            return pack({"error": f"The live search failed on this, with {error!r}."})

    def player(self, request: Request, _: bytes) -> Answer:
        request, refusal = self.menus.carry_out(request, self.searches)
        return answer(request, self.searches) | ({"error": refusal} if refusal else {})

    def forms(self, request: Request, _: bytes) -> Answer:
        return {"forms": self.menus.forms(request)}

    def record(self, request: Request, data: bytes) -> Answer:
        """One game of a record, and with a `move`, the link to the position after it."""
        records = records_in(request.get("text") or data)
        record = records[request["index"]]
        found = {"titles": [each.title for each in records], "note": record.note}
        try:
            reading = record.read()
            found |= {"moves": str(len(reading.line.names)), "fault": reading.complaint}
            if "move" in request:
                found["link"] = urlencode(link_in(record, reading, request["move"]).params())
        except InputError as error:
            found["fault"] = str(error)
        return found

    def save(self, request: Request, _: bytes) -> Answer:
        """Until the search is over there is no file, and the page asks again."""
        shown = Shown.of(read_link(mapping_at(request, "link")), self.searches, NEXT_PIECE).check()
        if not shown.is_over:
            return {}
        return {"data": np.frombuffer(write_search(shown.first_search, shown.traces[0]), np.uint8)}

    def open(self, _: Request, data: bytes) -> Answer:
        if is_recording(data):
            raise InputError(
                "This is no saved search. A recording of your own program opens in the installed "
                "program: see the page Labs."
            )
        link, trace = read_search(data)
        self.searches = with_saved(link, trace)
        return {"link": link.params()}


@lru_cache(maxsize=1)
def records_in(data: bytes | str) -> list[Record]:
    from games.records.formats import read_records

    return read_records(data)


def start() -> Engine:
    """With the lecturer's games, plug-ins and networks."""
    from games.custom.python_file import load_game

    os.environ |= {"NUMBA_DISABLE_JIT": "1", "MCTS_EXPLAINER_DATA": str(COURSE)}
    course = json.loads((COURSE / "course.json").read_bytes())
    for name in course["games"]:
        load_game(COURSE / name)
    for name in course["plug_ins"]:
        load_plugin(COURSE / name)
    networks.own_networks += [load_network(COURSE / name) for name in course["networks"]]
    return Engine(Menus(with_chess=bool(find_spec("chess"))))

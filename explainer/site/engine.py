"""What answers the player and its menus. A student's code runs in another worker: homework.py."""

import json
import os
from dataclasses import dataclass, field
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlencode

import numpy as np

from explainer import networks
from explainer.link.recorded import is_recording, link_to_file, read_link
from explainer.link.saved import read_search, write_search
from explainer.menus.position import link_in
from explainer.player.answer import NEXT_PIECE, answer
from explainer.player.cache import SharedSearches, with_saved
from explainer.player.message import Request, mapping_at
from explainer.player.shown import Shown
from explainer.site.menus import Menus
from explainer.site.routes import Answer, Routes
from games.records.record import Record
from games.support.text import decode
from games.support.validation import InputError
from mcts import load_network
from mcts.plugins.files import load_plugin

COURSE = Path(__file__).parents[2] / "course"  # the lecturer's files: see course.py


@dataclass
class Engine(Routes):
    menus: Menus
    searches: SharedSearches = field(default_factory=SharedSearches)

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
            raise InputError("This is no saved search. A recording opens on the page Homework.")
        link, trace = read_search(data)
        self.searches = with_saved(link, trace)
        return {"link": link.params()}

    def homework(self, _: Request, data: bytes) -> Answer:
        """A recording's link, or the text of a program, which is not run here."""
        if not is_recording(data):
            return {"source": decode(data)}
        link = link_to_file(data)
        run, report = link.trace.run, link.trace.report
        sections = {"Mistakes": [each.message for each in report.findings]} | link.trace.remarks()
        return {
            "link": link.params(),
            "canCompare": bool(run.header.game and run.iterations),
            "iterations": run.iterations,
            "report": {"headline": report.headline, "sections": sections},
        }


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

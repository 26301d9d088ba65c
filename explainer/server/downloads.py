"""The files that pages offer, and the answer to a click: see player/js/hosts/app/downloads.js."""

from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Lock
from time import sleep
from typing import Any, NamedTuple
from uuid import uuid4
from weakref import WeakValueDictionary

import numpy as np
from cachetools import TTLCache

from explainer.player.message import Request, mapping_at
from explainer.server.answers import UnderWayError
from explainer.server.jobs import UNWATCHED_SECONDS
from explainer.server.queues import Export
from explainer.server.worker import one_line

POLL = 0.2  # seconds that an answer waits for a worker

Contents = bytes | str | Export  # the last is made by a worker


class File(NamedTuple):
    name: str
    contents: Contents


Offer = Callable[[Request], File]  # is given what was on screen at the click


@dataclass
class Offers:
    """One browser's download buttons. They last for as long as its page does."""

    token: str = field(default_factory=lambda: uuid4().hex)
    by_key: dict[str, Offer] = field(default_factory=dict)

    def __post_init__(self) -> None:
        pages[self.token] = self


pages: WeakValueDictionary[str, Offers] = WeakValueDictionary()
in_work: TTLCache[tuple[str, str], File] = TTLCache(1000, UNWATCHED_SECONDS)  # by page and click
lock = Lock()


def download(request: Request) -> dict[str, Any]:
    """The file, or why there is none, or else how far it has got. The browser then asks again."""
    token, key = str(request.get("token")), str(request.get("key"))
    click = token, str(request.get("id"))
    if not (offers := pages.get(token)):  # the page is about to reconnect
        sleep(POLL)
        return {"note": "Waiting for the server…"}
    if not (offer := offers.by_key.get(key)):
        return {"error": "The page has changed since the click. Click again."}
    with lock:
        file = in_work.pop(click, None)
    try:
        name, contents = file = file or offer(mapping_at(request, "shown"))
    except UnderWayError:
        return {"note": "Waiting for the search to end…"}
    except Exception as error:
        return {"error": one_line(error, "export")}
    if not isinstance(contents, Export):
        return delivered(name, contents.encode() if isinstance(contents, str) else contents)
    if not contents.watch(click, token).over:
        sleep(POLL)
    if (progress := contents.watch(click, token)).over:
        contents.queue.leave(click)
        error_text = progress.error
        return {"error": error_text} if error_text else delivered(name, progress.results[0])
    with lock:
        in_work[click] = file
    note = f"{name} waits for other exports." if progress.queued else f"Making {name}…"
    return {"note": note, "share": progress.share}


def delivered(name: str, data: bytes) -> dict[str, Any]:
    return {"name": name, "data": np.frombuffer(data, np.uint8)}

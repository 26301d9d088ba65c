"""A copy of what a browser stores, for a person who runs the app on their own computer.

A browser keeps separate storage for each port, and the app moves when its port is busy. A cookie
holds for all ports, so one names the copy. player/js/hosts/app/texts.js is the other end.
"""

import json
import re
from contextlib import suppress
from threading import Lock
from typing import Any

from explainer.folders import data_folder
from explainer.player.message import Request
from games.support.validation import InputError

VERSION = 1
NAME = re.compile("[a-z0-9-]{1,40}")

lock = Lock()


def keep(request: Request, browser: str, host: str) -> dict[str, Any]:
    """Take the text, unless another port has written since its `base`. Return what is kept."""
    name, text, base = (str(request.get(part, "")) for part in ("name", "text", "base"))
    if not (NAME.fullmatch(name) and NAME.fullmatch(browser)):
        raise InputError("Nothing is kept under such a name.")
    file = data_folder() / "browsers" / browser / f"{name}.json"
    with lock:
        kept = {"text": "", "host": host}
        with suppress(OSError, ValueError):
            kept = json.loads(file.read_bytes())
        if text in ("", kept["text"]) or (kept["host"] != host and kept["text"] != base):
            return {"text": kept["text"]}
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            draft = file.with_suffix(".part")
            draft.write_text(json.dumps({"version": VERSION, "host": host, "text": text}))
            draft.replace(file)
        except OSError as error:
            raise InputError(f"{file} cannot be written: {error.strerror}.") from None
    return {"text": text}

"""How Python answers the page from a Web Worker: see visuals/player/js/hosts/worker.js."""

import json
import traceback
from typing import Any

from games.support.validation import InputError
from visuals.player.wire import pack

Answer = dict[str, Any]


class Routes:
    """Each route is a method. It takes a request, and the bytes of a file that was chosen."""

    def respond(self, route: str, request: str, data: bytes) -> bytes:
        try:
            return pack({"error": "", **getattr(self, route)(json.loads(request), bytes(data))})
        except InputError as error:
            return pack({"error": str(error)})
        except Exception as error:  # the player keeps what it has, and the console gets the rest
            traceback.print_exc()
            return pack({"error": f"The live search failed on this, with {error!r}."})

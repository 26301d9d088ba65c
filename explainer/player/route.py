"""A plain HTTP route for the player's requests: boards, other searches, and more of a search.

Each Streamlit rerun makes the browser render the whole page again, which halves the slider's
rate and stalls stepping. A request carries its whole link, so a new Session can answer it.
Under `streamlit run` this route does not exist, and the player asks through Streamlit.
"""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from explainer import limits

THREADS = ThreadPoolExecutor(256)  # most only wait for their search's turn


def answer(body: bytes) -> bytes | None:
    """None if there is no search to show. The player then asks through Streamlit."""
    from explainer.player.session import Session
    from visuals.player.wire import pack

    session = Session(in_pieces=True)
    try:
        request = json.loads(body)
        session.take(request)
    except (ValueError, RecursionError):
        return None
    return pack(session.message()) if session.sides else None


async def endpoint(request: Request) -> Response:
    # Another site's page cannot send this type without asking first, and nothing here agrees.
    if request.headers.get("content-type") != "application/json":
        return Response("The request must be JSON.", 415)
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > limits.REQUEST_BYTES:
            return Response(f"The request is larger than {limits.REQUEST_BYTES:,} bytes.", 413)
    if (message := await asyncio.wrap_future(THREADS.submit(answer, body))) is None:
        return Response("The request names no search that can be shown.", 422)
    # On a connection that is kept, Streamlit's socket holds a short body back for 40 ms (Nagle).
    return Response(message, headers={"Connection": "close"}, media_type="application/octet-stream")


ROUTE = Route("/api/player", endpoint, methods=["POST"])

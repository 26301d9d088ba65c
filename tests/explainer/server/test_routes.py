"""The app's routes on a real server, started in either way."""

import json
from http.client import HTTPConnection

import pytest

from tests.browser.conftest import COMMAND, STREAMLIT_RUN, Server

ROUTES = ("player", "lesson", "download", "kept")
DRAFT = {"name": "draft", "text": "mine", "base": ""}


@pytest.fixture(scope="module", params=[COMMAND, STREAMLIT_RUN], ids=["command", "streamlit run"])
def server(request, tmp_path_factory):
    server = Server(command=request.param)
    server.data = tmp_path_factory.mktemp("data")
    hosts = {"STREAMLIT_SERVER_ALLOWED_HOSTS": "127.0.0.1 class.example"}
    server.start(NUMBA_DISABLE_JIT="1", MCTS_EXPLAINER_DATA=str(server.data), **hosts)
    yield server
    server.stop()


def post(server, route, body, **headers):
    connection = HTTPConnection("127.0.0.1", server.port)
    body = body if isinstance(body, bytes) else json.dumps(body)
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    connection.request(
        "POST", f"/api/{route}", body, {"Content-Type": "application/json"} | headers
    )
    with connection.getresponse() as response:
        response.body = response.read()
    connection.close()
    return response


@pytest.mark.parametrize("route", ROUTES)
def test_allowed_hosts_hold_as_for_streamlit_s_socket(server, route):
    assert post(server, route, DRAFT, Host="other.example").status == 403
    assert post(server, route, DRAFT, Host="class.example:8501").status == 200


@pytest.mark.parametrize("route", ROUTES)
def test_a_body_that_is_no_request_is_refused(server, route):
    assert post(server, route, {}, Content_Type="text/plain").status == 415
    for body in (b"{", b"[]", b"[" * 100_000, b"\xff"):
        assert post(server, route, body).status == 400


def test_a_large_request_is_refused_by_its_limit(server):
    response = post(server, "player", b" " * 200_001)
    assert (response.status, response.body) == (413, b"The request is larger than 200,000 bytes.")


@pytest.mark.parametrize(
    ("route", "request_", "cause"),
    [
        ("player", {"link": {"iterations": "200001"}}, b"200,000"),
        ("player", {"link": {"seconds": "61"}}, b"60"),
        ("player", {"match": {"you": "third"}}, b"'third'"),
        ("kept", {"name": "../draft", "text": "x"}, b"such a name"),
    ],
)
def test_bad_input_is_named(server, route, request_, cause):
    assert cause in post(server, route, request_).body


def test_nothing_is_kept_for_a_visitor_from_elsewhere(server):
    before = set(server.data.rglob("*.json"))
    for headers in ({"Host": "class.example"}, {"X_Forwarded_For": "192.0.2.7"}):
        assert not post(server, "kept", DRAFT, **headers).getheader("Set-Cookie")
    assert set(server.data.rglob("*.json")) == before
    assert post(server, "kept", DRAFT).getheader("Set-Cookie")
    assert len(set(server.data.rglob("*.json")) - before) == 1

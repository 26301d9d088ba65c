"""Opening a record in the position menu."""

import pytest

from games.records import formats

FIRST, SECOND = b"(;GM[11]SZ[4];B[a1])", "(;GM[11]SZ[3];B[b2];W[a1])"


def opened(page):
    page.click("Open this position")
    return page.message["link"].get("position")


def test_the_last_record_given_is_the_one_that_opens(visit):
    page = visit("?iterations=20")
    page.upload("Upload a record", FIRST)
    page.set("text_area", "Or paste one", SECOND)
    assert opened(page) == "b2 a1"
    assert "The pasted text is in use." in page.text
    page.upload("Upload a record", FIRST.replace(b"a1", b"c3"))
    assert opened(page) == "c3"
    page.set("text_area", "Or paste one", SECOND + " ")
    page.set("text_area", "Or paste one", "")
    assert opened(page) == "c3"


def test_the_settings_stay(visit):
    page = visit("?game=nim&piles=5&iterations=20&c=0.5&selection=rave&changes=5:c:2&at=7")
    page.upload("Upload a record", FIRST)
    opened(page)
    settings = {"iterations": "20", "c": "0.5", "selection": "rave"}
    assert page.message["link"] == {"game": "hex", "size": "4", "position": "a1", **settings}


@pytest.mark.parametrize("rollout", ["random", "network"])
def test_a_network_does_not_follow_into_another_game(visit, rollout):
    page = visit(f"?iterations=5&selection=puct&network=shipped&mix=0.5&rollout={rollout}")
    page.upload("Upload a record", FIRST)
    assert opened(page) == "a1"
    assert not page.errors


def test_a_file_is_parsed_once(visit, monkeypatch):
    calls, read = [], formats.read_records
    monkeypatch.setattr(formats, "read_records", lambda data: calls.append(data) or read(data))
    page = visit("?iterations=20")
    page.upload("Upload a record", FIRST * 799 + SECOND.encode())
    page.set("toggle", "Solver", True)
    page.set("selectbox", "Game of the record", 799)
    assert opened(page) == "b2 a1"
    assert len(calls) == 1


def test_a_bad_game_is_named_and_the_rest_of_the_file_opens(visit):
    page = visit("?position=b2&iterations=20")
    page.upload("Upload a record", b"(;GM[2])(;SZ[3]KM[375];B[aa];W[bb];B[aa])")
    assert "GM cannot be '2'" in page.errors[0]
    page.set("selectbox", "Game of the record", 1)
    assert "KM[375] is read as a komi of 7.5" in page.text
    assert opened(page) == "b2"
    (error,) = set(page.errors)
    assert error.startswith("Move 3")
    page.set("text_input", "After how many of its 2 moves?", "2")
    assert opened(page) == "a3 b2"


def test_opening_nothing_says_what_is_missing(visit):
    page = visit("?position=b2&iterations=20")
    assert not page.errors
    assert opened(page) == "b2"
    assert set(page.errors) == {"Upload or paste a record first."}
    page.upload("Upload a record", FIRST)
    assert not page.errors

"""The menus around the player. Each changes the link that the player is sent."""

import re

import pytest


def test_games_and_named_positions_can_be_chosen_one_after_another(visit):
    page = visit("?iterations=20")
    for menu, choice, parameter, value in [
        ("Named position", "Forced block", "position", "XX..O...."),
        ("Game", "Connect Four", "game", "connect-four"),
        ("Named position", "Open three", "position", "4 4 5 5"),
        ("Game", "Nim", "piles", "15"),
        ("Named position", "One pile of 6", "piles", "6"),
        ("Game", "Tic-tac-toe", "position", "X...O...X"),
    ]:
        page.set("selectbox", menu, choice)
        assert page.message["link"][parameter] == value
        box = page.find("selectbox", menu)
        assert box.options[box.index] == choice


def test_an_uploaded_record_opens_at_the_chosen_move(visit):
    page = visit("?iterations=20")
    page.upload("Upload a record", "(;GM[11]SZ[4];B[a1]C[é];W[b2];B[c3])\r\n".encode("utf-16"))
    page.set("text_input", "After how many of its 3 moves?", "2")
    page.click("Open this position")
    assert page.message["link"].items() >= {"game": "hex", "size": "4", "position": "a1 b2"}.items()


def test_a_bad_position_is_named_and_stays_in_its_field(visit):
    page = visit("?position=b2&iterations=20")
    page.set("text_input", "Moves or board", "b2, B2")
    assert "Move 2: 'B2' is not a legal move" in page.errors[0]
    assert page.find("text_input", "Moves or board").value == "b2, B2"
    assert page.message["link"]["position"] == "b2"


def test_the_settings_menu_changes_the_search(visit):
    page = visit("?position=XX.OO....&iterations=50")
    assert "proven" not in page.text
    page.set("toggle", "Solver", True)
    assert page.message["link"]["solver"] == "true"
    assert "c1 (a proven win)" in page.text


def test_a_visit_without_a_link_opens_on_connect_four(visit):
    assert visit().message["link"] == {
        "game": "connect-four",
        "position": "5 3 5 5 4 5",
        "iterations": "5000",
        "c": "0.7",
        "seed": "1",
    }


def test_a_link_takes_nothing_from_the_opening_search(visit):
    assert visit("?iterations=20").message["link"] == {"game": "tic-tac-toe", "iterations": "20"}


@pytest.mark.parametrize(
    ("query", "opened"), [("c=1&solver=true", False), ("ties=first", True), ("cutoff=0", True)]
)
def test_advanced_opens_by_itself_when_one_of_its_settings_is_in_use(visit, query, opened):
    advanced = visit(f"?iterations=20&{query}").find("expander", "Advanced")
    assert advanced.proto.expanded == opened
    assert "Break ties" in [box.label for box in advanced.selectbox]
    assert "Algorithm" not in [box.label for box in advanced.selectbox]


def test_changes_during_the_search_are_named_in_words(visit):
    page = visit("?iterations=20&changes=5:c:0.3,9:rollout:decisive")
    assert "c = 0.3 from iteration 5; Decisive rollouts from iteration 9." in page.text


def test_a_menu_builds_on_the_players_report_and_overrules_an_older_one(visit):
    page = visit("?iterations=20")
    report = page.told["report"] | {"link": {"iterations": "20", "c": "0.3"}}
    page.tell(report=report)
    page.set("text_input", "Random seed", "4")
    page.tell(report=report | {"link": {"iterations": "20", "c": "2"}})
    assert page.sent_to("player")["link"].items() >= {"c": "0.3", "seed": "4"}.items()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("MIN%0A+B+(chance)+4+10+16%0A+C+5+12", "for MIN after 5 leaves: B (worth 10)"),
        ("chance+4+10+16", "Chance moves next"),
        (
            "S%0A+A+(chance)%0A++x+p=.5+9/9%0A++y+p=.5+9/9%0A+B+0%25+N=9",
            "for Blue after 9 iterations: A",
        ),
    ],
)
def test_a_typed_tree_with_chance_has_its_menus_and_its_answer(visit, text, words):
    page = visit(f"?game=tree&iterations=9&position={text}")
    assert words in page.text and not page.errors


@pytest.mark.parametrize("search", ["", "&algorithm=minimax", "&b.c=1"])
def test_one_of_a_thing_is_singular(visit, search):
    page = visit(f"{'compare' * ('b.c' in search)}?iterations=1{search}")
    assert re.search(r"\b1 (iteration|leaf)\b", page.text)
    assert not re.search(r"\b1 [a-z]+s\b", page.text)


def test_a_saved_search_says_that_it_has_opened(visit):
    page = visit("?iterations=20")
    page.app.session_state["results"] = "Export"
    page.run()
    saved = page.download("Saved search")
    page.app.session_state["results"] = "Export"
    page.find("file_uploader", "Open a saved search").set_value(("mine", saved, "text/plain"))
    page.app.run()
    assert [toast.value for toast in page.app.toast] == ["Opened mine"]

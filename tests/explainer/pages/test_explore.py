"""The menus around the player. Each changes the link that the player is sent."""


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

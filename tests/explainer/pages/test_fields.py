from dataclasses import replace

from games.catalogue import find_game, own_games


def field(page, label):
    return page.find("text_input", label).value


def test_refused_text_stays_until_it_is_mended(visit):
    page = visit("?game=nim&iterations=20")
    page.set("text_input", "Iterations", "2o0")
    assert (field(page, "Iterations"), page.message["link"]["iterations"]) == ("2o0", "20")
    assert "'2o0'" in page.errors[0]
    page.set("text_input", "Random seed", "4")
    assert (field(page, "Iterations"), page.message["link"]["seed"]) == ("2o0", "4")
    assert "Not used. It is still '20'." in page.text
    page.set("text_input", "Iterations", "30")
    assert page.message["link"]["iterations"] == "30" and "Not used" not in page.text


def test_a_refused_choice_returns_to_the_one_in_use(visit):
    page = visit("?game=nim&iterations=20")
    page.set("selectbox", "Neural network", "shipped")
    assert "no ready-trained network" in page.errors[0]
    assert page.find("selectbox", "Neural network").value == "none"


def test_a_field_follows_a_change_made_elsewhere(visit):
    page = visit("?game=connect-four&position=44&iterations=20")
    page.set("text_input", "Moves or board", "49")
    assert field(page, "Moves or board") == "49"
    page.set("selectbox", "Game", "tic-tac-toe")
    assert field(page, "Moves or board") == page.message["link"]["position"]
    assert "Not used" not in page.text


def test_choices_with_one_title_can_be_told_apart(visit, monkeypatch):
    monkeypatch.setitem(own_games, "own-nim", replace(find_game("nim"), id="own-nim"))
    page = visit("?iterations=20")
    assert {"Nim (nim)", "Nim (own-nim)"} < set(page.find("selectbox", "Game").options)
    for game in ("own-nim", "nim"):
        page.set("selectbox", "Game", game)
        assert page.message["link"]["game"] == game


def test_a_refused_outline_is_not_quoted_with_its_line_breaks(visit):
    page = visit("?game=tree&iterations=2")
    page.set("text_area", "Outline", "root 1/2\n  A 5/1")
    assert "Not used. It is still as it was." in page.text

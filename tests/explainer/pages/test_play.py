import pytest

from explainer.server import answers


@pytest.mark.parametrize("title", ["tic-tac-toe", "hex"])
def test_a_chosen_game_starts_on_the_empty_board(visit, title):
    page = visit("play")
    page.set("selectbox", "Game", title)
    match = page.sent_to("board")["link"]
    assert match["game"] == title and not any(answers.board({"match": match})["position"]["cells"])


def test_a_menu_changes_the_match_that_the_board_has_reached(visit):
    page = visit("play?game=tic-tac-toe")
    order = page.sent_to("board")
    page.tell(report={"order": order["id"], "link": order["link"] | {"position": "a1 b2"}})
    page.set("text_input", "Iterations", "50")
    assert (
        page.sent_to("board")["link"].items() >= {"position": "a1 b2", "iterations": "50"}.items()
    )

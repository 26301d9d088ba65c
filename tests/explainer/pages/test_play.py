from urllib.parse import urlencode

import pytest

from explainer.server import answers

PLAYED = {"position": "a1 b2 b1 c1", "searched": "3", "means": "55"}


def match_of(page):
    return page.sent_to("player")["match"]


def after_two_moves(visit):
    page = visit("play?game=tic-tac-toe&c=0.5")
    page.tell(report={"order": page.sent_to("player")["id"], "match": match_of(page) | PLAYED})
    return page


@pytest.mark.parametrize("title", ["tic-tac-toe", "hex"])
def test_a_chosen_game_starts_on_the_empty_board(visit, title):
    page = visit("play")
    page.set("selectbox", "Game", title)
    match = answers.player({"match": match_of(page)})["match"]
    assert match["link"]["game"] == title and not any(match["position"]["cells"])


def test_a_menu_changes_the_match_that_the_player_has_reached(visit):
    page = after_two_moves(visit)
    page.set("text_input", "Iterations", "50")
    earlier = {"settings.3": "iterations=1000&c=0.5"}
    assert match_of(page).items() >= (PLAYED | earlier | {"iterations": "50"}).items()


def test_ground_truth_keeps_the_earlier_searches(visit):
    page = after_two_moves(visit)
    before = match_of(page)
    page.set("toggle", "Ground truth", True)
    assert match_of(page) == before | PLAYED | {"truth": "true"}


def test_a_budget_past_the_limit_is_refused_and_the_game_stays(visit):
    page = after_two_moves(visit)
    before = match_of(page)
    page.set("text_input", "Iterations", "200001")
    assert "200,000" in page.errors[0] and match_of(page) == before | PLAYED


def test_a_change_of_game_keeps_what_was_set(visit):
    own = {"c": "0.5", "seed": "7", "iterations": "300", "you": "second", "keep_tree": "true"}
    page = visit(f"play?game=connect-four&position=4+4+4&searched=0+2&{urlencode(own)}")
    page.set("selectbox", "Game", "tic-tac-toe")
    assert match_of(page) == {"game": "tic-tac-toe", **own}

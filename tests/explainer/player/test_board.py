"""The Play page's board, asked as the browser asks."""

from urllib.parse import parse_qsl

import pytest

from explainer.server import answers


def settled(match, **click):
    """After a click, and the search's moves that follow it."""
    match = dict(parse_qsl(match)) if isinstance(match, str) else match["match"]
    message = answers.board({"match": match, "click": click})
    while message["thinking"] and not message["error"]:
        message = answers.board({"match": message["match"], "think": True})
    return message


def test_the_search_plays_itself_to_the_end():
    message = settled("game=nim&piles=6&you=neither")
    assert message["match"]["position"].startswith("a2 ")
    assert [bool(move["why"]) for move in message["moves"]] == [True] * 3
    assert message["position"]["legal"] == []


def test_the_search_blocks_and_a_move_can_be_taken_back():
    message = settled("game=tic-tac-toe&position=a1+b2+b1")
    assert message["moves"][3].items() >= {"who": "O", "name": "c1"}.items()
    assert settled(message, action="take-back")["match"]["position"] == "a1 b2"
    assert settled(message, action="new-game")["moves"] == []


def test_a_move_counts_only_in_its_own_position_and_only_if_it_is_legal():
    start = settled("game=tic-tac-toe&position=a1+b2&iterations=50")
    assert settled(start, action="move", move="b1", turn="tic-tac-toe") == start
    refused = settled(start, action="move", move="b2", turn=start["turn"])
    assert "not a legal move" in refused["error"] and refused["match"] == start["match"]
    assert len(settled(start, action="move", move="b1", turn=start["turn"])["moves"]) == 4


def test_each_new_game_has_a_new_seed_and_its_link_repeats_it():
    message, openings = settled("game=hex&iterations=30&you=second&position=a1+b2"), {}
    for _ in range(4):
        message = settled(message, action="new-game")
        openings[message["match"]["seed"]] = message["match"]["position"]
    assert list(openings) == list("1234") and len(set(openings.values())) > 1
    for seed, opening in openings.items():
        again = settled(f"game=hex&iterations=30&you=second&seed={seed}")
        assert again["match"]["position"] == opening


@pytest.mark.parametrize(
    ("link", "tally"),
    [
        ("game=othello&position=e6f4e3f6g5d6e7f5c5", "Black has 13 discs and White has 0."),
        ("game=go&size=5&komi=0.5&position=c3+pass+pass", "Black leads by 25 points"),
    ],
)
def test_a_game_that_is_counted_ends_with_the_count(link, tally):
    assert tally in settled(link)["tally"]


def test_a_search_without_an_answer_says_so():
    link = "game=connect-four&algorithm=minimax&you=second"
    assert "no answer after 5 leaves" in settled(f"{link}&iterations=5")["error"]
    assert settled(f"{link}&iterations=50&depth_limit=1")["moves"][0]["why"]

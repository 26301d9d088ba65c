import pytest

from explainer.link import Link
from explainer.pages import reply
from explainer.pages.match import Match
from explainer.pages.play import PlayState


def test_the_search_plays_itself_to_the_end(visit):
    page = visit("play?game=nim&piles=6&you=neither")
    page.wait_for(lambda: len(page.links) == 3)
    assert page.address["position"].startswith("a2 ")
    assert page.message["position"]["legal"] == []


def test_the_search_blocks_and_a_move_can_be_taken_back(visit):
    page = visit("play?game=tic-tac-toe&position=a1+b2+b1")
    page.wait_for(lambda: "4. O c1" in page.text)
    click(page, "take-back")
    assert page.address["position"] == "a1 b2"
    click(page, "new-game")
    assert "No moves yet" in page.text


def click(page, *actions):
    page.app.session_state["play"].take(
        {
            "clicks": [
                {"number": number, "action": action}
                for number, action in enumerate(actions, page.message["counted"] + 1)
            ]
        }
    )
    page.run()


@pytest.mark.parametrize("title", ["tic-tac-toe", "hex"])
def test_a_chosen_game_starts_on_the_empty_board(visit, title):
    page = visit("play")
    page.set("selectbox", "Game", title)
    assert page.address["game"] == title and not any(page.message["position"]["cells"])


def test_each_new_game_has_a_new_seed_and_its_link_repeats_it(visit):
    def opening(page):
        page.wait_for(lambda: page.links)
        return page.address["position"]

    page = visit("play?game=hex&iterations=30&you=second&position=a1+b2")
    openings = {}
    for _ in range(4):
        click(page, "new-game")
        link = page.query
        openings[link] = opening(page)
    assert page.address["seed"] == "4" and len(set(openings.values())) > 1
    assert {link: opening(visit(f"play?{link}")) for link in openings} == openings


@pytest.mark.parametrize(
    ("link", "tally"),
    [
        ("game=othello&position=e6f4e3f6g5d6e7f5c5", "Black has 13 discs and White has 0."),
        ("game=go&size=5&komi=0.5&position=c3+pass+pass", "Black leads by 25 points"),
    ],
)
def test_a_game_that_is_counted_ends_with_the_count(visit, link, tally):
    assert tally in visit(f"play?{link}").message["tally"]


def test_a_search_without_an_answer_says_so_and_is_tried_again_after_a_change(visit):
    page = visit("play?game=connect-four&algorithm=minimax&iterations=5&you=second")
    page.wait_for(lambda: page.errors)
    assert "no answer after 5 leaves" in page.errors[0] and not page.message["thinking"]
    page.set("text_input", "Depth limit", "1")
    page.set("text_input", "Iterations", "50")
    page.wait_for(lambda: page.links)


def test_a_search_that_ended_while_the_page_was_away_starts_again(monkeypatch):
    state = PlayState(Match(Link.from_url("game=nim&iterations=20"), you="second"))
    with monkeypatch.context() as patched:
        patched.setattr(reply, "PATIENCE", -1)
        patched.setattr(reply, "cached_trace", lambda link, check_wanted: check_wanted())
        state.think(paused=False)
        assert isinstance(state.reply.trace.exception(), reply.UnwantedError)
    while state.thinking:
        state.think(paused=False)
    assert state.match.searched == (0,)

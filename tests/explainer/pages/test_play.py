def test_the_search_plays_itself_to_the_end(visit):
    page = visit("play?game=nim&piles=6&you=neither")
    page.wait_for(lambda: len(page.links) == 3)
    assert page.address["position"].startswith("a2 ")
    assert page.message["position"]["legal"] == []


def test_the_search_blocks_and_a_move_can_be_taken_back(visit):
    page = visit("play?game=tic-tac-toe&position=a1+b2+b1")
    assert "4. O c1" in page.text
    page.click("Take back")
    assert page.address["position"] == "a1 b2"
    page.click("New game")
    assert "No moves yet" in page.text

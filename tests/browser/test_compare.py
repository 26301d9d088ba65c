import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_a_change_from_here_on_reaches_only_a_and_its_heading(open_player):
    player = open_player("compare?c=0.2&b.c=2&at=30&iterations=60")
    second = player.sentence.last.inner_text()
    player.click("More")
    player.root.get_by_label("Change from here on").check()
    player.type("Value of c", "0.5")
    headings = player.root.locator(".stage h2")
    expect(headings.first).to_have_text("A: c = 0.2, then c = 0.5 from iteration 30")
    expect(headings.last).to_have_text("B: c = 2 (apart since iteration 15)")
    expect(player.sentence.last).to_have_text(second)


def test_the_way_to_the_first_difference_is_in_sight(open_player, page):
    player = open_player("compare?position=X...O...X&b.c=0.2&iterations=40&answer=true")
    expect(page.get_by_role("button", name="Go to iteration 9")).to_be_in_viewport(ratio=1)
    assert player.unreadable() == []
    player.click("Go to iteration 9")
    assert player.moment == (9, "selection", 1)
    expect(player.sentence.first).to_contain_text("picks")


def test_minimax_beside_mcts_has_no_first_difference(open_player, page):
    player = open_player("compare?position=X...O...X&b.algorithm=minimax&iterations=40")
    expect(player.root.locator(".stage h2")).to_have_text(["A: MCTS", "B: Minimax"])
    expect(page.get_by_role("button", name="Go to")).to_have_count(0)

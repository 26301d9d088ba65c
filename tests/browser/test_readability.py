"""Every game and every search steps, and reads well at 1280×720."""

import pytest

from mcts.trace.events import PHASES

MIDDLEGAME = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R+w+KQkq+-"
LINKS = {
    "tic-tac-toe": "iterations=2000",
    "nim": "game=nim&piles=3+4+5&max_take=5&iterations=300&rewards=signed",
    "hex": "game=hex&size=11&iterations=150",
    "othello": "game=othello&iterations=100&cutoff=3",
    "go": "game=go&size=19&position=d4+q16&iterations=20",
    "chess": f"game=chess&position={MIDDLEGAME}&iterations=80&cutoff=4",
    "p-game": "game=p-game&iterations=200",
    "tree": "game=tree&iterations=30",
    "solver": "position=XX..O....&solver=true&shortcuts=true&expansion=all&truth=1&infinity=1",
    "rave": "game=hex&size=4&selection=rave&iterations=200",
    "puct": "game=connect-four&selection=puct&network=shipped&noise=0.25&mix=0.5&iterations=60",
    "flat": "selection=flat&iterations=50",
    "minimax": "game=connect-four&algorithm=minimax&depth_limit=3",
    "alpha-beta": "position=X...O...X&algorithm=alpha-beta",
    "deep": "game=nim&piles=63&max_take=1&iterations=70",
}
QUICK = ("tic-tac-toe", "alpha-beta")


def step_through_an_iteration(player):
    for phase in PHASES:
        player.root.locator(f"[data-goto='{PHASES.index(phase)}']").click()
        player.wait()
        assert player.moment[1] == phase
        for _ in range(2):  # both views
            assert "undefined" not in player.root.text_content()
            assert "NaN" not in player.root.inner_html()
            assert player.unreadable() == [], (player.moment, player.sentence.inner_text())
            player.press("v")


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.slow] * (name not in QUICK)) for name in LINKS]
)
def test_each_game_and_search(open_player, name):
    player = open_player(f"?{LINKS[name]}")
    step_through_an_iteration(player)
    player.press("End")
    assert player.unreadable() == []
    step_through_an_iteration(player)


@pytest.mark.slow
def test_connect_four_from_the_first_iteration_to_the_hundred_thousandth(open_player):
    player = open_player("?game=connect-four&iterations=100000")
    for iteration in (8, 60, 10_000, 100_000):
        player.type("Jump to iteration", str(iteration))
        step_through_an_iteration(player)
    player.click("Whole tree")
    for _ in range(4):
        player.click("Zoom in")
        assert player.unreadable() == []

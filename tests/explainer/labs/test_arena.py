import pytest
from scipy import stats

from explainer.labs.arena import experiment as arena
from games import position
from games.state import DRAW


def match(**given):
    study = arena.LAB.read(given)
    records = [task() for task in study.tasks()]
    return records, study.report(records)


@pytest.mark.parametrize(
    ("game", "start"), [("tic-tac-toe", ""), ("tic-tac-toe", "b2"), ("othello", "d3 c3 b3 b2")]
)
def test_colours_alternate_and_each_game_is_scored_for_a(game, start):
    records, _ = match(game=game, position=start, a="random", b="random", games=12)
    assert [record.turns[0].side for record in records] == ["a", "b"] * 6
    assert len({tuple(turn.move for turn in record.turns) for record in records}) == 12
    for record in records:
        state, sides = position(game, start), {}
        for turn in record.turns:
            assert sides.setdefault(state.player, turn.side) == turn.side
            state = state.play(state.parse(turn.move))
        winner = state.winner()
        assert record.score == (0.5 if winner == DRAW else sides[winner] == "a")


def test_the_score_has_wilsons_interval():
    records, report = match(size=3, a="random", b="uct", iterations=30, games=20)
    wins = sum(record.score == 1 for record in records)
    expected = stats.binomtest(wins, 20).proportion_ci(method="wilson")
    assert report.rows[-1]["score_of_a"] == pytest.approx((wins / 20, *expected))
    assert report.extras == {"wins": wins, "draws": 0, "losses": 20 - wins}
    assert report.answer.endswith("B is stronger.")


def test_each_pair_of_games_shares_its_opening():
    records, _ = match(a="random", b="random", games=4, opening=3)
    one, two, three, four = (record.turns[:3] for record in records)
    assert one == two != three == four
    assert records[0].turns[3].side != records[1].turns[3].side

import pytest
from scipy import stats

from explainer.labs.arena import experiment as arena
from games import InputError, position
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
    assert len({(row["first"], row["moves"]) for row in report.rows}) == 20
    expected = stats.binomtest(wins, 20).proportion_ci(method="wilson")
    assert report.rows[-1]["score_of_a"] == pytest.approx((wins / 20, *expected))
    assert report.extras == {"wins": wins, "draws": 0, "losses": 20 - wins, "distinct_games": 20}
    assert report.answer.endswith("B is stronger.")


def test_each_pair_of_games_shares_its_opening():
    records, _ = match(a="random", b="random", games=4, opening=3)
    one, two, three, four = (record.turns[:3] for record in records)
    assert one == two != three == four
    assert records[0].turns[3].side != records[1].turns[3].side


def test_repeats_of_a_game_are_no_evidence():
    players = {"a": "network", "b": "network", "a_settings": "iterations=0"}
    _, report = match(game="connect-four", **players, b_settings="iterations=20", games=20)
    expected = stats.binomtest(0, 2).proportion_ci(method="wilson")
    assert report.rows[-1]["score_of_a"] == pytest.approx((0, *expected))
    assert [row["repeat_of"] for row in report.rows] == [None, None, *[1, 2] * 9]
    assert report.extras["distinct_games"] == 2
    assert "(0% to 66%)" in report.answer and "2 distinct games. That is too close" in report.answer
    assert report.csv().count(",0.657") == 19


def test_a_game_that_comes_often_weighs_as_much_as_it_comes():
    def record(number, move, score):
        return arena.Record(2 * number + 1, [arena.Turn("a", 0, move)], score)

    records = [record(n, "usual", 1) for n in range(90)] + [record(n, str(n), 0) for n in range(10)]
    report = arena.report({"a": "uct", "b": "uct"}, records)
    assert report.rows[-1]["score_of_a"].value == 0.9 and "B is stronger" not in report.answer


def test_a_tree_of_counts_is_refused_before_any_game():
    with pytest.raises(InputError, match="has no end"):
        arena.LAB.read({"game": "tree"}).tasks()

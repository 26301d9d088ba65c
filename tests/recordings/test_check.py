"""Single cases: what the report says, and what it declines to say."""

import json
import math
import random
from dataclasses import replace

import pytest

from games import position
from mcts import Settings, search
from recordings.check import check
from recordings.files import read_run
from recordings.positions import positions_of
from recordings.recorder import Recorder
from tests.recordings import programs
from tests.recordings.little_games import ConnectFour, Nim, Start, TicTacToe
from tests.recordings.programs import Program, Style
from visuals.export.tables import events_jsonl

TIC_TAC_TOE = Start(TicTacToe(), {"game": "tic-tac-toe"})


def checked(text):
    run = read_run(text)
    return check(run, positions_of(run))


def kinds(report):
    return [finding.kind for finding in report.findings]


def says(report, words):
    return any(words in line for line in report.unchecked)


def node(move, visits, wins, *children):
    return {"move": move, "visits": visits, "wins": wins, "children": children}


@pytest.mark.parametrize(
    ("style", "offset"),
    [
        (Style(), 0),
        (Style(count="parent + 1", holds="side to move", scale=(-1, 1), c=0.5), 1),
        (Style(holds="root player", scale=(0, 10), c=0.7), 0),
        (Style(count="root"), None),
        (Style(plus_one=True), None),
    ],
)
def test_the_formula_is_given_only_if_it_repeats_every_choice(style, offset, tmp_path):
    program = Program(TIC_TAC_TOE, style)
    found, run = program.report(tmp_path).conventions, program.run
    assert found.facts["c"] == style.true_c
    assert (found.formula and found.formula.offset) == offset
    for iteration in range(1, run.iterations + 1) if found.formula else ():
        visits, reward = run.counts_after(iteration - 1)
        for chosen in run.path_to(run.last_nodes[iteration])[1:]:
            scores, log = {}, math.log(max(visits[run.parent[chosen]] + offset, 1))
            for child in ((run.parent == run.parent[chosen]) & (visits > 0)).nonzero()[0]:
                mean = reward[child] / visits[child]
                mean = found.low + found.high - mean if found.formula.prefers_low[child] else mean
                scores[child] = mean + found.formula.c * math.sqrt(log / visits[child])
            assert not visits[chosen] or scores[chosen] > max(scores.values()) - 1e-4


def test_a_message_has_the_numbers_that_the_tree_had(tmp_path):
    program = Program(TIC_TAC_TOE, Style(holds="root player", mistake="never flips"))
    report = program.report(tmp_path)
    (finding,) = report.findings
    visits, reward = program.run.counts_after(finding.iteration - 1)
    assert "O takes" in finding.message
    assert f"(Q = {reward[finding.node]:g}, N = {visits[finding.node]})" in finding.message
    assert finding.node in program.run.path_to(program.run.last_nodes[finding.iteration])
    assert len(report.marks) > 3
    assert not report.conventions.formula.prefers_low.any()
    assert all(program.run.depth[marked] % 2 == 0 for marked in report.marks)


def test_one_player_is_the_way_out_of_a_missing_opponent(tmp_path):
    style = Style(holds="root player", mistake="never flips", is_named=False)
    (finding,) = Program(TIC_TAC_TOE, style).report(tmp_path).findings
    assert "players=1" in finding.message
    assert not Program(TIC_TAC_TOE, style).report(tmp_path, players=1).findings


@pytest.mark.parametrize(("mistake", "found"), [("", []), ("wrong player", ["wrong-player"])])
def test_our_own_rollouts_tell_the_player_where_no_game_ends(mistake, found, tmp_path):
    program = Program(TIC_TAC_TOE, Style(iterations=400, mistake=mistake))
    report = program.report(tmp_path)
    assert (positions_of(program.run).winner < 0).all()
    assert kinds(report) == [f"perspective-{kind}" for kind in found]
    assert not says(report, "Which player")


def test_a_minimum_that_never_tries_a_second_child(tmp_path):
    style = Style(iterations=40, expansion="all", mistake="minimum")
    assert kinds(Program(TIC_TAC_TOE, style).report(tmp_path)) == ["selection-unvisited"]


@pytest.mark.parametrize("steps", ["late", "fives"])
def test_a_step_for_several_iterations_is_said_and_not_blamed(steps, tmp_path):
    report = Program(TIC_TAC_TOE, Style(steps=steps)).report(tmp_path)
    assert not report.findings and says(report, "Call step() once")
    assert report.conventions.formula is None


def test_a_search_that_goes_on_from_another_root(tmp_path):
    program = Program(TIC_TAC_TOE, Style())
    with Recorder(program.root, tmp_path / "run", game="tic-tac-toe") as recorder:
        for iteration in range(400):
            if iteration == 200:
                program.root = max(program.root.children, key=lambda child: child.visits)
            program.iterate()
            recorder.step()
    report = checked((tmp_path / "run").read_bytes())
    assert not report.findings and says(report, "Iteration 201 and later")


@pytest.mark.parametrize(("name", "found"), [("prior", []), ("rollout_policy", ["unexplained"])])
def test_an_attribute_can_point_to_another_rule(name, found, tmp_path, monkeypatch):
    monkeypatch.setattr(programs.Node, name, 0.5, raising=False)
    report = Program(TIC_TAC_TOE, Style(mistake="overlooks a child")).report(tmp_path)
    assert kinds(report) == [f"selection-{kind}" for kind in found]
    assert says(report, "'prior'") == (not found)


def test_a_few_iterations_are_too_little_for_an_all_clear(tmp_path):
    report = Program(TIC_TAC_TOE, Style(iterations=5)).report(tmp_path)
    assert report.verdict == "unsure" and "only 5 visits" in report.doubt


def test_the_minimum_is_claimed_only_where_it_is_seen(tmp_path):
    def sentences(**style):
        program = Program(TIC_TAC_TOE, Style(holds="root player", **style))
        return " ".join(program.report(tmp_path).conventions.sentences)

    assert "takes the minimum" in sentences(iterations=2500, c=0.5)
    assert "minimum" not in sentences(steps="never")
    for iterations in (30, 100, 300):
        assert "minimum" not in sentences(iterations=iterations, mistake="never flips")


def connect_four(moves):
    state = ConnectFour()
    for column in moves:
        state = state.play(int(column) - 1)
    return state


class Shuffled(TicTacToe):
    """Its cells are numbered as on a magic square."""

    def play(self, move):
        after = super().play(move)
        after.__class__ = Shuffled
        return after

    def name(self, move):
        return (2, 7, 6, 9, 5, 1, 4, 3, 8)[move]


MISREAD = {
    "a later position": Start(TicTacToe("X...O...."), {"game": "tic-tac-toe"}),
    "an earlier position": Start(
        TicTacToe("X........"), {"game": "tic-tac-toe", "position": "a1 b2"}
    ),
    "other discs": Start(connect_four("443355"), {"game": "connect-four"}),
    "fewer discs": Start(connect_four("4455"), {"game": "connect-four", "position": "44445511"}),
    "a smaller pile": Start(Nim(7), {"game": "nim"}),
    "a larger pile": Start(Nim(9), {"game": "nim", "options": {"piles": [6]}}),
    "a larger take": Start(Nim(9), {"game": "nim", "options": {"piles": [9], "max_take": 2}}),
    "another game": Start(Nim(9), {"game": "othello"}),
}


@pytest.mark.parametrize("iterations", [30, 500])
@pytest.mark.parametrize("case", MISREAD)
def test_another_start_is_no_mistake(case, iterations, tmp_path):
    style = Style(iterations=iterations, tells_rollouts=True)
    report = Program(MISREAD[case], style).report(tmp_path)
    assert not report.findings
    assert says(report, "position=")


@pytest.mark.parametrize("tells_rollouts", [False, True])
def test_another_numbering_of_the_cells_is_no_mistake(tells_rollouts, tmp_path):
    style = Style(iterations=2000, c=0.5, tells_rollouts=tells_rollouts)
    report = Program(Start(Shuffled(), {"game": "tic-tac-toe"}), style).report(tmp_path)
    assert report.verdict == "unsure" and "move=" in report.doubt


def test_a_shared_list_of_children_is_a_cycle(tmp_path):
    class Node:
        def __init__(self, move, children=[]):  # noqa: B006 (the mistake)
            self.move, self.children, self.visits, self.wins = move, children, 0, 0

    root = Node(None)
    with Recorder(root, tmp_path / "run") as recorder:
        for move in range(3):
            root.children.append(child := Node(move))
            root.visits, child.visits = root.visits + 1, 1
            recorder.step()
    report = checked((tmp_path / "run").read_bytes())
    assert [finding[:2] for finding in report.findings] == [("cycle", 1)]
    assert "children=[]" in report.findings[0].message


def test_shared_nodes_are_marked_and_no_mistake(tmp_path):
    program = Program(TIC_TAC_TOE, Style(table="nodes", iterations=500))
    report = program.report(tmp_path)
    assert report.verdict == "clear" and report.conventions.facts["c"] == math.sqrt(2)
    assert report.marks.keys() == program.run.repeats.keys() != set()


@pytest.mark.parametrize(
    ("tree", "kind", "marked"),
    [
        (node(None, 9, 4, node("a", 5, 3, node("c", 2, 1)), node("b", 3, 1)), None, set()),
        (node(None, 9, 4, node("a", 2, 1, node("c", 4, 1)), node("b", 8, 1)), "counts", {0, 1}),
        (node(None, 9, 4, node("a", 5, 7), node("b", 3, 1)), "reward-sum", {1}),
        (node(None, 9, 4, node("a", 5, 3), node("b", -3, 1)), "bad-number", {2}),
        (node(None, 9, 4, node("a", 5, 3), node("a", 3, 1)), "duplicate-child", {2}),
        (node(None, 0, 0), None, set()),
    ],
)
def test_the_bad_nodes_of_a_typed_tree(tree, kind, marked):
    report = checked(json.dumps(tree))
    assert kinds(report) == [kind] * bool(kind)
    assert report.marks.keys() == marked


def test_a_final_tree_still_shows_its_counts(tmp_path):
    start = Start(TicTacToe("X...O...."), {"game": "tic-tac-toe", "position": "X...O...."})
    style = Style(iterations=1500, steps="never")
    report = Program(start, style).report(tmp_path)
    assert not report.findings and says(report, "whose reward")
    report = Program(start, replace(style, mistake="only the leaf")).report(tmp_path)
    assert kinds(report) == ["counts"] and report.findings[0].node in report.marks


@pytest.mark.parametrize(
    ("style", "found"),
    [
        ({}, []),
        ({"mistake": "wrong player"}, ["perspective-wrong-player"]),
        ({"mistake": "never flips", "holds": "root player"}, ["perspective-wrong-player"]),
    ],
)
def test_under_another_rule_the_check_asks_whose_reward_it_is(style, found, tmp_path, monkeypatch):
    monkeypatch.setitem(programs.BONUSES, "", lambda _, big, n: big**0.25 / n**0.5)
    style = Style(tells_rollouts=True, **style)
    report = Program(TIC_TAC_TOE, style).report(tmp_path, rule="mine")
    assert not report.findings and says(report, "reward_of=")
    report = Program(TIC_TAC_TOE, style).report(tmp_path, rule="mine", reward_of="mover")
    assert kinds(report) == found


def test_children_that_are_named_by_their_boards_leave_no_doubt(tmp_path):
    report = Program(TIC_TAC_TOE, Style()).report(tmp_path, move=lambda node: node.state.cells)
    assert report.verdict == "clear" and says(report, "move=")


STARTS = [
    ("tic-tac-toe", "b2", {}),
    ("connect-four", "4455", {}),
    ("nim", "", {"piles": (9,)}),
    ("gridworld", "", {"map": "SFH/FFG", "step_reward": -0.1}),
    ("gridworld", "", {"map": "SFH/FFG", "slip": 0.3}),
    ("pig", "6 4", {"target": 20}),
]
SETTINGS = {
    "c": [0.35, 1, 5],
    "expansion": ["all"],
    "rewards": ["signed"],
    "logarithm": ["root"],
    "cutoff": [3],
    "selection": ["rave", "puct", "flat"],
    "solver": [True],
    "changes": [((50, "c", 0.2),)],
}


@pytest.mark.parametrize("seed", range(36))
def test_our_own_events_are_clean(seed):
    dice, (game, moves, options) = random.Random(seed), STARTS[seed % len(STARTS)]
    state = position(game, moves, **options)
    chosen = {name: dice.choice(values) for name, values in SETTINGS.items() if dice.random() < 0.2}
    if state.is_planning:
        chosen = {name: chosen[name] for name in chosen.keys() & {"c", "changes", "logarithm"}}
    if "selection" in chosen:
        chosen = {"selection": chosen["selection"]}
    settings = Settings(iterations=120, seed=seed, **chosen)
    report = checked(events_jsonl(search(state, settings)))
    assert not report.findings and not report.marks
    assert report.conventions.players == len(state.players)
    if not (state.has_chance or chosen.keys() & {"selection", "solver", "changes"}):
        least, most = report.conventions.facts["c_interval"]
        assert least <= settings.c <= (most or math.inf)


@pytest.mark.parametrize("solves", [False, True])
@pytest.mark.parametrize("rule", ["uct_value", "puct_value"])
def test_open_spiel_raises_no_finding(rule, solves, tmp_path):
    pyspiel = pytest.importorskip("pyspiel")
    from numpy.random import RandomState
    from open_spiel.python.algorithms import mcts

    game, dice, recorders = pyspiel.load_game("tic_tac_toe"), RandomState(0), []

    class Bot(mcts.MCTSBot):
        def _apply_tree_policy(self, root, state):
            if not recorders:
                recorders.append(Recorder(root, tmp_path / "run", game="tic-tac-toe"))
            recorders[0].step()
            return super()._apply_tree_policy(root, state)

    rollouts, score = mcts.RandomRolloutEvaluator(1, dice), getattr(mcts.SearchNode, rule)
    bot = Bot(game, 2, 1500, rollouts, solve=solves, random_state=dice, child_selection_fn=score)
    bot.mcts_search(game.new_initial_state())
    recorders[0].close()
    report = checked((tmp_path / "run").read_bytes())
    assert not report.findings
    assert report.conventions.facts["perspective"] == "mover"
    assert rule == "puct_value" or solves or report.conventions.facts["c"] == 2


@pytest.mark.filterwarnings("error")
def test_any_counts_at_all_get_a_report():
    for seed in range(400):
        checked_noise = checked(noise(random.Random(seed)))
        json.dumps(checked_noise.conventions.facts, allow_nan=False)
        assert len(set(kinds(checked_noise))) == len(checked_noise.findings)


def noise(dice):
    """A recording that is nearly sound, or not at all."""
    header = {"format": "mcts-recording", "version": 1, "game": dice.choice([None, "tic-tac-toe"])}
    lines, parents, counts = [header], [None], [[0, 0]]
    chaos, results = dice.choice([0, 0.02, 0.5]), dice.choice([[0, 1], [0], [-1, 0.3, 1e50], [0.5]])
    for iteration in range(1, dice.choice([1, 2, 5, 60])):
        line, at = {"iteration": iteration, "counts": []}, dice.randrange(len(parents))
        if dice.random() < 0.6:
            line["added"] = [[len(parents), at, dice.choice([None, "x", *range(9)])]]
            parents, counts, at = [*parents, at], [*counts, [0, 0]], len(parents)
        elif dice.random() < chaos:
            line["added"] = [[dice.randrange(len(parents)), at, 0]]
        while at is not None:
            visits, reward = counts[at]
            more = dice.choice([-1, 0, 2]) if dice.random() < chaos else 1
            counts[at] = [max(visits + more, 0), reward + dice.choice(results)]
            line["counts"].append([at, *counts[at]])
            at = parents[at]
        lines.append(line | {"rollout": dice.sample(range(9), dice.randrange(4))})
    return "\n".join(map(json.dumps, lines))

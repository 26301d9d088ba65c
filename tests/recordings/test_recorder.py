"""The recorder writes exactly what someone's search did, whatever its nodes look like."""

import ast
import shutil
import subprocess
import sys
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pytest

from games import InputError
from recordings import recorder as module
from recordings.files import read_run
from recordings.recorder import Recorder
from recordings.trace import open_run
from tests.recordings.shapes import SHAPES, Plain, Search, counts_of, node

SOURCE = Path(module.__file__)
GOLDEN = Path(__file__).parents[1] / "recordings/golden/recording-version-2.jsonl"
FAULTS = {
    "misses the root": lambda path: path[1:],
    "misses the leaf": lambda path: path[:-1],
    "only the leaf": lambda path: path[-1:],
    "only its parent": lambda path: path[-2:-1],
    "two levels": lambda path: path[-2:],
    "only the root": lambda path: path[:1],
    "both ends": lambda path: [path[0], path[-1]],
    "every other": lambda path: path[::-2],
    "the top": lambda path: path[:3],
    "twice": lambda path: path * 2,
    "nothing": lambda path: [],
}


@pytest.fixture
def file(tmp_path):
    return tmp_path / "run.jsonl"


def record(search, file, iterations, **arguments):
    """The run, and the true counts after each iteration."""
    history = [search.expected()]
    with Recorder(search.root, file, **arguments) as recorder:
        for _ in range(iterations):
            search.iterate()
            recorder.step()
            history.append(search.expected())
    return read_run(file.read_bytes()), history


@pytest.mark.parametrize("shape", SHAPES)
def test_every_iteration_is_recorded(shape, file):
    run, history = record(Search(shape), file, 60, **shape.functions)
    assert [counts_of(run, i) for i in range(1, 61)] == history[1:]
    assert shape.taken.items() <= run.header.taken.items()
    assert (run.flaws, run.repeats, run.notes) == ([], {}, [])


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("before", [0, 30, 200])
def test_without_a_step_the_file_holds_the_final_tree(shape, before, file):
    search = Search(shape)
    for _ in range(before):
        search.iterate()
    with Recorder(search.root, file, **shape.functions):
        for _ in range(200 - before):
            search.iterate()
    run = read_run(file.read_bytes())
    assert (run.iterations, counts_of(run)) == (0, search.expected())
    assert run.updates.node.tolist() == list(range(len(search.nodes)))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("fault", FAULTS)
def test_a_faulty_backpropagation_is_recorded_exactly(fault, seed, file):
    run, history = record(Search(Plain, seed, FAULTS[fault], depth=4), file, 150)
    assert [counts_of(run, i) for i in range(151)] == history
    assert run.notes == []


def test_it_stops_and_says_so_when_a_fault_is_too_costly_to_follow(file, monkeypatch, capsys):
    monkeypatch.setattr(module, "MOST_LOOKS", 2000)
    run, history = record(Search(Plain, 0, FAULTS["only the leaf"]), file, 150)
    assert 20 < run.iterations < 150
    assert [counts_of(run, i) for i in range(run.iterations + 1)] == history[: run.iterations + 1]
    assert f"stops after iteration {run.iterations}." in run.notes[0]
    assert run.notes[0] in capsys.readouterr().err


@pytest.mark.parametrize("seed", range(20))
def test_with_no_looks_to_spare_it_is_exact_or_says_that_it_is_not(seed, file, monkeypatch):
    monkeypatch.setattr(module, "SPARE_LOOKS", 0)
    search = Search(Plain, seed, depth=2 + seed % 3)
    fault = list(FAULTS.values())[seed % len(FAULTS)]
    search.credited = lambda path: fault(path) if search.random.random() < 0.2 else path
    run, history = record(search, file, 120)
    assert run.notes or [counts_of(run, i) for i in range(121)] == history


def test_an_error_before_any_step_leaves_the_tree_and_is_not_hidden(file):
    search = Search(Plain)
    with pytest.raises(KeyboardInterrupt), Recorder(search.root, file, reward=lambda n: n.wns):
        search.iterate()
        raise KeyboardInterrupt
    assert "of test_recorder.py (KeyboardInterrupt)." in file.read_text()
    assert '"added":[[1,0,' in file.read_text()


def test_changes_after_the_last_step_are_told(file):
    search = Search(Plain)
    with Recorder(search.root, file) as recorder:
        search.iterate()
        recorder.step()
        search.iterate()
    assert "2 of your nodes had other counts" in read_run(file.read_bytes()).notes[0]


class Counted(Plain):
    reads = 0

    def __getattribute__(self, name):
        Counted.reads += name in ("children", "visits", "wins")
        return super().__getattribute__(name)


@pytest.mark.parametrize("style", ["right", "misses the root", "ends at a proven node"])
def test_an_iteration_costs_by_its_path_and_not_by_the_tree(style, file):
    search = Search(Counted, credited=FAULTS.get(style, lambda path: path), depth=20)
    with Recorder(search.root, file) as recorder:
        for iteration in range(3000):
            if style == "ends at a proven node" and iteration > 1500:
                search.depth = 1
            search.iterate()
            Counted.reads = 0
            recorder.step()
            if iteration > 2000:
                longest = min(search.depth, len(max(search.nodes, key=len))) + 1
                assert 0 < Counted.reads <= 2 + longest * (1 + 2 * 3)
    assert len(search.nodes) > 1000
    run = read_run(file.read_bytes())
    assert (counts_of(run), run.notes) == (search.expected(), [])


@dataclass(frozen=True)
class Pile:
    stones: int


@pytest.mark.parametrize("table", [dict, lambda: defaultdict(int)])
@pytest.mark.parametrize("state", [int, str, lambda stones: (stones, "left"), Pile])
def test_tables_keyed_by_state_share_their_nodes(state, table, file):
    tree, visits, wins = {}, table(), table()
    functions = {"visits": lambda s: visits[s], "reward": lambda s: wins[s]}
    with Recorder(state(1000), file, children=lambda s: tree[s], **functions) as recorder:
        for path in ([1000], [1000, 999], [1000, 998], [1000, 999, 998], [1000, 999, 998, 997]):
            for stones in path:
                visits[state(stones)] = visits.get(state(stones), 0) + 1
                wins[state(stones)] = wins.get(state(stones), 0) + 1
            for stones in path[:-1] or path:
                tree[state(stones)] = {take: state(stones - take) for take in (1, 2)}
            recorder.step()
    run = read_run(file.read_bytes())
    visited = {moves: counts for moves, counts in counts_of(run).items() if counts[0]}
    assert visited == {(): (5, 5), (1,): (3, 3), (2,): (3, 3), (1, 2): (1, 1)}
    assert (len(run.repeats), run.flaws, run.notes) == (2, [], [])


def test_a_child_that_is_added_twice_or_replaced_or_is_its_own_ancestor(file):
    root, child = node(0), node(0, move="a")
    with Recorder(root, file) as recorder:
        for children in ([child], [child, child], [node(0, move="a")], [root]):
            root.visits, root.children = root.visits + 1, children
            recorder.step()
    run = read_run(file.read_bytes())
    assert (run.born.tolist(), run.moves) == ([0, 1, 2, 3, 4], [None, "a", "a", "a", None])
    assert run.repeats == {2: 1, 4: 0}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"visits": lambda n: n.vists}, "No node's visits .* your function: AttributeError"),
        ({"reward": lambda n: n.visits and n.wns}, "No node's reward .* 'wns'"),
        ({"reward": lambda n: [n.wins, 0]}, "No node's reward .* 'list'"),
        ({"children": lambda n: n.kids}, "children failed: AttributeError: .* children="),
        ({"children": lambda n: vars(n)["kids"]}, "No node's children .* KeyError: 'kids'"),
        ({"children": lambda n: [Plain() for _ in n.children]}, "new objects each time"),
        ({"move": lambda n: n.action}, "move failed: AttributeError: .* 'action'"),
        ({"visits": "visits"}, "visits must be a function, as in visits=lambda"),
        ({"game": object()}, "game and position are text"),
        ({"reward_of": "X"}, "reward_of is one of .*side to move"),
        ({"position": [4]}, "game and position are text"),
    ],
)
@pytest.mark.parametrize("iterations", [5, 10**9])
def test_a_wrong_argument_is_told_early(arguments, message, iterations, file):
    with pytest.raises(ValueError, match=message):
        record(Search(Plain), file, iterations, **arguments)


def test_a_root_that_cannot_be_read_leaves_an_old_file_alone(file):
    file.write_text("old")
    with pytest.raises(ValueError, match=r"wins holds several numbers.* reward=lambda"):
        Recorder(node(wins=[0, 0]), file)
    with pytest.raises(ValueError, match=r"no usual name for its visits.* It has: kids, seen\."):
        Recorder({"kids": [], "seen": 0}, file)
    assert file.read_text() == "old"


def test_an_endless_tree_is_refused(file, monkeypatch):
    monkeypatch.setattr(module, "MOST_NODES", 1000)
    with pytest.raises(ValueError, match="Does it ever end"):
        Recorder(0, file, children=lambda n: [n + 1], visits=lambda n: 1, reward=lambda n: 0)


def test_the_header_and_the_rollouts(file):
    options = {"piles": (3, 4), "max_take": 2}
    with Recorder(node(), file, game="nim", position="a1", options=options, players=2) as recorder:
        recorder.step(iter(["a1", np.int8(4), np.array([1, 2])]))
        recorder.step([])
        recorder.step()
    header = (run := read_run(file.read_bytes())).header
    assert (header.game, header.position, header.players) == ("nim", "a1", 2)
    assert header.options == {"piles": [3, 4], "max_take": 2}
    assert run.rollouts == {1: ["a1", 4, (1, 2)], 2: []}


def test_it_writes_version_2(file):
    search, told = Search(Plain), {"rule": "puct", "reward_of": "mover"}
    told |= {"estimates": True, "illegal_moves": True}
    with Recorder(search.root, file, game="connect-four", position="44", **told) as recorder:
        for _ in range(12):
            search.iterate()
            recorder.step([0, 6])
    recorder.played(1)
    assert file.read_text() == GOLDEN.read_text()
    run = read_run(file.read_bytes())
    assert told.items() <= vars(run.header).items() and run.played == 1


def test_a_file_that_is_cut_at_any_byte_opens_up_to_there(file):
    _, history = record(Search(Plain), file, 12)
    data = file.read_bytes()
    for size in range(len(data)):
        if size < data.index(b"\n"):
            with pytest.raises(InputError, match=r"empty|cut short|damaged"):
                read_run(data[:size])
            continue
        run = read_run(data[:size])
        assert run.iterations == max(data[: size + 1].count(b"\n") - 2, 0)
        assert counts_of(run) == history[run.iterations]
        assert bool(run.notes) == (b"\n" not in data[size - 1 : size + 1])


STUDENT = """
import os, sys
from {module} import Recorder

class Node:
    def __init__(self):
        self.children, self.visits, self.wins = [], 0, 0

root = Node()
with Recorder(root, "run.jsonl") as recorder:
    for _ in range(7):
        root.children.append(Node())
        root.visits += 1
        recorder.step()
    assert not {{"mcts", "games", "numpy"}} & set(sys.modules)
    root.visits += 1
    {ending}
"""


def run_student(folder, module, ending, *options):
    (folder / "mcts.py").write_text(STUDENT.format(module=module, ending=ending))
    command = [sys.executable, *options, "mcts.py"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=60)
    return done, read_run((folder / "run.jsonl").read_bytes())


@pytest.mark.parametrize("ending", ["1 / 0", "os._exit(1)", "os.kill(os.getpid(), 9)"])
def test_copied_alone_it_leaves_a_file_after_a_crash(ending, tmp_path):
    shutil.copy(SOURCE, tmp_path)
    done, run = run_student(tmp_path, "recorder", ending, "-E", "-S")  # so nothing is installed
    assert done.returncode
    assert done.stderr.endswith("division by zero\n") if ending == "1 / 0" else not done.stderr
    assert (run.iterations, counts_of(run)[()]) == (7, (7, 0))
    where = "The program ended with an error in line 17 of mcts.py"
    told = [f"{where} (ZeroDivisionError: division by zero)."]
    assert run.notes == (told if ending == "1 / 0" else [])


@pytest.mark.parametrize(
    "own",
    ["games.py", "recorder.py", "recordings.py", "recordings/__init__.py", "recordings/a.txt"],
)
def test_it_imports_nothing_of_ours_beside_a_students_own_files(own, tmp_path, monkeypatch):
    (tmp_path / own).parent.mkdir(exist_ok=True)
    (tmp_path / own).write_text("1 / 0")
    monkeypatch.setenv("PYTHONPATH", str(SOURCE.parents[1]))
    done, run = run_student(tmp_path, "explainer.recorder", "recorder.step()")
    assert (done.returncode, done.stderr, run.iterations) == (0, "", 8)


@pytest.mark.parametrize(
    ("ending", "crashes"), [("recorder.close()\n1 / 0", True), ("sys.exit()", False)]
)
def test_an_error_outside_the_with_is_a_crash_and_an_exit_is_none(ending, crashes, tmp_path):
    shutil.copy(SOURCE, tmp_path)
    _, run = run_student(tmp_path, "recorder", ending)
    assert ("in line 18 of mcts.py" in run.error, bool(run.error)) == (crashes, crashes)


def test_each_search_of_a_game_is_kept_and_a_new_program_starts_afresh(tmp_path):
    def play(searches):
        source = f"for moves in {searches}: record(Search(Plain), tmp_path / 'run.jsonl', moves)"
        exec(source, globals() | {"tmp_path": tmp_path})
        return {file.name: read_run(file.read_bytes()) for file in tmp_path.iterdir()}

    runs = play([5, 6, 7])
    kept = {"run.search-1.jsonl": 5, "run.search-2.jsonl": 6, "run.jsonl": 7}
    assert {name: run.iterations for name, run in runs.items()} == kept
    assert (
        "search 3 of its program. The first is in run.search-1.jsonl" in runs["run.jsonl"].notes[0]
    )
    assert play([8])["run.jsonl"].notes == []


def test_it_keeps_to_the_syntax_of_python_3_8():
    assert ast.parse(SOURCE.read_text("utf-8"), feature_version=(3, 8)).body


@pytest.mark.parametrize("solve", [False, True])
@pytest.mark.parametrize("is_stepped", [False, True])
def test_open_spiels_search_is_read_unchanged_and_found_right(solve, is_stepped, file):
    pyspiel = pytest.importorskip("pyspiel")
    peer = pytest.importorskip("open_spiel.python.algorithms.mcts")
    game, dice, recorders = pyspiel.load_game("tic_tac_toe"), np.random.RandomState(1), []
    state, where = game.new_initial_state(), {"game": "tic-tac-toe", "position": "a1 b2 c3"}
    for action in (0, 4, 8):
        state.apply_action(action)

    class Bot(peer.MCTSBot):
        def _apply_tree_policy(self, root, state):
            """Each iteration starts here, so the one before it is over."""
            if recorders:
                recorders[0].step()
            else:
                recorders.append(Recorder(root, file, **where))
            return super()._apply_tree_policy(root, state)

    evaluator = peer.RandomRolloutEvaluator(1, dice)
    bot = (Bot if is_stepped else peer.MCTSBot)(game, 2, 600, evaluator, solve, dice)
    root = bot.mcts_search(state)
    with recorders[0] if is_stepped else Recorder(root, file, **where) as recorder:
        if is_stepped:
            recorder.step()

    def below(node, moves):
        yield moves, (node.explore_count, node.total_reward)
        for child in node.children:
            yield from below(child, (*moves, child.action))

    trace = open_run(file.read_bytes())
    assert counts_of(trace.run) == dict(below(root, ()))
    assert trace.iterations == is_stepped * root.explore_count
    assert (trace.run.notes, trace.report.findings) == ([], [])

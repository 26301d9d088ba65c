"""What recording costs a student's search, and how long its file takes to open."""

import timeit
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np

from benchmarks import Row
from games import position
from games.support.dice import seeded
from mcts import textbook
from mcts.tree import ROOT
from recordings.check import check
from recordings.files import read_run
from recordings.files.builder import Builder
from recordings.positions import positions_of
from recordings.recorder import Recorder
from recordings.run import Header, Run
from recordings.trace import open_run
from visuals.player.payload import describe

GAME, ITERATIONS, WINDOW = "connect-four", 100_000, 1000
SECONDS = 5


def record(file: Path) -> list[tuple[float, float, int]]:
    """For each iteration: the search's seconds, the recorder's seconds, and the path's nodes."""
    root, dice, rows = textbook.Node(position(GAME)), seeded(0), []
    with Recorder(root, file, game=GAME) as recorder:
        for _ in range(ITERATIONS):
            start = perf_counter()
            node = textbook.expand(textbook.select(root))
            textbook.backpropagate(node, textbook.simulate(node.state, dice))
            searched = perf_counter()
            recorder.step()
            rows.append((searched - start, perf_counter() - searched, path_length(node)))
    return rows


def path_length(node: textbook.Node | None) -> int:
    return 1 + path_length(node.parent) if node else 0


def measure_recorder(rows: list[tuple[float, float, int]]) -> list[Row]:
    table, for_each_node = [], []
    for end in (WINDOW, ITERATIONS):
        own, added, nodes = map(median, zip(*rows[end - WINDOW : end], strict=True))
        for_each_node.append(added / nodes)
        what = f"A step of the recorder up to iteration {end:,}, with {nodes:g} nodes on the path"
        measured = f"{added * 1e6:.0f} µs, {added / own:.2f}× the iteration's {own * 1e6:.0f} µs"
        table.append((what, measured, "≤ 1×", added <= own))
    ratio = for_each_node[1] / for_each_node[0]
    what = "A step for each node on its path, the large tree against the small"
    return [*table, (what, f"{ratio:.2f}×", "≤ 1.5×", ratio <= 1.5)]


def measure_file(data: bytes) -> list[Row]:
    run = read_run(data)
    tasks = {
        f"Reading {run.iterations:,} iterations, {len(data) / 1e6:.0f} MB": lambda: read_run(data),
        "Reading and checking them": lambda: check(own := read_run(data), positions_of(own)),
        "Opening them in the player, which includes both": lambda: describe(open_run(data)),
    }
    seconds = {what: min(timeit.repeat(task, number=1, repeat=3)) for what, task in tasks.items()}
    return [(what, f"{s:.1f} s", f"≤ {SECONDS} s", s <= SECONDS) for what, s in seconds.items()]


def wide_run(children: int, iterations: int, wrong_at: int = 0) -> Run:
    """UCB1 at a root with that many children. At `wrong_at` it takes a middling score."""
    builder, dice = Builder(), np.random.default_rng(0)
    chances, (visits, reward) = dice.random(children), np.zeros((2, children))
    for done in range(iterations):
        builder.next_iteration()
        if (child := done) < children:
            builder.add(ROOT, child)
        else:
            scores = reward / visits + np.sqrt(2 * np.log(done) / visits)
            is_wrong = builder.iteration == wrong_at
            child = int(scores.argsort()[children // 2] if is_wrong else scores.argmax())
        visits[child] += 1
        reward[child] += dice.random() * chances[child]
        builder.update(ROOT, done + 1, float(reward.sum()))
        builder.update(child + 1, int(visits[child]), float(reward[child]))
    return builder.finish(Header(players=1, values="totals"))


def measure_width() -> list[Row]:
    small, large = (
        min(timeit.repeat(partial(check, wide_run(size, 3 * size), None), number=1, repeat=3))
        for size in (1000, 10_000)
    )
    what = "Checking 10,000 children and 30,000 iterations, against a tenth of both"
    return [(what, f"{large / small:.1f}×, {large:.1f} s", "≤ 15×", large <= 15 * small)]


def measure() -> list[Row]:
    with TemporaryDirectory() as folder:
        rows = record(file := Path(folder, "run.jsonl"))
        return measure_recorder(rows) + measure_file(file.read_bytes()) + measure_width()

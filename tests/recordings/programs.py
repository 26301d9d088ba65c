"""Little MCTS programs in many styles, right or with one mistake. None knows the check."""

import math
import random
import struct
from dataclasses import dataclass, replace

from recordings.check import check
from recordings.files import read_run
from recordings.positions import positions_of
from recordings.recorder import Recorder
from tests.recordings import little_games


@dataclass(frozen=True)
class Style:
    """The defaults are the textbook's."""

    iterations: int = 300
    is_named: bool = True
    holds: str = "mover"  # or "side to move", "root player", "first player"
    scale: tuple = (0, 1)
    results: str = "exact"  # or "evaluated", "discounted", "by length"
    stores: str = "totals"  # or "means", "float32", "six digits"
    expansion: str = "one"  # or "all", or "all from leaf"
    threshold: int = 0  # visits that a node needs before it gets all its children
    unvisited: str = "inf"  # or "large", "epsilon"
    c: float = math.sqrt(2)  # for rewards from 0 to 1
    log: object = math.log
    count: str = "parent"  # or "parent + 1", "on the way down", "siblings", "root"
    plus_one: bool = False
    ties: str = "first"  # or "last", "random", "noise"
    start: int = 0
    root: str = "kept"  # or "no reward", "no counts"
    rollouts: int = 1
    earlier: int = 0  # iterations before the recording
    tells_rollouts: bool = False
    steps: str = "each"  # or "late", "fives", "first", "before backpropagation", "never"
    table: str = ""  # or "nodes" or "counts", which equal positions share
    mistake: str = ""

    @property
    def true_c(self):
        return self.c * (self.scale[1] - self.scale[0]) * math.sqrt(self.log(math.e))


VARIETIES = {
    "scale": [(-1, 1), (-1, 1), (0, 2), (0, 10), (0, 100)],
    "stores": ["means", "means", "float32", "six digits"],
    "unvisited": ["large", "epsilon"],
    "log": [math.log2, math.log10],
    "count": ["parent + 1", "on the way down", "siblings", "root"],
    "ties": ["last", "random", "random", "noise"],
}
RARITIES = {
    "results": ["evaluated", "discounted", "by length"],
    "plus_one": [True],
    "start": [1],
    "root": ["no reward", "no counts"],
    "rollouts": [2, 3],
    "earlier": [40, 400],
    "steps": ["late", "fives", "first", "before backpropagation", "never", "never"],
    "table": ["nodes", "counts"],
}


def usual_style(dice, sizes):
    style = {name: dice.choice(values) for name, values in VARIETIES.items() if dice.random() < 0.4}
    return Style(
        iterations=dice.choice(sizes),
        is_named=dice.random() < 0.5,
        holds=dice.choice(["mover", "mover", "side to move", "root player", "first player"]),
        expansion=dice.choice(["one", "one", "all", "all from leaf"]),
        threshold=dice.choice([0, 1, 1, 3]),
        c=dice.choice([math.sqrt(2), math.sqrt(2), 1, 2, 0.7, 0.35, 1 / math.sqrt(2)]),
        tells_rollouts=dice.random() < 0.3,
        **style,
    )


def any_style(dice, sizes):
    rare = {name: dice.choice(values) for name, values in RARITIES.items() if dice.random() < 0.15}
    style = replace(usual_style(dice, sizes), **rare)
    if style.root == "no counts":
        style = replace(style, count="siblings")
    return replace(style, c=0) if dice.random() < 0.05 else style


BONUSES = {
    "": lambda log, big, n: math.sqrt(log(big) / n),
    "integer bonus": lambda _, big, n: math.sqrt(math.log(big) // n),
    "missing root": lambda log, big, n: log(big) / n,
    "missing logarithm": lambda _, big, n: math.sqrt(big / n),
    "bracket": lambda log, big, n: math.sqrt(log(big)) / n,
    "swapped": lambda log, big, n: math.sqrt(log(n) / big),
    "wrong sign": lambda log, big, n: -math.sqrt(log(big) / n),
}


class Node:
    def __init__(self, state, move, mover, counts):
        self.state, self.move, self.mover, self.counts = state, move, mover, counts
        self.children, self.untried = [], None

    visits = property(lambda self: self.counts[0])
    value = property(lambda self: self.counts[1])


class Program:
    def __init__(self, start, style, seed=0):
        self.start, self.style, self.dice = start, style, random.Random(seed)
        self.mistake, self.iteration, self.first_wrong = style.mistake, 0, None
        self.low, self.high = style.scale
        self.c = style.c * (self.high - self.low)
        self.root = Node(start.state, None, 1 - start.state.player, [style.start, 0])
        self.table, self.before_backpropagation = {}, lambda: None

    def errs(self, mistake, matters=True):
        """Whether the mistake is this program's. Notes when it first makes a difference."""
        if self.mistake == mistake and matters and self.first_wrong is None:
            self.first_wrong = self.iteration
        return self.mistake == mistake

    def owner(self, node):
        holds = self.style.holds if self.start.players == 2 else "first player"
        owners = {"mover": node.mover, "side to move": node.state.player}
        return owners.get(holds, self.root.state.player if holds == "root player" else 0)

    def iterate(self):
        path = self.select()
        self.expand(path)
        self.before_backpropagation()
        games = [self.simulate(path[-1].state) for _ in range(self.style.rollouts)]
        for score, moves in games:
            self.backpropagate(path, score, len(moves))
        return games[0][1]

    def select(self):
        path = [self.root]
        while (node := path[-1]).children and not node.untried:
            if node.state.is_chance:
                path.append(self.dice.choice(node.children))
                continue
            children = node.children[:: -1 if self.style.ties == "last" else 1]
            if self.style.ties == "random":
                self.dice.shuffle(children)
            if (
                self.mistake == "overlooks a child"
                and len(children) > 1
                and self.dice.random() < 0.1
            ):
                children.remove(max(children, key=lambda child: self.score(node, child)))
            best = min if self.mistake == "minimum" else max
            path.append(best(children, key=lambda child: self.score(node, child)))
            if self.mistake and self.first_wrong is None:
                right = max(self.score(node, child, "none") for child in node.children)
                self.errs(self.mistake, self.score(node, path[-1], "none") < right - 1e-5)
        return path

    def score(self, parent, child, mistake=None):
        style, mistake, n = self.style, mistake or self.mistake, child.visits
        if not n:
            if style.unvisited != "epsilon":
                return math.inf if style.unvisited == "inf" else 1e9
            return self.c * math.sqrt(math.log(parent.visits + 2) / 1e-6) + self.high + 1
        n += 1e-6 * (style.unvisited == "epsilon")
        total = child.value * child.visits if style.stores == "means" else child.value
        mean = {"integer mean": total // n, "total for mean": total}.get(mistake, total / n)
        is_against = self.owner(child) != parent.state.player
        if mistake in ("never flips", "not negated"):
            is_against = False
        elif mistake == "flips twice":
            is_against = parent.state.player != self.root.state.player
        big = {
            "siblings": sum(each.visits for each in parent.children),
            "root": self.root.visits,
            "parent": parent.visits,
        }.get(style.count, parent.visits + 1)
        bonus = BONUSES.get(mistake, BONUSES[""])(style.log, max(big, 1), n + style.plus_one)
        if mistake == "minimum with bonus" and is_against:
            bonus = -bonus
        noise = self.dice.random() * 1e-6 if style.ties == "noise" else 0
        return (self.low + self.high - mean if is_against else mean) + self.c * bonus + noise

    def expand(self, path):
        style, leaf = self.style, path[-1]
        is_waiting = style.expansion != "one" and leaf is not self.root
        if is_waiting and leaf.visits - style.start < style.threshold:
            return
        if leaf.untried is None:
            leaf.untried = leaf.state.moves()
            if leaf.state.score is not None and self.errs("past the end", leaf.state.open_moves()):
                leaf.untried = leaf.state.open_moves()
            if leaf.untried and self.mistake == "illegal" and len(path) > 1:
                leaf.untried = path[-2].state.moves()
            if leaf.untried and self.mistake == "duplicate" and len(path) > 1:
                leaf.untried += leaf.untried[:1]
            self.dice.shuffle(leaf.untried)
        count = min(len(leaf.untried), 1 if style.expansion == "one" else 1000)
        added = [self.add(leaf, leaf.untried.pop()) for _ in range(count)]
        if added and style.expansion != "all from leaf":
            path.append(self.dice.choice(added))

    def add(self, leaf, move):
        state, name = leaf.state.play(move), leaf.state.name(move)
        self.errs("illegal", move not in leaf.state.moves())
        self.errs("duplicate", any(child.move == name for child in leaf.children))
        child = Node(state, name, leaf.state.player, [self.style.start, 0])
        if self.style.table and self.start.players == 2 and not hasattr(state, "skips"):
            known = self.table.setdefault((state.key, child.mover), child)
            child.counts = known.counts
            child = known if self.style.table == "nodes" else child
        leaf.children.append(child)
        return child

    def simulate(self, state):
        moves = []
        while state.score is None or (state.open_moves() and self.errs("rollout goes on")):
            if self.style.results == "evaluated" and len(moves) == 2:
                return self.dice.random(), moves
            move = self.dice.choice(state.open_moves())
            moves.append(state.name(move))
            state = state.play(move)
        return state.score, moves

    def reward(self, node, score, length, above):
        """`above` counts the levels from the path's end."""
        owner = self.owner(node)
        if self.errs("wrong player", score != 0.5):
            owner = 1 - owner
        share = score if owner == 0 else 1 - score
        if score == 0.5 and self.errs("draw lost by both"):
            share = 0
        if score == 0.5 and self.errs("draw lost by one"):
            share = owner
        if self.errs("result of the first player", score != 0.5 and owner != above % 2):
            share = 1 - score if above % 2 else score
        if above and not above % 2 and self.errs("flips once"):
            share = 1 - share
        value = self.low + share * (self.high - self.low)
        steps = {"discounted": length + above, "by length": length}.get(self.style.results, 0)
        return value * 0.95**steps

    def backpropagate(self, path, score, length):
        nodes = path[::-1]
        for mistake, kept in (
            ("only the leaf", nodes[:1]),
            ("two levels", nodes[:2]),
            ("skips levels", nodes[::2]),
            ("new node left out", nodes[1:] or nodes),
            ("root left out", nodes[:-1]),
            ("leaf twice", nodes[:1] + nodes),
            ("parents twice", nodes + nodes[1:]),
        ):
            if self.errs(mistake, len(kept) != len(nodes)):
                nodes = kept
        for node in nodes:
            if node is self.root and self.style.root == "no counts":
                continue
            above = len(path) - 1 - path.index(node)
            reward = self.reward(node, score, length, above)
            if (node is self.root and self.style.root != "kept") or (
                above and self.errs("reward only in the leaf")
            ):
                reward = 0
            self.update(node.counts, reward)

    def update(self, counts, reward):
        visits, value = counts
        visits += 2 if self.errs("visits twice") else 0 if self.errs("no visits") else 1
        if self.errs("overwritten"):
            value = reward
        elif self.style.stores == "means":
            value += (reward - value) / max(visits, 1)
        else:
            value += reward
        if self.style.stores == "float32":
            (value,) = struct.unpack("f", struct.pack("f", value))
        counts[:] = visits, value

    def record(self, file, **header):
        style = self.style
        if style.is_named and self.start.header:
            header = self.start.header | header
        elif self.start.players == 1 and self.start.header:  # its rewards look like a game's
            header["players"] = 1
        if style.stores == "six digits":
            header["reward"] = lambda node: float(f"{node.value:g}")
        for _ in range(style.earlier):
            self.iterate()
        with Recorder(self.root, file, **header) as recorder:
            if style.steps == "before backpropagation":
                self.before_backpropagation = recorder.step
            for self.iteration in range(1, style.iterations + 1):
                if style.steps == "first":
                    recorder.step()
                moves = self.iterate()
                is_due = {
                    "each": True,
                    "late": self.iteration > 17,
                    "fives": not self.iteration % 5,
                }
                if is_due.get(style.steps):
                    recorder.step(moves if style.tells_rollouts else None)
        return read_run(file.read_bytes())

    def report(self, folder, **header):
        self.run = self.record(folder / "run.jsonl", **header)
        return check(self.run, positions_of(self.run))


def right_program(seed, sizes=(30, 100, 300)):
    dice = random.Random(seed)
    return Program(dice.choice(little_games.ALL)(dice), any_style(dice, sizes), seed)


FLIPPING, CONSTANT = ["mover", "side to move"], ["root player", "first player"]
TEXTBOOK_BONUS = {"count": ["parent", "parent", "on the way down"], "unvisited": ["inf", "large"]}
TIC_TAC_TOE = {"game": [little_games.tic_tac_toe]}
# Each mistake: the kind of its finding, and what a style needs for it to be a mistake at all
MISTAKES = {
    "never flips": ("perspective-never-flips", {"holds": CONSTANT}),
    "flips twice": ("perspective-flips-twice", {"holds": ["mover"]}),
    "flips once": ("perspective-flips-sometimes", {"holds": FLIPPING}),
    "wrong player": ("perspective-wrong-player", {}),
    "not negated": ("perspective-wrong-player", {"holds": ["side to move"]}),
    "result of the first player": ("perspective-wrong-player", {"holds": FLIPPING}),
    "draw lost by both": ("draw-as-loss", TIC_TAC_TOE),
    "draw lost by one": ("draw-as-loss", TIC_TAC_TOE),
    "leaf twice": ("counts", {}),
    "parents twice": ("counts", {}),
    "visits twice": ("counts", {"stores": ["totals"], "scale": [(0, 1), (-1, 1)]}),
    "no visits": ("counts", {"expansion": ["one"]}),
    "overwritten": ("reward-sum", {"stores": ["totals"]}),
    "only the leaf": ("backpropagation-stops", {}),
    "two levels": ("backpropagation-stops", {}),
    "skips levels": ("backpropagation-stops", {}),
    "new node left out": ("backpropagation-stops", {"expansion": ["one"]}),
    "root left out": ("backpropagation-stops", TEXTBOOK_BONUS),
    "reward only in the leaf": ("backpropagation-stops", {}),
    "integer mean": ("selection-integer-division", TEXTBOOK_BONUS | {"stores": ["totals"]}),
    "integer bonus": ("selection-integer-division", TEXTBOOK_BONUS),
    "missing root": ("selection-missing-root", TEXTBOOK_BONUS),
    "missing logarithm": ("selection-missing-logarithm", TEXTBOOK_BONUS),
    "bracket": ("selection-bracket", TEXTBOOK_BONUS),
    "swapped": ("selection-swapped-counts", TEXTBOOK_BONUS),
    "total for mean": ("selection-total-for-mean", TEXTBOOK_BONUS),
    "wrong sign": ("selection-wrong-sign", TEXTBOOK_BONUS),
    "minimum with bonus": ("selection-wrong-sign", TEXTBOOK_BONUS | {"holds": CONSTANT}),
    "minimum": ("selection-minimum", TEXTBOOK_BONUS | {"holds": ["mover"], "expansion": ["one"]}),
    "overlooks a child": ("selection-unexplained", TEXTBOOK_BONUS),
    "duplicate": ("duplicate-child", {}),
    "illegal": ("illegal-move", TIC_TAC_TOE),
    "past the end": ("play-past-end", TIC_TAC_TOE),
    "rollout goes on": ("play-past-end", TIC_TAC_TOE | {"tells_rollouts": [True]}),
}


def wrong_program(mistake, seed, sizes=(400,), **fixed):
    dice = random.Random(f"{mistake} {seed}")
    needs = {name: dice.choice(values) for name, values in MISTAKES[mistake][1].items()}
    game = needs.pop("game", None) or dice.choice(little_games.PLAIN)
    style = replace(usual_style(dice, sizes), mistake=mistake, **needs | fixed)
    return Program(game(dice), style, seed)


def usual_program(seed):
    """One whose run is long and varied enough to show all its conventions."""
    dice = random.Random(seed)
    cells = dice.choice(["X...O....", "X........"])
    start = little_games.Start(
        little_games.TicTacToe(cells), {"game": "tic-tac-toe", "position": cells}
    )
    return Program(start, usual_style(dice, (300,)), seed)

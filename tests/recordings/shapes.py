"""Nodes as people write them, and a search that grows any of them beside its own plain counts."""

import random
from collections import defaultdict
from dataclasses import dataclass, field
from types import SimpleNamespace

import numpy as np

WIDTH, DEPTH = 3, 5


class Plain:
    """Each shape is its own root: `add` gives it a child, and `credit` a visit."""

    functions, taken = {}, {"visits": "visits", "reward": "wins", "move": "move"}

    def __init__(self, move=None):
        self.move, self.children, self.visits, self.wins = move, [], 0, 0

    def add(self, move):
        self.children.append(child := type(self)(move))
        return child

    def credit(self, result):
        self.visits += 1
        self.wins += result


class InSet(Plain):
    def add(self, move):
        self.children = {*self.children, child := type(self)(move)}
        return child


class InTuple(Plain):
    def add(self, move):
        self.children = (*self.children, child := type(self)(move))
        return child


class InArray(Plain):
    def add(self, move):
        self.children = np.array([*self.children, child := type(self)(np.int64(move))])
        return child

    def credit(self, result):
        self.visits, self.wins = np.int32(self.visits + 1), self.wins + np.float32([result])


class NoneAtFirst(Plain):
    def __init__(self, move=None):
        self.move, self.children, self.visits, self.wins = move, None, 0, None

    def add(self, move):
        self.children = self.children or []
        return super().add(move)

    def credit(self, result):
        self.visits, self.wins = self.visits + 1, (self.wins or 0) + result


class InSlots(Plain):
    taken = {"children": "children"}

    def __init__(self):
        self.children, self.visits, self.wins = [None] * WIDTH, 0, 0

    def add(self, move):
        self.children[move] = InSlots()
        return self.children[move]


class InPairs(Plain):
    taken = {"children": "children"}

    def add(self, move):
        self.children.append((move, child := InPairs()))
        return child


class AllEqual(Plain):
    def __eq__(self, other):
        return True

    def __hash__(self):
        return 0

    def __len__(self):
        return 0

    def __bool__(self):
        raise TypeError


class AllEqualByFunctions(AllEqual):
    functions = {"children": lambda node: node.children, "visits": lambda node: node.visits}
    taken = {"children": "your function", "visits": "your function", "reward": "wins"}


@dataclass
class Unhashable(Plain):
    move: int | None = None
    children: list = field(default_factory=list)
    visits: int = 0
    wins: float = 0


class Getters:
    functions = {}
    taken = {"children": "getChildren", "visits": "_Getters__n", "move": "get_action"}

    def __init__(self, move=None):
        self.a, self.b, self.c, self.__n = move, [], 0, 0

    def getChildren(self):
        yield from self.b

    def get_action(self):
        return self.a

    def move(self):
        raise AssertionError("It would play a move.")

    def total_value(self, player):
        raise AssertionError

    def q(self):
        return self.c

    def add(self, move):
        self.b.append(child := Getters(move))
        return child

    def credit(self, result):
        self.__n, self.c = self.__n + 1, self.c + result


class Lazy(Plain):
    """To read its `children` or call its `value` would change the search."""

    taken = {"children": "_children", "reward": "score"}

    def __init__(self, move=None):
        self.move, self._children, self.visits, self.score = move, [], 0, 0

    @property
    def children(self):
        raise SystemExit

    def value(self):
        raise SystemExit

    def add(self, move):
        self._children.append(child := Lazy(move))
        return child

    def credit(self, result):
        self.visits, self.score = self.visits + 1, self.score + result


class Means(Plain):
    taken = {"visits": "N", "reward": "Q"}

    def __init__(self, move=None):
        self.move, self.children, self.N, self.Q = move, [], 0, 0.0

    def credit(self, result):
        self.N += 1
        self.Q += (result - self.Q) / self.N


class StepReward(Plain):
    taken = {"reward": "value"}

    def __init__(self, move=None):
        self.move, self.children, self.visits, self.reward, self.value = move, [], 0, -7, 0

    def credit(self, result):
        self.visits, self.value = self.visits + 1, self.value + result


class WinsAndDraws(Plain):
    """The draws are in its wins already, and counted again only to be printed."""

    draws = 0

    def credit(self, result):
        super().credit(result)
        self.draws += result == 0.5


class WinsAndLosses(WinsAndDraws):
    losses = 0

    def credit(self, result):
        super().credit(result)
        self.losses += result == 0


class Dictionary(dict):
    """Its root never gets a reward."""

    functions, taken = {}, {"children": "kids", "visits": "n", "reward": "w"}
    lacks_root_reward = True

    def __init__(self, **items):
        super().__init__(n=0, kids={}, **items)

    def add(self, move):
        return self["kids"].setdefault(move, Dictionary(w=0))

    def credit(self, result):
        self["n"] += 1
        if "w" in self:
            self["w"] += result


class Slotted:
    """As in OpenSpiel."""

    __slots__ = ("action", "children", "explore_count", "outcome", "prior", "total_reward")
    functions, taken = {}, {"visits": "explore_count", "reward": "total_reward", "move": "action"}
    add = Plain.add

    def __init__(self, action=None):
        self.action, self.children, self.explore_count, self.total_reward = action, [], 0, 0.0

    def credit(self, result):
        self.explore_count += 1
        self.total_reward += result


class CamelCase:
    """As in monte-carlo-tree-search."""

    functions, taken = {}, {"visits": "numVisits", "reward": "totalReward"}

    def __init__(self):
        self.children, self.numVisits, self.totalReward = {}, 0, 0

    def add(self, move):
        return self.children.setdefault(move, CamelCase())

    def credit(self, result):
        self.numVisits += 1
        self.totalReward += result


class Properties:
    """As in mctspy: visits are floats, and the root's q fails for want of a parent."""

    functions, taken = {"move": lambda node: node.came_by}, {"reward": "q"}
    is_signed = lacks_root_reward = True

    def __init__(self, parent=None, move=None):
        self.parent, self.came_by, self.children, self.sign = parent, move, [], 1
        self._number_of_visits, self._results = 0.0, defaultdict(int)

    @property
    def q(self):
        return self.parent.sign * (self._results[1] - self._results[0])

    def add(self, move):
        self.children.append(child := Properties(self, move))
        return child

    def credit(self, result):
        self._number_of_visits += 1.0
        self._results[result] += 1.0


class Methods(Properties):
    """As tutorials rewrite that."""

    def q(self):
        return super().q

    def add(self, move):
        self.children.append(child := Methods(self, move))
        return child


SHAPES = [
    *(Plain, InSet, InTuple, InArray, NoneAtFirst, InSlots, InPairs, AllEqual, AllEqualByFunctions),
    *(Unhashable, Getters, Lazy, Means, StepReward, WinsAndDraws, WinsAndLosses, Dictionary),
    *(Slotted, CamelCase, Properties, Methods),
]


class Search:
    """Random paths. `credited` picks the nodes of a path that backpropagation reaches."""

    def __init__(self, shape, seed=0, credited=lambda path: path, depth=DEPTH):
        self.random, self.credited, self.depth = random.Random(seed), credited, depth
        self.root, self.is_signed = shape(), hasattr(shape, "is_signed")
        self.nodes, self.counts = {(): self.root}, {(): (0, 0)}

    def iterate(self):
        path = [()]
        while len(path) <= self.depth:
            path.append((*path[-1], self.random.randrange(WIDTH)))
            if (moves := path[-1]) not in self.nodes:
                self.nodes[moves] = self.nodes[moves[:-1]].add(moves[-1])
                self.counts[moves] = 0, 0
                break
        result = self.random.choice((0, 0.5, 1))
        for moves in self.credited(path):
            self.nodes[moves].credit(result)
            visits, total = self.counts[moves]
            self.counts[moves] = visits + 1, total + (2 * result - 1 if self.is_signed else result)

    def expected(self):
        if hasattr(self.root, "lacks_root_reward"):
            return self.counts | {(): (self.counts[()][0], None)}
        return dict(self.counts)


def counts_of(run, iteration=None):
    """Visits and reward by each node's moves, as `Search.expected` has them."""
    iteration = run.iterations if iteration is None else iteration
    visits, reward = run.counts_after(iteration)
    return {
        tuple(run.moves[each] for each in run.path_to(node)[1:]): (
            visits[node],
            None if np.isnan(reward[node]) else round(reward[node], 6),
        )
        for node in np.flatnonzero(run.born <= iteration)
    }


def node(visits=1, wins=0, children=(), **more):
    return SimpleNamespace(visits=visits, wins=wins, children=list(children), **more)

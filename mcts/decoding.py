"""A search for a sentence against greedy decoding and best-of-N, at equal model calls.

A model call is the answer for one prefix. Each method pays once for each different prefix that
it needs, whatever a cache or a recording happens to hold.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np

from games.sentence.answers import NoModel
from games.sentence.state import Sentence
from games.sentence.tokens import Prefix
from games.support.dice import seeded
from mcts.runner.storage import columns
from mcts.trace.trace import Trace
from mcts.tree import ROOT

MOST_REPEATS = 1000  # samples in a row that need no new call, after which best-of-N gives up


class Result(NamedTuple):
    calls: int
    text: str
    score: float


class Entry:
    """One method's account: the calls that it has made, and each text that was its best so far."""

    def __init__(self, title: str) -> None:
        self.title = title
        self.asked: set[Prefix] = set()
        self.results: list[Result] = []
        self.until: int | None = None  # the calls after which it could not go on

    @property
    def calls(self) -> int:
        return len(self.asked)

    @property
    def score(self) -> float:
        return self.results[-1].score if self.results else 0.0

    def follow(self, state: Sentence, moves: Iterable[int]) -> Sentence:
        for move in moves:
            self.asked.add(state.prefix)
            state = state.play(move)
        return state

    def offer(self, state: Sentence) -> None:
        if state.is_over and (not self.results or state.score() > self.score):
            earlier = [result for result in self.results if result.calls < self.calls]
            self.results = [*earlier, Result(self.calls, state.text.strip(), state.score())]

    def write(self, state: Sentence, choose: Callable[[Sentence], int], budget: int) -> bool:
        """Write one text. Return whether the calls sufficed to finish it."""
        while not state.is_over:
            if state.prefix not in self.asked and self.calls == budget:
                return False
            try:
                state = self.follow(state, [choose(state)])
            except NoModel:
                self.until = self.calls
                return False
        self.offer(state)
        return True


class Contest(NamedTuple):
    calls: list[int]  # of the search, after 0, 1, … iterations
    greedy: Entry
    best_of_n: Entry
    search: Entry

    @property
    def entries(self) -> tuple[Entry, ...]:
        return self.greedy, self.best_of_n, self.search


def greedy(root: Sentence, budget: int) -> Entry:
    """Always the likeliest token."""
    entry = Entry("Greedy")
    entry.write(root, lambda state: 0, budget)
    return entry


def best_of_n(root: Sentence, budget: int, seed: int) -> Entry:
    """Sample whole texts as the search's rollouts do, and keep the best."""
    entry, dice, repeats = Entry("Best of N"), seeded(seed), 0

    def sample(state: Sentence) -> int:
        weights = [token.probability for token in state.choices()]
        return dice.weighted(weights, len(weights))

    # No later text can beat a perfect one, so the model is spared the rest.
    while entry.score < 1 and repeats < MOST_REPEATS:
        before = entry.calls
        if not entry.write(root, sample, budget):
            break
        repeats = repeats + 1 if entry.calls == before else 0
    if repeats == MOST_REPEATS and entry.calls < budget:
        entry.until = entry.calls
    return entry


def searched(trace: Trace, root: Sentence) -> tuple[Entry, list[int]]:
    """The search's account, and its calls after each iteration."""
    entry, tree, states = Entry("Search"), trace.nodes, {ROOT: root}

    def state_at(node: int) -> Sentence:
        if node not in states:
            states[node] = entry.follow(state_at(tree.parent[node]), [tree.move[node]])
        return states[node]

    # The root's moves are listed before the first iteration, and so are those of a reused tree.
    listed = np.flatnonzero(columns(trace.start)["child_count"]).tolist()
    entry.asked |= {state_at(node).prefix for node in listed}
    entry.offer(root)
    calls = [entry.calls]
    for iteration, node in enumerate(columns(trace.log)["child"].tolist(), 1):
        state = state_at(node)
        if any(tree.born[child] == iteration for child in tree.children(node)):
            entry.asked.add(state.prefix)  # for PUCT's priors, even if no rollout follows
        entry.offer(entry.follow(state, trace.rollout(iteration)))
        calls.append(entry.calls)
    return entry, calls


def contest(trace: Trace) -> Contest | None:
    """None unless a sentence was searched. The baselines start where the search did."""
    root = trace.state
    if not isinstance(root, Sentence):
        return None
    search, calls = searched(trace, root)
    budget = calls[-1]
    return Contest(
        calls, greedy(root, budget), best_of_n(root, budget, trace.settings.seed), search
    )


def comparison(trace: Trace) -> str:
    """One line for each method, or nothing for another game."""
    held = contest(trace)
    return "\n".join(line(entry, held.calls[-1]) for entry in held.entries) if held else ""


def line(entry: Entry, budget: int) -> str:
    text = f"no finished sentence within {budget:,} model calls"
    if entry.results:
        calls, sentence, score = entry.results[-1]
        text = f"score {score:.2f} after {calls:,} of {budget:,} model calls: {sentence}"
    if entry.until is not None:
        text += f" (it could not go on after {entry.until:,} calls)"
    return f"{entry.title + ':':<11}{text}"

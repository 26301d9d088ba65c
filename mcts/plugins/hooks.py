"""Where plug-ins join the phases: `best_child` and `policy_move` hand over to these methods."""

import math

from games.state import UNDECIDED, State
from games.support.dice import Dice
from mcts.plugins.child import Child, Parent
from mcts.plugins.dice import PlugInDice
from mcts.plugins.formula import Formula, total
from mcts.plugins.plugin import PlugIn
from mcts.plugins.policy import Policy
from mcts.plugins.scores import ScoreLog, Scores
from mcts.settings import Settings
from mcts.tree import NO_NODE
from mcts.variants.returns import return_from
from mcts.workspace import ITERATIONS, Search


class PlugInHooks:
    """The plug-ins of one search."""

    def __init__(self, root: State, settings: Settings, dice: Dice) -> None:
        self.root, self.dice = root, PlugInDice(dice, settings.seed)
        self.formula = Formula(settings.formula) if settings.formula else None
        firsts = sorted({1, *(change.iteration for change in settings.changes)}, reverse=True)
        rollouts = {first: settings.at(first).rollout for first in firsts}
        self.policies = {n: Policy(r) for n, r in rollouts.items() if isinstance(r, PlugIn)}
        self.log, self.squared = ScoreLog(), 0  # iterations

    def child_by_formula(self, search: Search, node: int) -> int:
        """As `best_child`: unvisited children come first, and proven ones are skipped."""
        assert self.formula
        self.add_squares(search)
        tree, settings = search.tree, search.settings
        parent = Parent(tree, node, self.root, self.dice)
        candidates = [child for child in tree.children(node) if tree.proof[child] == UNDECIDED]
        visited = (child for child in candidates if tree.visits[child])
        terms = {child: self.formula.terms(Child(parent, child), settings.c) for child in visited}
        self.log.add(search.iteration(), node, tree.visits[node], terms)
        scores = {
            child: total(terms[child]) if child in terms else math.inf for child in candidates
        }
        best = max(scores.values())
        tied = [child for child in candidates if scores[child] == best]
        return tied[0 if len(tied) == 1 or settings.first_tie else search.dice.below(len(tied))]

    def move_by_policy(self, search: Search, state: State) -> int:
        now = search.iteration()
        policy = next(policy for first, policy in self.policies.items() if first <= now)
        return policy.move(state, search.scratch.moves, self.dice)

    def add_squares(self, search: Search) -> None:
        """Backpropagate the squared rewards of the latest iterations, for a formula's variance."""
        tree, log, settings = search.tree, search.log, search.settings
        while self.formula and self.squared < search.used[ITERATIONS]:
            node, result = log.child[self.squared], log.result[self.squared]
            while node != NO_NODE:
                result = (
                    return_from(tree, settings, node, result) if settings.one_player else result
                )
                reward = settings.reward_for(tree.mover[node], result)
                tree.squares[node] += reward * reward
                node = tree.parent[node]
            self.squared += 1

    def scores(self) -> Scores | None:
        return self.log.copy(self.formula.names, self.formula.takes_c) if self.formula else None

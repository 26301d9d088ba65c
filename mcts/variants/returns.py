"""One player: every step has a reward, and what counts is their discounted sum, the return G."""

from games.state import LONGEST_ROLLOUT, UNDECIDED, State, ply
from games.support.validation import InputError
from mcts.rollout import policy_move
from mcts.tree import ROOT, Tree
from mcts.workspace import ROLLOUT, NumericSettings, Search

ENDLESS_EPISODE = (
    f"An episode has not ended after {LONGEST_ROLLOUT:,} moves, the limit: "
    "give it an end, or give rollouts a horizon with the setting cutoff."
)


def return_from(tree: Tree, settings: NumericSettings, node: int, later: float) -> float:
    """G = r + γ·G′. A step is discounted once, so not between an action and its outcome."""
    ends_step = node != ROOT and not tree.is_chance[node]
    return tree.step_reward[node] + (settings.discount if ends_step else 1.0) * later


def rollout_return(search: Search, state: State) -> float:
    """r₁ + γ·r₂ + γ²·r₃ + …, to the episode's end or to the horizon."""
    total, weight, length, steps = 0.0, 1.0, 0, 0
    while state.winner() == UNDECIDED:
        if steps == search.settings.cutoff and not state.is_chance():
            total += weight * state.evaluate()
            break
        if length == LONGEST_ROLLOUT:
            raise InputError(ENDLESS_EPISODE)
        steps += 0 if state.is_chance() else 1
        move = policy_move(search, state)
        search.scratch.rollout[length] = ply(move, state.player)
        total += weight * state.step_reward(move)
        state, length = state.play(move), length + 1
        weight *= 1.0 if state.is_chance() else search.settings.discount
    search.used[ROLLOUT] = length
    return total

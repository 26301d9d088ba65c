"""A network's opinion of a leaf: beside the rollout in AlphaGo, and in its place in AlphaZero."""

from games.state import State
from mcts.rollout import on_grid
from mcts.workspace import ITERATIONS, Search


def mix_with_network(search: Search, state: State, result: float) -> float:
    """(1 − λ)·network value + λ·rollout result, where λ is the setting `mix`."""
    mix, value = search.settings.mix, on_grid(search.network.value(state))
    search.log.estimate[search.used[ITERATIONS]] = value
    return on_grid((1 - mix) * value + mix * result)

"""From a link to its neural network."""

from explainer.link.search_spec import SearchSpec
from games.support.validation import InputError
from mcts.runner.workspace import PolicyValueNetwork

own_networks: list[PolicyValueNetwork] = []  # from --network


def network_of(spec: SearchSpec) -> PolicyValueNetwork | None:
    if spec.network == "none":
        return None
    if spec.network == "file":
        if not own_networks:
            raise InputError("network cannot be 'file': start the app with --network FILE first.")
        return own_networks[-1]
    from mcts.learning.shipped import shipped_network

    return shipped_network(spec.game)

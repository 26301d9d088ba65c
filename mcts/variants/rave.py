"""All moves as first: a move played anywhere later in the game counts as if played now."""

from mcts.runner.workspace import Search
from mcts.tree import NO_NODE


def update_amaf(search: Search, node: int, length: int, result: float) -> None:
    """Credit each move at its first occurrence, and only to the colour that played it."""
    tree, first_played = search.tree, search.first_played
    stamp = 2 * search.iteration()  # marks entries as this iteration's, so none needs clearing
    for i in range(length - 1, -1, -1):  # backwards, so that the first occurrence stays
        move, player = divmod(search.plies[i], 2)
        first_played[move] = stamp + player
    while node != NO_NODE:
        for child in tree.children(node):
            if first_played[tree.move[child]] == stamp + tree.mover[child]:
                tree.amaf_visits[child] += 1
                tree.amaf_reward[child] += search.rules.reward_for(tree.mover[child], result)
        first_played[tree.move[node]] = stamp + tree.mover[node]
        node = tree.parent[node]

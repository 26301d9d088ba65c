"""An ε-greedy rollout policy: mostly the move that looks best one step ahead, else a random one.

Run it with: mcts-explainer --plugin examples/greedy_rollout.py --game connect-four
"""

from games.state import UNDECIDED, result_of

TITLE = "ε-greedy"
EPSILON = 0.2


def rollout(state, moves, dice):
    if dice.random() < EPSILON:
        return dice.choice(moves)
    dice.shuffle(moves)  # so that ties are broken at random
    return max(moves, key=lambda move: value(state, move))


def value(state, move):
    """What a move seems to be worth to the player who makes it."""
    after = state.play(move)
    is_over = after.winner() != UNDECIDED
    if state.has_one_player:
        return state.step_reward(move) + (0 if is_over else after.evaluate())
    score = result_of(after.winner()) if is_over else after.evaluate()  # the first player's
    return score if state.player == 0 else 1 - score

"""The gambler's problem: stake coins on an unfair toss, until you reach the goal or are ruined.

Reaching the goal pays 1, so without a discount a move's value is its chance of getting there.
A state is the coins in hand, and the stake while the coin is in the air.
"""

TITLE = "The gambler's problem"
PLAYERS = ["Gambler"]

GOAL, HEADS = 8, 0.4


def start():
    return (3, 0)


def moves(state):
    coins, _ = state
    return range(1, min(coins, GOAL - coins) + 1)


def chance(state):
    _, stake = state
    return {"heads": HEADS, "tails": 1 - HEADS} if stake else None


def play(state, move):
    """A move is a stake, or an outcome of chance."""
    coins, stake = state
    if not stake:
        return (coins, move)
    return (coins + stake if move == "heads" else coins - stake, 0)


def reward(state, move, after):
    return 1 if after[0] == GOAL else 0


def done(state):
    return state[0] in (0, GOAL)


def text(state):
    coins, stake = state
    return f"Coins: {coins} of {GOAL}" + (f"\nAt stake: {stake}" if stake else "")

"""How strong the shipped networks are, and how quickly tic-tac-toe is learnt.

python -m benchmarks.alphazero [CONNECT_FOUR_NETWORK]
"""

import sys
from collections import Counter
from time import process_time

from explainer.labs.alphazero.scoring import GAME, score_alone, score_with_search
from explainer.labs.alphazero.training import Trainer
from explainer.labs.intervals import wilson
from games import position
from games.state import DRAW, UNDECIDED
from mcts import Settings, load_network, search
from mcts.network.checkpoint import untrained
from mcts.network.network import Network
from mcts.network.shipped import shipped_network

GAMES, SIMULATIONS = 200, 200


def play(network: Network, number: int, simulations: int) -> str:
    """One game against plain UCT. The network moves first in the even-numbered ones."""
    state, side, seed = position(network.game), number % 2, 1000 * number
    while state.winner() == UNDECIDED:
        seed += 1
        if state.player == side:
            settings = Settings(iterations=simulations, selection="puct", seed=seed)
            trace = search(state, settings, network=network)
        else:
            trace = search(state, Settings(iterations=SIMULATIONS, seed=seed))
        state = state.play(state.parse(trace.summary()["best_move"]))
    return "drawn" if state.winner() == DRAW else "won" if state.winner() == side else "lost"


def match(network: Network, simulations: int) -> None:
    count = Counter(play(network, number, simulations) for number in range(GAMES))
    score = wilson((count["won"] + count["drawn"] / 2) / GAMES, GAMES).written(".1%")
    print(f"{network}, {simulations} simulations, against UCT: {score} {dict(count)}")


def scores(network: Network) -> str:
    return f"{score_alone(network):.2%} alone, {score_with_search(network):.2%} with search"


def learn(seed: int, rounds: int = 30) -> None:
    trainer, began = Trainer(untrained(GAME, seed=seed)), process_time()
    for _ in range(rounds):
        trainer.round()
    seconds = process_time() - began
    print(f"Seed {seed}, {rounds} rounds in {seconds:.1f} s: {scores(trainer.checkpoint.network)}")


def main() -> None:
    network = load_network(sys.argv[1]) if sys.argv[1:] else shipped_network("connect-four")
    for simulations in (SIMULATIONS, 0):  # with none, the highest prior is played
        match(network, simulations)
    print("Untrained tic-tac-toe:", scores(untrained(GAME).network))  # this also compiles
    print("Shipped tic-tac-toe:", scores(shipped_network(GAME)))
    for seed in range(5):
        learn(seed)


if __name__ == "__main__":
    main()

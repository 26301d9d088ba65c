"""A small language model writes one sentence, which must contain the given words."""

import math
from typing import Any

from games.game import Game, Option, Preset
from games.sentence.answers import answers_for
from games.sentence.checker import Words
from games.sentence.state import Sentence
from games.sentence.tokens import split_tokens

# The model's probabilities are the priors, and rollouts sample from them.
GUIDED: dict[str, Any] = {
    "selection": "puct",
    "priors": "heuristic",
    "rollout": "heuristic",
    "c": 1.0,
}
RECORDED = {**GUIDED, "iterations": 30}
PLAIN = {"selection": "ucb1", "priors": None, "rollout": "random", "c": math.sqrt(2)}
WORDS = ("dog", "ball", "park", "child", "tree")


def start(words: tuple[str, ...]) -> Sentence:
    return Sentence(answers_for(words))


GAME = Game(
    "sentence",
    "Sentence (language model)",
    start,
    "The sentence's first tokens, by name or by rank: A dog, or #1 #2.",
    options={"words": Option("Words to use", Words(), WORDS)},
    settings=RECORDED,  # 1,000 iterations of plain UCT would take the model many minutes
    split_moves=split_tokens,
    # `mcts-explainer record` makes the recordings of these.
    presets=(
        Preset(
            "Search beats both",
            "Greedy decoding and best-of-N leave words out. The search fits in all five.",
            values=RECORDED,
        ),
        Preset(
            "Best-of-N is quicker",
            "Plain sampling finds all five words in fewer model calls than the search.",
            values={**RECORDED, "words": ("moon", "piano", "river", "bird", "night")},
        ),
        Preset(
            "Nonsense scores well",
            "The checker only counts words, so the search gets full marks for nonsense.",
            values={**RECORDED, "words": ("window", "horse", "music", "farmer", "barn")},
        ),
        Preset(
            "Plain UCT",
            "Without priors every first token is tried alike, and random rollouts ramble.",
            values={**PLAIN, "iterations": 10},
        ),
    ),
)

"""A small language model writes one sentence, which must contain the given words."""

from games.game import Game, Option, Preset
from games.sentence.answers import answers_for
from games.sentence.checker import Words
from games.sentence.state import Sentence
from games.sentence.tokens import split_tokens

# The model's probabilities are the priors, and rollouts sample from them.
GUIDED = {"selection": "puct", "priors": "heuristic", "rollout": "heuristic", "c": 1.0}
WORDS = ("dog", "ball", "park", "child", "tree")


def start(words: tuple[str, ...]) -> Sentence:
    return Sentence(answers_for(words))


GAME = Game(
    "sentence",
    "Sentence (language model)",
    start,
    "The sentence's first tokens, by name or by rank: A dog, or #1 #2.",
    options={"words": Option("Words to use", Words(), WORDS)},
    split_moves=split_tokens,
    presets=(Preset("Five words", "A recorded search.", values={**GUIDED, "iterations": 30}),),
)

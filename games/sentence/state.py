"""A sentence so far. A move is the rank of a token among the model's likeliest next ones."""

from typing import NamedTuple

from games.sentence.answers import Answers
from games.sentence.checker import has_full_stop, score, words_in
from games.sentence.tokens import CHOICES, END, Answer, Prefix, token_names
from games.state import FIRST, NO_CELL, OVER, UNDECIDED, Problem
from games.support.buffers import Ints
from games.support.validation import InputError, listing, quote

MOST_TOKENS = 20


class Draft(NamedTuple):
    answers: Answers
    prefix: Prefix = ()
    text: str = ""
    is_over: bool = False
    player: int = FIRST


class Sentence(Draft, Problem):
    players = ("Writer",)
    question = "Which token comes next?"
    heuristic = "the model's probabilities"
    compiles = False
    asks_model = True

    def choices(self) -> Answer:
        """One model call, the first time. Playing one of them needs no other."""
        return self.answers.after(self.prefix)

    def winner(self) -> int:
        return OVER if self.is_over else UNDECIDED

    def legal_moves(self, moves: Ints) -> int:
        count = len(self.choices())
        for rank in range(count):
            moves[rank] = rank
        return count

    def play(self, move: int) -> "Sentence":
        token = self.choices()[move]
        prefix = (*self.prefix, token.id)
        ends = token.text == END or "\n" in token.text or has_full_stop(token.text)
        is_over = ends or len(prefix) == MOST_TOKENS
        return Sentence(self.answers, prefix, self.text + token.text, is_over)

    def score(self) -> float:
        return score(self.text, self.answers.words)

    def step_reward(self, move: int) -> float:
        after = self.play(move)
        return after.score() if after.is_over else 0.0

    def weight(self, move: int) -> float:
        return self.choices()[move].probability

    def evaluate(self) -> float:
        """What the checker would give the text as it stands."""
        return self.score()

    def label(self, move: int) -> str:
        return f"#{move + 1}"

    def name(self, move: int) -> str:
        return token_names(self.choices(), is_first=not self.prefix)[move]

    def parse(self, word: str) -> int:
        """A token's name, its rank such as #2, or its own text."""
        for spell in (self.name, self.label, lambda move: self.choices()[move].text.strip()):
            for move in self.moves():
                if spell(move) == word:
                    return move
        return super().parse(word)

    def illegal(self, word: str) -> InputError:
        if self.is_over:
            return InputError(f"{quote(word)} cannot be added: the sentence is over.")
        likeliest = listing(map(self.name, self.moves()))
        return InputError(
            f"{quote(word)} is not among the {CHOICES} likeliest tokens: {likeliest}."
        )

    def picture_text(self) -> str:
        text, found = " ".join(self.text.split()), words_in(self.text, self.answers.words)
        missing = [word for word in self.answers.words if word not in found]
        if self.is_over and not has_full_stop(text):
            missing.append("a full stop")
        report = f"Missing: {listing(missing)}" if missing else "All words are in."
        return f"{text}{'' if self.is_over else ' …'}".strip() + f"\n{report}"

    def target(self, move: int) -> int:
        return NO_CELL

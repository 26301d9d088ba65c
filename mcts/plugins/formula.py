"""A user's selection formula: a function of a child that returns the named terms of its score."""

import math
from collections.abc import Mapping
from numbers import Real

from games.support.validation import listing, quote
from mcts.plugins.calls import Caller
from mcts.plugins.child import Child
from mcts.plugins.plugin import PlugIn, PlugInError
from mcts.variants.rule import Rule

FORMULA_RULE = Rule("formula", "", settings=("expansion", "final"), columns=("squares",))
MOST_TERMS = 6
LONGEST_NAME = 20
BARE = "score"  # the name of a number that comes without one


class NamedTerms(dict[str, float]):
    """A child's terms by their names."""

    @property
    def score(self) -> float:
        return total(list(self.values()))


def total(terms: list[float]) -> float:
    """From left to right, as the player adds them. `sum` does not in every version of Python."""
    score = 0.0
    for term in terms:
        score += term
    return score


def are_names(names: tuple[object, ...]) -> bool:
    return len(set(names)) == len(names) <= MOST_TERMS and all(
        isinstance(name, str) and name.isprintable() and name.strip() and len(name) <= LONGEST_NAME
        for name in names
    )


class Formula:
    def __init__(self, plug_in: PlugIn) -> None:
        self.call, self.takes_c = Caller(plug_in, "child.dice"), plug_in.takes_c
        self.names: tuple[str, ...] = ()  # the first answer fixes them

    def terms(self, child: Child, c: float) -> list[float]:
        """In the order of `names`. Their sum is a number, which may be infinite."""
        arguments = (child, c) if self.takes_c else (child,)
        answer = self.call(*arguments)
        if type(answer) is dict and tuple(answer) == self.names:  # as nearly always
            terms = list(answer.values())
            if set(map(type, terms)) == {float} and not math.isnan(total(terms)):
                return terms
        try:
            return self.read(answer)
        except PlugInError as error:
            problem = f"{error} The child is {child.move}, with N = {child.visits:,}."
            raise self.call.wrong_answer(answer, problem, *arguments) from None

    def read(self, answer: object) -> list[float]:
        named = {BARE: answer} if is_number(answer) else answer
        if not isinstance(named, Mapping) or not named:
            raise PlugInError(
                f"{quote(answer)}: it must return a number, or a dict of named terms."
            )
        if not self.names and not are_names(tuple(named)):
            raise PlugInError(
                f"the terms {listing(map(quote, named), MOST_TERMS + 1)}: there can be at most "
                f"{MOST_TERMS}, each named by text of 1 to {LONGEST_NAME} characters."
            )
        self.names = self.names or tuple(named)
        if set(named) != set(self.names):
            now, before = (listing(map(quote, names), MOST_TERMS) for names in (named, self.names))
            raise PlugInError(f"the terms {now}, but earlier {before}: the names must not change.")
        for name, term in named.items():
            if not is_number(term):
                which = f" as the term {quote(name)}" if named is answer else ""
                raise PlugInError(f"{quote(term)}{which}: it must be a number.")
            if math.isnan(term):
                which = f" as the term {quote(name)}" if named is answer else ""
                raise PlugInError(f"nan{which}, which cannot be compared.")
        terms = [float(named[name]) for name in self.names]
        if math.isnan(total(terms)):
            raise PlugInError("both inf and -inf, whose sum is nan.")
        return terms


def is_number(value: object) -> bool:
    """A whole number can be too large to be a float."""
    if isinstance(value, int):
        return not isinstance(value, bool) and value.bit_length() < 1024
    return isinstance(value, Real)

"""Where answers come from: a shipped recording first, and else the model, once for each prefix."""

import logging
from dataclasses import dataclass, field
from functools import lru_cache
from threading import Condition
from typing import TYPE_CHECKING, Any

from cachetools import cached

from games.sentence.download import REPAIR, cause, model_folder, obstacle
from games.sentence.recording import shipped_answers
from games.sentence.tokens import Answer, Prefix
from games.support.validation import InputError

if TYPE_CHECKING:
    from games.sentence.model import LanguageModel

SLOW = "Asking the language model, which can take a second an iteration."


class NoModel(InputError):
    """An answer is not on record, and the model cannot be asked."""


@dataclass(frozen=True)
class Answers:
    """All that the model has said for these words. A search takes them along to other processes."""

    words: tuple[str, ...]
    known: dict[Prefix, Answer] = field(default_factory=dict, compare=False, repr=False)

    def after(self, prefix: Prefix) -> Answer:
        if prefix not in self.known:
            self.known.setdefault(prefix, self.ask(prefix))
        return self.known[prefix]

    def ask(self, prefix: Prefix) -> Answer:
        if problem := obstacle():
            why = (
                "This goes beyond the recording" if self.known else "These words have no recording"
            )
            raise NoModel(f"{why}, and {problem}")
        return language_model().answer(self.words, prefix)

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy, because another search may add answers meanwhile."""
        return Answers, (self.words, self.known.copy())


@lru_cache(maxsize=32)
def answers_for(words: tuple[str, ...]) -> Answers:
    return Answers(words, shipped_answers(words))


@cached({}, condition=Condition())  # threads that ask at once wait for one model
def language_model() -> "LanguageModel":
    try:
        from games.sentence.model import LanguageModel

        model = LanguageModel(model_folder())
    except Exception as error:  # these libraries have no common class of errors
        raise NoModel(f"The language model failed to load ({cause(error)}): {REPAIR}") from error
    logging.getLogger(__name__).warning(SLOW)
    return model

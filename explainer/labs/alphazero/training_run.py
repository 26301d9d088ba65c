"""One browser's AlphaZero training, which a worker process carries out and the browser stores."""

import json
from base64 import b64decode, b64encode
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Self
from uuid import uuid4

from explainer.labs.alphazero.demonstration import (
    ROUNDS,
    Figures,
    Round,
    SearchScore,
    before_training,
    demonstrate,
)
from explainer.labs.alphazero.scoring import GAME
from explainer.server.queues import LABS
from games.support.validation import InputError, Real, Switch, Text, Whole
from mcts.network.checkpoint import Checkpoint
from mcts.network.file import COUNT, from_bytes, to_bytes
from mcts.network.model import Losses

SEED = Whole(0, 999_999_999)
AWAY = 600  # seconds that a training goes on without its page
HEADING = "mcts-explainer training 1\n"  # the format's version; JSON follows
SHARE, AMOUNT, ROUND = Real(0, 1), Real(0, 10**9), Whole(0, ROUNDS)


@dataclass
class Run:
    checkpoint: Checkpoint  # after the last of the rounds
    rounds: tuple[Figures, ...]
    searches: tuple[SearchScore, ...] = ()
    training: bool = False
    watcher: str = field(default_factory=lambda: uuid4().hex)  # stays the same after a reload
    reached: int | None = None  # the worker's round
    error: str = ""

    @classmethod
    def untrained(cls, seed: int) -> Self:
        first = before_training(seed)
        return cls(first.checkpoint, (first.figures,))

    @property
    def seed(self) -> int:
        return self.checkpoint.seed

    @property
    def scored(self) -> dict[int, float]:
        return {each.rounds: each.score for each in self.searches if not each.estimated}

    def stop(self) -> None:
        LABS.leave(self.watcher)
        self.training = False

    def follow(self) -> None:
        """Joins this seed's training if it is under way. One that has ended is never replayed."""
        key, task = ("alphazero", self.seed), partial(demonstrate, self.seed)
        progress = LABS.watch(self.watcher, key, lambda: [task], away=AWAY, live=True)
        self.take(progress.results)
        self.error = progress.error
        if progress.over:
            self.stop()

    def take(self, reports: list[Round | SearchScore]) -> None:
        """A restarted server repeats the rounds so far, which the seed fixes, out of sight."""
        rounds = [report for report in reports if isinstance(report, Round)]
        self.reached = len(rounds) - 1 if rounds else None
        if len(rounds) > len(self.rounds):
            self.checkpoint = rounds[-1].checkpoint
            self.rounds = tuple(each.figures for each in rounds)
        scores = [*self.searches, *(each for each in reports if isinstance(each, SearchScore))]
        scores.sort(key=lambda each: not each.estimated)  # a full score replaces its estimate
        self.searches = tuple(sorted({each.rounds: each for each in scores}.values()))


def write_run(run: Run) -> str:
    fields = {
        "attempt": 0 if run.training else None,
        "watcher": run.watcher,
        "rounds": run.rounds,
        "searches": run.searches,
        "network": b64encode(to_bytes(run.checkpoint)).decode(),
    }
    return HEADING + json.dumps(fields)


def read_run(text: str) -> Run:
    try:
        if not text.startswith(HEADING):
            raise InputError("another version wrote it")
        return checked_run(**json.loads(text.removeprefix(HEADING)))
    except (ValueError, TypeError, RecursionError):
        raise InputError(
            "The training that this browser kept is damaged, or from a newer version. "
            "Press Train to replace it."
        ) from None


def checked_run(attempt: Any, watcher: Any, rounds: Any, searches: Any, network: Any) -> Run:
    run = Run(
        from_bytes(b64decode(network)),
        tuple(checked_figures(*each) for each in rounds),
        tuple(checked_score(*each) for each in searches),
        attempt is not None,
        Text(32).read("watcher", watcher),
    )
    checkpoint, first = run.checkpoint, before_training(SEED.read("seed", run.seed)).checkpoint
    if (checkpoint.game, checkpoint.architecture) != (GAME, first.architecture):
        raise InputError("it holds another kind of network")
    if [each.rounds for each in run.rounds] != list(
        range(ROUND.read("rounds", checkpoint.rounds) + 1)
    ):
        raise InputError("its rounds are not those of its network")
    return run


def checked_figures(
    rounds: Any, games: Any, losses: Any, steps: Any, seconds: Any, alone: Any
) -> Figures:
    return Figures(
        ROUND.read("rounds", rounds),
        COUNT.read("games", games),
        None if losses is None else Losses(*(AMOUNT.read("loss", each) for each in losses)),
        COUNT.read("steps", steps),
        AMOUNT.read("seconds", seconds),
        SHARE.read("alone", alone),
    )


def checked_score(rounds: Any, score: Any, estimated: Any) -> SearchScore:
    return SearchScore(
        ROUND.read("rounds", rounds),
        SHARE.read("score", score),
        Switch().read("estimated", estimated),
    )

"""Train a network by self-play. It is saved after every round, and an existing file is resumed."""

import math
import signal
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from time import monotonic

from explainer.commands.terminal import progress
from explainer.labs.alphazero import scoring
from explainer.labs.alphazero.training import Trainer
from games.support.validation import InputError, Real, Whole, listing, quote, write
from mcts.network.checkpoint import SEED, Checkpoint, untrained
from mcts.network.file import load, save
from mcts.network.model import Losses
from mcts.network.recipes import RECIPES, learnable
from mcts.runner import limits

USUAL_SECONDS = 60
SECONDS, ROUNDS = Real(0, limits.PYTHON.seconds), Whole(0, 1_000_000)


class Stop(Exception):
    """Abandons the round under way."""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--game", required=True, help=listing(RECIPES))
    parser.add_argument("--size", metavar="N", help="of the board, for Hex")
    parser.add_argument("--out", required=True, type=Path, metavar="FILE", help="to make or resume")
    parser.add_argument(
        "--seconds",
        metavar="S",
        help=f"train this long (default without --rounds: {USUAL_SECONDS})",
    )
    parser.add_argument("--rounds", metavar="N", help="stop when the file has had N rounds in all")
    parser.add_argument("--seed", metavar="N", help="default: 0")


def run(arguments: Namespace) -> None:
    seconds: float = USUAL_SECONDS if arguments.rounds is None else math.inf
    if arguments.seconds is not None:
        seconds = SECONDS.read("seconds", arguments.seconds)
    rounds = math.inf if arguments.rounds is None else ROUNDS.read("rounds", arguments.rounds)
    trainer = Trainer(first_checkpoint(arguments))
    save(trainer.checkpoint, arguments.out)  # a bad path is refused before any work is done
    with caught_signals() as signals, suppress(Stop):
        began = monotonic()

        def watch() -> None:
            if signals or monotonic() - began >= seconds:
                raise Stop

        verb = "Resuming" if trainer.checkpoint.rounds else "Training"
        print(f"{verb} {trainer.checkpoint.game}. Ctrl-C stops, and keeps the work.", flush=True)
        while trainer.checkpoint.rounds < rounds:
            with progress(f"Round {trainer.checkpoint.rounds + 1:,}"):
                losses = trainer.round(watch)
            save(trainer.checkpoint, arguments.out)
            print(round_line(trainer.checkpoint, losses, monotonic() - began), flush=True)
    done = trainer.checkpoint
    held = f"{arguments.out} holds {done.rounds:,} round{'s' * (done.rounds != 1)} of training"
    if signals:
        print(f"Interrupted: {held}. The same command resumes it.")
        raise SystemExit(128 + signals[0])
    print(f"Done: {held}. Use it with --network.")


def first_checkpoint(arguments: Namespace) -> Checkpoint:
    """A new network, or the one in the file if it agrees with what was asked for."""
    game, path = learnable(arguments.game), arguments.out
    given = {} if arguments.size is None else {"size": arguments.size}
    options = game.read_options(given)
    seed = None if arguments.seed is None else SEED.read("seed", arguments.seed)
    if not path.exists() or (path.is_file() and path.stat().st_size == 0):
        return untrained(game.id, options, seed or 0)
    old = load(path)
    has = {"game": old.game, **old.options, "seed": old.seed}
    asked = {"game": game.id, **{name: options[name] for name in given}, "seed": seed}
    for name, value in asked.items():
        if value is not None and value != has[name]:
            raise InputError(
                f"The file {quote(path.name)} was trained with --{name} {write(has[name])}, "
                f"not {write(value)}. Choose another --out to start afresh."
            )
    return old


@contextmanager
def caught_signals() -> Iterator[list[int]]:
    """Ctrl-C and `kill` are only noted, as compiled code does not take an exception well."""
    caught: list[int] = []
    usual = {
        kind: signal.signal(kind, lambda number, _: caught.append(number))
        for kind in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield caught
    finally:
        for kind, handler in usual.items():
            signal.signal(kind, handler)


def round_line(checkpoint: Checkpoint, losses: Losses, seconds: float) -> str:
    line = (
        f"round {checkpoint.rounds:>4}  {seconds:6.1f} s  {checkpoint.games:>7,} games  "
        f"policy loss {losses.policy:.3f}  value loss {losses.value:.3f}"
    )
    if checkpoint.game == scoring.GAME:
        line += f"  optimal alone {scoring.score_alone(checkpoint.network):.2%}"
    return line

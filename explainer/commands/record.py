"""Ask the language model all that the named sentences need, and write its answers to files."""

from argparse import ArgumentParser, Namespace
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import Any

from explainer.player.repeats import RUNS
from games.sentence import GAME, WORDS
from games.sentence.answers import Answers
from games.sentence.download import obstacle
from games.sentence.recording import RECORDED_C, file_name, write_recording
from games.sentence.state import Sentence
from games.support.validation import InputError
from mcts import Settings, search
from mcts.decoding import contest


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--out", required=True, type=Path, metavar="FOLDER", help="for the files")


def run(arguments: Namespace) -> None:
    if problem := obstacle():
        raise InputError(f"Nothing was recorded, because {problem}")
    arguments.out.mkdir(parents=True, exist_ok=True)
    searches = defaultdict(list)
    for preset in GAME.presets:
        values: dict[str, Any] = {"words": WORDS, **preset.values}
        searches[values.pop("words")].append(Settings(**values))
    for words, all_settings in searches.items():
        answers = Answers(words)  # empty, so that every answer is the model's own
        for settings in all_settings:
            ask_all(answers, settings)
        file = arguments.out / file_name(words)
        file.write_text(write_recording(words, answers.known), "utf-8", newline="\n")
        print(f"{file} holds {len(answers.known):,} answers.", flush=True)


def ask_all(answers: Answers, settings: Settings) -> None:
    """The search and its baselines, at each stop of c, and the runs of "How sure is it?"."""
    for c in RECORDED_C:
        contest(search(Sentence(answers), replace(settings, c=c)))
    for seed in range(RUNS):
        contest(search(Sentence(answers), replace(settings, seed=seed)))

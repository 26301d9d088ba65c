"""A match between two players, A and B, who take turns to move first."""

from functools import partial
from typing import NamedTuple

import numpy as np

from explainer.labs import intervals, lab, limits
from explainer.labs.arena.players import PLAYER, Player, RandomPlayer, make_player, searches, titles
from explainer.labs.lab import Experiment, Lab, Report, Row, Task, Texts, Values
from explainer.labs.searching import SETTINGS_TEXT
from games.custom.outline.states import MinimaxTree
from games.game import Option
from games.state import DRAW, UNDECIDED, State
from games.support.dice import seed_for
from games.support.plurals import counted
from games.support.validation import InputError, Whole

SIDES = "ab"


class Turn(NamedTuple):
    side: str  # "a", "b", or empty for a random opening move or an outcome of chance
    seed: int
    move: str


class Record(NamedTuple):
    number: int
    turns: list[Turn]
    score: float  # A's

    @property
    def first(self) -> str:
        return SIDES[(self.number - 1) % 2]

    @property
    def play(self) -> tuple[str, str]:
        """Equal for a game and its repeats."""
        return self.first, " ".join(turn.move for turn in self.turns)

    @property
    def outcome(self) -> str:
        return ("B wins", "draw", "A wins")[round(2 * self.score)]


def player_of(values: Values, side: str) -> Player:
    shared = {name: values[name] for name in ("iterations", "c")}
    return make_player(values[side], values[f"{side}_settings"], values["game"], **shared)


def kind_of(side: str, texts: Texts) -> object:
    """Equal for players that take the same settings."""
    player = texts[side].casefold()
    return "search" if searches(player) else player


def play_game(values: Values, state: State, number: int) -> Record:
    """Games count from 1. Each odd game and the next share their opening, with colours swapped."""
    players = {"": RandomPlayer()} | {side: player_of(values, side) for side in SIDES}
    colour_of_a = state.player if number % 2 else 1 - state.player
    turns: list[Turn] = []
    while state.winner() == UNDECIDED:
        if len(turns) == limits.GAME_MOVES:
            raise InputError(f"A game went on for {limits.GAME_MOVES:,} moves, the limit.")
        is_opening = len(turns) < values["opening"]
        side = "" if is_opening or state.is_chance() else SIDES[state.player != colour_of_a]
        seed = seed_for(values["seed"], (number + 1) // 2 if is_opening else number, len(turns))
        turns.append(Turn(side, seed, players[side].choose(state, seed)))
        state = state.play(state.parse(turns[-1].move))
    return Record(
        number, turns, 0.5 if state.winner() == DRAW else float(state.winner() == colour_of_a)
    )


def tasks(values: Values) -> list[Task]:
    state = lab.start_of(values)
    if state.has_one_player:
        raise InputError("A match needs two players, and this tree has one.")
    if not (state.has_rollouts or isinstance(state, MinimaxTree)):
        raise InputError("A tree of counts has no end, so it is not a game that can be played.")
    for side in SIDES:
        player_of(values, side)  # refuses bad settings before any game starts
    if state.has_chance and "alpha-beta" in (values["a"], values["b"]):
        raise InputError("Alpha-beta cannot play a game with chance: choose another player.")
    return [partial(play_game, values, state, n) for n in range(1, values["games"] + 1)]


def report(values: Values, records: list[Record]) -> Report:
    scores = np.array([record.score for record in records])
    plays = [record.play for record in records]
    originals = {record.play: record for record in reversed(records)}
    rows: list[Row] = [
        {
            "game": record.number,
            "first": record.first.upper(),
            "outcome": record.outcome,
            "score_of_a": intervals.share(scores[:played], plays[:played]),
            "length": len(record.turns),
            "moves": record.play[1],
            "repeat_of": None if (same := originals[record.play]) is record else same.number,
        }
        for played, record in enumerate(records, 1)
    ]
    score = intervals.share(scores, plays)
    wins, draws, losses = (int(np.sum(scores == result)) for result in (1, 0.5, 0))
    verdict = "That is too close to call."
    if score.differs_from(intervals.Estimate(0.5, 0.5, 0.5)):
        verdict = f"{'A' if score.value > 0.5 else 'B'} is stronger."
    if len(originals) < len(records):
        distinct = counted(len(originals), "distinct game")
        verdict = f"Repeats are no evidence, so the interval rests on {distinct}. {verdict}"
    if 2 * len(originals) <= len(records):
        verdict += " More random opening moves would vary the games."
    a, b = (titles()[values[side]] for side in SIDES)
    answer = (
        f"A, {a}, scores {score.written('.0%')} against B, {b}: "
        f"{wins} won, {draws} drawn, {losses} lost. {verdict}"
    )
    counts = {"wins": wins, "draws": draws, "losses": losses, "distinct_games": len(originals)}
    return Report(answer, rows, counts)


MATCH = Experiment(
    "RAVE",
    "Does RAVE beat plain UCT at Hex?",
    "Players A and B take turns to move first. A win scores 1 and a draw ½.",
    {
        "game": lab.TWO_PLAYER_GAME._replace(default="hex"),
        "position": lab.POSITION,
        "a": Option("Player A", PLAYER, "rave"),
        "a_settings": Option("A's own settings", SETTINGS_TEXT, ""),
        "b": Option("Player B", PLAYER, "uct"),
        "b_settings": Option("B's own settings", SETTINGS_TEXT, ""),
        "iterations": lab.ITERATIONS._replace(label="Iterations a move", default=50),
        "c": lab.C._replace(default=0.3),
        "games": Option("Games", lab.RUNS, 40),
        "opening": Option("Random opening moves", Whole(0, 100), 0),
        "seed": lab.SEED,
    },
    tasks,
    report,
    belong_to={f"{side}_settings": partial(kind_of, side) for side in SIDES},
)
CONNECT_FOUR = {"game": "connect-four", "a": "uct", "c": lab.C.default, "games": 200}
LAB = Lab(
    "arena",
    "Arena",
    {
        "rave": MATCH,
        "flat": MATCH.asking(
            "Flat Monte Carlo",
            "Is the tree worth having?",
            b="flat",
            iterations=1000,
            **CONNECT_FOUR,
        ),
        "alpha-beta": MATCH.asking(
            "Alpha-beta",
            "Does UCT beat shallow alpha-beta?",
            b="alpha-beta",
            b_settings="depth_limit=4",
            iterations=1000,
            **CONNECT_FOUR,
        ),
        "network": MATCH.asking(
            "Network",
            "Does a trained network beat rollouts?",
            **CONNECT_FOUR | {"a": "network", "iterations": 200, "opening": 2},
        ),
    },
)

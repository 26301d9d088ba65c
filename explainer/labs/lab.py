"""How a lab is described, once. Its form, its link, its CSV and its command all read this."""

from collections.abc import Callable, Generator, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import takewhile
from typing import Any, NamedTuple, Self

from explainer.labs import limits
from explainer.labs.intervals import Estimate
from explainer.server.worker import Task as Task
from games import position
from games.catalogue import BUILT_IN, find_game, is_environment
from games.game import POSITION_TEXT, Game, Option, Preset
from games.state import State
from games.support.spreadsheet import csv_text
from games.support.validation import (
    Choice,
    InputError,
    Kind,
    Whole,
    list_items,
    listing,
    quote,
    refusal,
    write,
)
from mcts.plugins import files
from mcts.settings import KINDS, Settings

VERSION = 1  # of the JSON

Values = Mapping[str, Any]
Texts = Mapping[str, str]  # values as a link spells them, not yet checked
Row = dict[str, Any]


class AnyGame(Choice):
    """Takes Gymnasium's environments too."""

    def read(self, name: str, value: object) -> str:
        return find_game(str(value)).id if is_environment(value) else super().read(name, value)


def games_but(*left_out: str) -> tuple[str, ...]:
    """No lab takes `sentence`, where every move costs a call of a language model."""
    return tuple(game for game in BUILT_IN if game not in ("sentence", *left_out))


SEED = Option("Seed", Whole(0, 2**32 - 1), 0)
C = Option("c", KINDS["c"], Settings().c)
DISCOUNT = Option("Discount γ, with one player", KINDS["discount"], Settings().discount)
GAME = Option("Game", AnyGame(games_but()), "tic-tac-toe")
TWO_PLAYER_GAME = GAME._replace(kind=Choice(games_but("gridworld")))
ALPHA_BETA_GAME = GAME._replace(kind=Choice(games_but("gridworld", "pig")))
POSITION = Option("Position", POSITION_TEXT, "")
ITERATIONS = Option("Iterations", Whole(1, limits.LAB_ITERATIONS), 1000)
RUNS = Whole(1, limits.RUNS)


class Report(NamedTuple):
    answer: str  # a sentence or two, computed from the results
    rows: list[Row]
    extras: Mapping[str, Any] = {}  # further entries of the JSON

    def table(self) -> list[Row]:
        """The rows, with three plain columns for each estimate."""
        return [dict(cell for item in row.items() for cell in cells(*item)) for row in self.rows]

    def csv(self, partial: str = "") -> str:
        """`partial` says how much of an unfinished experiment was done, in a last column."""
        note = {"partial": partial} if partial else {}
        return csv_text([row | note for row in self.table()], "\n")


def cells(name: str, value: object) -> Iterable[tuple[str, object]]:
    if isinstance(value, Estimate):
        return zip((name, f"{name}_low", f"{name}_high"), value, strict=True)
    return [(name, value)]


@dataclass(frozen=True)
class Experiment:
    """One question. `report` takes the results so far, and gives None while they are too few."""

    title: str
    question: str
    method: str  # what is done, for a reader who meets the experiment for the first time
    parameters: Mapping[str, Option]
    tasks: Callable[[Values], list[Task]]  # refuses values that do not fit together
    report: Callable[[Values, list[Any]], Report | None]
    game_options: Mapping[str, object] = field(default_factory=dict)  # for the default game
    # Parameters that make sense only while something else stays the same, and what that is.
    belong_to: Mapping[str, Callable[[Texts], object]] = field(default_factory=dict)

    def asking(self, title: str, question: str, **defaults: object) -> Self:
        """The same experiment with other defaults."""
        parameters = {
            name: option._replace(default=defaults.pop(name, option.default))
            for name, option in self.parameters.items()
        }
        return replace(
            self, title=title, question=question, parameters=parameters, game_options=defaults
        )

    def parameters_for(self, given: Mapping[str, object]) -> dict[str, Option]:
        """The parameters, without the defaults that what is given has made senseless."""
        parameters = self.parameters_of(given.get("game"))
        presets = self.presets_for(given)
        if presets and not given.keys() & {"position", *find_game(str(given["game"])).options}:
            # A problem's own defaults may leave nothing to decide: Pig begins with one move.
            for name, text in preset_texts(presets[0], given).items():
                parameters[name] = parameters[name]._replace(default=text)
        stale = self.outdated(texts_of(self.parameters_of(None), {}), texts_of(parameters, given))
        return parameters | {name: parameters[name]._replace(default="") for name in stale}

    def presets_for(self, given: Mapping[str, object]) -> tuple[Preset, ...]:
        """The named positions of a game with one player or with chance."""
        if "game" not in self.parameters or "game" not in given:
            return ()
        rules = self.rules_of(given["game"])
        return rules.presets if first_state(rules).is_planning else ()

    def rules_of(self, game: object) -> Game:
        return find_game(str(self.parameters["game"].kind.read("game", game)))

    def outdated(self, old: Texts, new: Texts) -> list[str]:
        return [name for name, owner in self.belong_to.items() if owner(old) != owner(new)]

    def edited(self, texts: Texts, name: str, text: str) -> dict[str, str]:
        """With one value changed, and without those that belonged to the old one."""
        old = texts_of(self.parameters_for(texts), texts)
        new = old | {name: text}
        if name == "game":
            options = self.parameters_for(old).keys() - self.parameters.keys()
            new = {n: t for n, t in new.items() if n not in (*options, "position", "discount")}
            new = texts_of(self.parameters_for(new), new)
        elif name == "preset":
            new = old | preset_texts(self.presets_for(old)[int(text)], old)
        elif name not in (*self.parameters, "komi"):  # an option of the game, which makes its board
            new["position"] = ""
        return new | dict.fromkeys(self.outdated(old, new), "")

    def parameters_of(self, game: object) -> dict[str, Option]:
        """The parameters and the game's options. A game that is named starts from its beginning."""
        parameters = dict(self.parameters)
        if "game" not in parameters:
            return parameters
        if game is not None:
            parameters["position"] = POSITION
        rules = self.rules_of(parameters["game"].default if game is None else game)
        if not first_state(rules).has_one_player:
            parameters.pop("discount", None)
        usual = self.game_options if game is None else {}
        return parameters | {
            name: option._replace(default=usual.get(name, option.default))
            for name, option in rules.options.items()
        }


@dataclass(frozen=True)
class Lab:
    id: str
    title: str
    experiments: Mapping[str, Experiment]  # by the value of `question`; the first is the default

    def question(self, given: Mapping[str, object]) -> str:
        ids = tuple(self.experiments)
        return Choice(ids).read("question", given.get("question", ids[0]))

    def read(self, given: Mapping[str, object]) -> "Study":
        """Check values from a link, a form or a command, and fill in the defaults."""
        question = self.question(given)
        parameters = self.experiments[question].parameters_for(given)
        for name in given:
            if name != "question" and name not in parameters:
                raise InputError(
                    f"This experiment has no parameter {quote(name)}. It has {listing(parameters)}."
                )
        values = {
            name: option.kind.read(name, given.get(name, option.default))
            for name, option in parameters.items()
        }
        return Study(self, question, values, tuple(files.named_in(repr(values))))


@dataclass(frozen=True)
class Study:
    """An experiment with its values."""

    lab: Lab
    question: str
    values: Values
    plug_ins: tuple[files.PlugInFile, ...] = ()  # those that the values name, as they are now

    @property
    def experiment(self) -> Experiment:
        return self.lab.experiments[self.question]

    def texts(self) -> dict[str, str]:
        """Every value as `Lab.read` takes it: defaults too, so that a link outlives them."""
        return {"question": self.question} | {n: write(v) for n, v in self.values.items()}

    def key(self) -> tuple[object, ...]:
        return self.lab.id, *self.texts().items(), *(file.version for file in self.plug_ins)

    def tasks(self) -> list[Task]:
        tasks = self.experiment.tasks(self.values)
        return [partial(with_files, self.plug_ins, t) for t in tasks] if self.plug_ins else tasks

    def report(self, results: list[Any]) -> Report | None:
        return self.experiment.report(self.values, results) if results else None

    def run(self) -> Report:
        """Do every task here and now."""
        outcomes = (task() for task in self.tasks())
        report = self.report(
            [r for o in outcomes for r in (o if isinstance(o, Generator) else [o])]
        )
        assert report
        return report

    def json(self, report: Report) -> dict[str, Any]:
        return {
            **report.extras,
            "version": VERSION,
            "experiment": self.lab.id,
            "question": self.question,
            "parameters": dict(self.values),
            "answer": report.answer,
            "rows": report.table(),
        }


def with_files(plug_ins: Iterable[files.PlugInFile], task: Task) -> object:
    """A worker process knows only the plug-ins that its task brings."""
    files.install(plug_ins)
    return task()


@dataclass(frozen=True)
class Many:
    """A list of values of one kind, such as `0.2 0.5 0.7`."""

    each: Kind
    least: int
    most: int

    def read(self, name: str, value: object) -> tuple[object, ...]:
        items = list_items(write(value))
        if not self.least <= len(items) <= self.most:
            raise refusal(name, value, f"a list of {self.least} to {self.most} values")
        return tuple(self.each.read(f"Each of {name}", item) for item in items)


def texts_of(parameters: Mapping[str, Option], given: Mapping[str, object]) -> dict[str, str]:
    defaults = {name: option.default for name, option in parameters.items()}
    return {name: write(value) for name, value in {**defaults, **given}.items()}


def position_of(texts: Texts) -> object:
    """All that fixes the position, for `Experiment.belong_to`."""
    game = GAME.kind.read("game", texts["game"])
    return game, texts["position"].split(), options_of({**texts, "game": game}), discount_of(texts)


def first_state(rules: Game) -> State:
    return rules.start(**rules.read_options({}))


def preset_texts(preset: Preset, given: Mapping[str, object]) -> dict[str, str]:
    """What a named position of the given game says of the problem, and not of the search."""
    rules = find_game(str(given["game"]))
    discount = {"discount": DISCOUNT} if first_state(rules).has_one_player else {}
    parameters = {
        "position": POSITION._replace(default=preset.position),
        **discount,
        **rules.options,
    }
    return texts_of(parameters, {n: v for n, v in preset.values.items() if n in parameters})


def discount_of(values: Values) -> dict[str, object]:
    """As a setting. Only a problem for one player has it."""
    return {"discount": values["discount"]} if "discount" in values else {}


def options_of(values: Values) -> dict[str, object]:
    return {name: values[name] for name in find_game(values["game"]).options}


def start_of(values: Values) -> State:
    state = position(values["game"], values["position"], **options_of(values))
    if not state.moves():
        raise InputError("The game is over in this position: there is nothing to search.")
    if state.is_chance():
        outcomes = listing(map(state.name, state.moves()))
        raise InputError(f"Chance moves next in this position: add one of {outcomes}.")
    return state


def ladder(most: int, least: int = 1) -> list[int]:
    """Round budgets that lie about evenly on a logarithmic axis, up to `most` itself."""
    rungs = (step * 10**power for power in range(len(str(most))) for step in (1, 2, 3, 5, 7))
    return [*(rung for rung in rungs if least <= rung < most), most]


def lasting(rows: list[Row], holds: Callable[[Row], bool]) -> Row | None:
    """The row from which something holds to the end, if any."""
    tail = list(takewhile(holds, reversed(rows)))
    return tail[-1] if tail else None

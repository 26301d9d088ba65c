"""What a link searches: the parameters that fix a trace, and no others."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar, Self
from urllib.parse import urlencode

from games.catalogue import find_game
from games.custom.outline.counts import LikelyPrior
from games.custom.outline.states import MinimaxTree
from games.game import Line
from games.support.validation import Choice, Kind, Several, Whole, listing, refusal, write
from mcts.minimax import MinimaxSettings
from mcts.negamax import ORDER
from mcts.plugins import files
from mcts.plugins.formula import FORMULA_RULE
from mcts.runner.combinations import can_use
from mcts.runner.limits import PYTHON
from mcts.selection import RULES
from mcts.settings import (
    ALGORITHMS,
    MINIMAX,
    SETTINGS,
    Settings,
    declarations,
    declare,
    read_settings,
    write_settings,
)

NETWORKS = {"none": "None", "shipped": "Ready-trained", "file": None}  # the file of --network
TRAINED_TITLE = "Trained in class"
TRAINED = re.compile("trained-[0-9a-f]{16}")  # in the app; the rest is its file's checksum
OF_REUSE = ("reuse", "reuse_iterations")


class NetworkName(Choice):
    def read(self, name: str, value: object) -> str:
        text = str(value).strip().lower()
        if text not in self.ids and not TRAINED.fullmatch(text):
            allowed = f"one of {listing(self.ids)}, or a name from the AlphaZero page"
            raise refusal(name, value, allowed)
        return text


@dataclass(frozen=True)
class SearchSpec:
    game: str = "tic-tac-toe"
    position: str = ""
    options: Mapping[str, object] = field(default_factory=dict)
    settings: Settings = field(default_factory=Settings)
    algorithm: str = declare("mcts", Choice(ALGORITHMS))
    depth_limit: int = declare(
        0,
        Whole(0, 1000),
        "Depth limit",
        hint="0 searches to the end of the game.",
        algorithms=MINIMAX,
    )
    order: str = declare("given", ORDER, "Move order", algorithms=MINIMAX)
    network: str = declare("none", NetworkName.titled(NETWORKS), "Neural network")
    # The tree carries on from the searches that were made after this many moves.
    reuse: tuple[int, ...] = declare((), Several(Whole(0, 10_000), 1000))
    # The budget of each of them, unless they all had this search's
    reuse_iterations: tuple[int, ...] = declare((), Several(Whole(0, PYTHON.iterations), 1000))

    OF_THE_POSITION: ClassVar[tuple[str, ...]] = ("changes", "force", "script", *OF_REUSE)

    @classmethod
    def read(cls, params: Mapping[str, object]) -> Self:
        """Check every parameter, and put each into its usual spelling."""
        return cls.with_fields(dict(params))

    @classmethod
    def with_fields(cls, params: dict[str, object], **more: Any) -> Self:
        game = find_game(str(params.pop("game", cls.game)))
        options = game.read_options(take(params, {n: o.kind for n, o in game.options.items()}))
        position = str(params.pop("position", ""))
        try:
            line = game.line(position, options)
        except LikelyPrior:
            if str(params.get("selection")).strip().lower() != "puct":
                raise
            line = game.line(f"{position.rstrip()}\np: prior", options)
        extras = {"algorithm": usual_algorithm(line), **take(params, EXTRAS)}
        settings = read_settings({**game.settings, **params})
        spec = cls(game.id, line.text(), options, settings, **extras, **more)
        vars(spec)["line"] = line
        return spec

    @cached_property
    def line(self) -> Line:
        return find_game(self.game).line(self.position, self.options)

    @property
    def minimax(self) -> MinimaxSettings | None:
        """None for a Monte Carlo search."""
        if self.algorithm not in MINIMAX:
            return None
        return MinimaxSettings(self.algorithm == "alpha-beta", self.depth_limit or None, self.order)

    def search_params(self) -> dict[str, str]:
        """The parameters that differ from their defaults."""
        defaults = {n: getattr(SearchSpec, n) for n in EXTRAS}
        if self.game == "tree":  # other games need not be played through for this
            defaults["algorithm"] = usual_algorithm(self.line)
        if not self.settings.seconds and set(self.reuse_iterations) == {self.settings.iterations}:
            defaults["reuse_iterations"] = self.reuse_iterations
        values = {
            "game": self.game,
            **self.options,
            **({"position": self.position} if self.position else {}),
            **write_settings(self.settings),
            **{name: self.text(name) for name in find_game(self.game).settings},
            **{n: getattr(self, n) for n in EXTRAS if getattr(self, n) != defaults[n]},
        }
        return {name: write(value) for name, value in values.items()}

    def search_key(self) -> str:
        """Equal for the same search, however it is shown."""
        return urlencode(sorted(self.search_params().items())) + self.code_version()

    def code_version(self) -> str:
        """The same link is another search once a plug-in's file has been saved."""
        return "".join(f"#{plug_in.version}" for plug_in in self.settings.plug_ins)

    @property
    def is_outdated(self) -> bool:
        return any(map(files.is_outdated, self.settings.plug_ins))

    def up_to_date(self) -> Self:
        """With the latest code of its plug-ins."""
        return self.changed() if self.is_outdated else self

    def params(self) -> dict[str, str]:
        """What `read` turns back into this."""
        return self.search_params()

    def changed(self, **values: object) -> Self:
        """With other values for some parameters. None restores a default."""
        params = {**self.params(), **values}
        return self.read({name: value for name, value in params.items() if value is not None})

    def moved_to(self, position: str) -> Self:
        """At another position, without what made sense only at this one."""
        moved = self.changed(position=position, **dict.fromkeys(self.OF_THE_POSITION))
        if self.game == "tree" and usual_algorithm(moved.line) != usual_algorithm(self.line):
            return moved.changed(algorithm=None, iterations=None)  # leaves are not iterations
        return moved

    def before(self, moves: int) -> Self:
        """The search that was made earlier in the same game, after that many moves."""
        reuse = tuple(count for count in self.reuse if count < moves)
        earlier, budgets = self.moved_to(self.line.text(moves)), self.reuse_iterations
        if budgets:
            earlier = earlier.changed(iterations=budgets[len(reuse)], seconds=None)
        return replace(earlier, reuse=reuse, reuse_iterations=budgets[: len(reuse)])

    def line_options(self) -> dict[str, object]:
        return find_game(self.game).read_options(self.options)

    def text(self, name: str) -> str:
        """A setting as a link spells it, whether or not it has its default."""
        if name == "changes":
            return self.search_params().get(name, "")
        return write(getattr(self.settings if name in SETTINGS else self, name))

    def heeds(self, name: str) -> bool:
        """Whether a setting makes a difference to this kind of search."""
        if name in ("depth_limit", "truth") and isinstance(self.line.state, MinimaxTree):
            return False
        setting = (SETTINGS | declarations(self))[name]
        if name == "c" and self.settings.formula and not self.settings.formula.takes_c:
            return False
        every_rule = (*RULES.values(), FORMULA_RULE)
        rules = [rule for rule in every_rule if name in rule.settings] or every_rule
        lacks = setting.needs and self.text(setting.needs) in ("false", "none")
        fits = self.algorithm in setting.algorithms and self.settings.rule in rules
        return fits and not lacks and can_use(self.line.state, name)


EXTRAS = {name: setting.kind for name, setting in declarations(SearchSpec).items()}


def usual_algorithm(line: Line) -> str:
    """The one that a link need not name."""
    return "alpha-beta" if isinstance(line.state, MinimaxTree) else SearchSpec.algorithm


def take(params: dict[str, object], kinds: Mapping[str, Kind]) -> dict[str, Any]:
    """Remove the parameters of these kinds, and return their values."""
    return {
        name: kind.read(name, params.pop(name)) for name, kind in kinds.items() if name in params
    }

"""A link: everything that fixes a search and the moment shown, as query parameters."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Any, Self
from urllib.parse import parse_qsl, urlencode, urlsplit

from games.catalogue import find_game
from games.game import Line
from games.support.validation import Choice, InputError, Kind, Several, Switch, Whole, words, write
from mcts.runner import limits
from mcts.settings import CHANGEABLE, Settings, read_settings, write_settings
from mcts.trace.events import PHASES

PANELS = ("sentence", "board", "code", "why", "controls")


class Panels:
    def read(self, name: str, value: object) -> str:
        return " ".join(Choice(PANELS).read(name, word) for word in words(str(value)))


# What the player shows of a search. None of it changes the search.
VIEW: dict[str, Kind] = {
    "at": Whole(1, limits.PYTHON.iterations),
    "phase": Choice(PHASES),
    "beat": Whole(1, 1_000_000),
    "view": Choice(("auto", "path", "tree", "proof")),
    "step": Choice(("beat", "phase", "iteration")),
    "keep": Switch(),
    "infinity": Switch(),
    "hide": Panels(),
}
EXTRAS: dict[str, Kind] = {
    "algorithm": Choice(("mcts", "minimax", "alpha-beta")),
    "depth_limit": Whole(0, 1000),
    "order": Choice(("given", "best", "worst", "random")),
    "network": Choice(("none", "shipped", "file")),
    "reuse": Several(Whole(0, 10_000), 1000),
    "truth": Switch(),
}
VERSUS = "b."  # prefixes the settings in which a second search differs
NOT_OURS = ("embed", "utm_", "fbclid", "gclid")  # added by Streamlit and by sites that share links


@dataclass(frozen=True)
class Link:
    game: str = "tic-tac-toe"
    position: str = ""
    options: Mapping[str, object] = field(default_factory=dict)
    settings: Settings = field(default_factory=Settings)
    algorithm: str = "mcts"
    depth_limit: int = 0  # of minimax; 0 searches to the end of the game
    order: str = "given"  # of minimax's moves
    network: str = "none"  # "shipped", or the "file" named on the command line
    reuse: tuple[int, ...] = ()  # the tree carries on from searches after this many moves
    truth: bool = False
    versus: Mapping[str, str] = field(default_factory=dict)
    view: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def read(cls, params: Mapping[str, object]) -> Self:
        """Check every parameter, and put each into its usual spelling."""
        rest = {name: value for name, value in params.items() if not name.startswith(NOT_OURS)}

        def take(kinds: Mapping[str, Kind]) -> dict[str, Any]:
            return {n: kind.read(n, rest.pop(n)) for n, kind in kinds.items() if n in rest}

        game = find_game(str(rest.pop("game", cls.game)))
        options = game.read_options(take({n: o.kind for n, o in game.options.items()}))
        line = game.line(str(rest.pop("position", "")), options)
        versus = {n[len(VERSUS) :]: write(rest.pop(n)) for n in list(rest) if n.startswith(VERSUS)}
        view, extras = take(VIEW), take(EXTRAS)
        if "iterations" not in rest and view.get("at", 0) > Settings.iterations:
            rest["iterations"] = view["at"]
        settings = read_settings(rest)
        texts = {name: write(value) for name, value in view.items()}
        link = cls(game.id, line.text(), options, settings, versus=versus, view=texts, **extras)
        vars(link)["line"] = line
        budget = max(side.settings.iterations for side in link.sides())
        if settings.seconds is None:
            Whole(1, max(budget, 1)).read("at", view.get("at", 1))
        return link

    @classmethod
    def from_url(cls, url: str) -> Self:
        query = urlsplit(url).query if "?" in url else url
        return cls.read(dict(parse_qsl(query, keep_blank_values=True)))

    @cached_property
    def line(self) -> Line:
        return find_game(self.game).line(self.position, self.options)

    def params(self, *, view: bool = True) -> dict[str, str]:
        """The parameters that differ from their defaults."""
        extras = {n: getattr(self, n) for n in EXTRAS if getattr(self, n) != getattr(Link, n)}
        values = {
            "game": self.game,
            **self.options,
            **({"position": self.position} if self.position else {}),
            **write_settings(self.settings),
            **extras,
            **{VERSUS + name: value for name, value in self.versus.items()},
            **(self.view if view else {}),
        }
        return {name: write(value) for name, value in values.items()}

    def url(self) -> str:
        """Relative to any page of the app."""
        return f"./{'compare' if self.versus else ''}?{urlencode(self.params())}"

    def key(self) -> str:
        """Equal for links to the same search."""
        return urlencode(sorted(self.params(view=False).items()))

    def changed(self, **values: object) -> Self:
        """This link with other values for some parameters. None restores a default."""
        params = {**self.params(), **values}
        return self.read({name: value for name, value in params.items() if value is not None})

    def tuned(self, name: str, value: object) -> Self:
        """With one setting changed: from the cursor on if `keep` is set, else from the start."""
        at, settings = int(self.view.get("at", 1)), self.settings
        if name in CHANGEABLE and self.view.get("keep") == "true" and at > 1:
            return replace(self, settings=settings.changed_at(at, **{name: value}))
        values: dict[str, Any] = {name: value}
        others = tuple(change for change in settings.changes if change.name != name)
        return replace(self, settings=replace(settings, changes=others, **values))

    def moved_to(self, position: str) -> Self:
        """At another position, without what made sense only at this one."""
        stale = ("at", "phase", "beat", "changes", "force", "script", "reuse")
        return self.changed(position=position, **dict.fromkeys(stale))

    def before(self, moves: int) -> Self:
        """The search that was made earlier in the same game, after that many moves."""
        reuse = tuple(count for count in self.reuse if count < moves)
        return replace(self.moved_to(self.line.text(moves)), reuse=reuse, view={})

    def with_search_of(self, other: Self) -> Self:
        """Another search, from its start, shown the way this one is."""
        look = {name: self.view[name] for name in ("step", "hide") if name in self.view}
        return replace(other, view=look, truth=self.truth, versus=self.versus)

    def line_options(self) -> dict[str, object]:
        return find_game(self.game).read_options(self.options)

    def text(self, name: str) -> str:
        """A setting as a link spells it, whether or not it has its default."""
        if name == "changes":
            return self.params().get(name, "")
        return write(getattr(self if name in EXTRAS else self.settings, name))

    def sides(self) -> list[Self]:
        """The one search that the link shows, or the two that it compares."""
        first = replace(self, versus={}, view={})
        vars(first)["line"] = self.line
        if not self.versus:
            return [first]
        for name in self.versus:
            if name in ("game", "position", *self.options, *VIEW) or name.startswith(VERSUS):
                raise InputError(f"Compared searches share their {name}: only settings can differ.")
        return [first, first.changed(**self.versus)]


@cache
def preset_link(game: str, index: int) -> Link:
    """One of a game's named positions, or its start if it has none."""
    presets = find_game(game).presets
    values = {"position": presets[index].position, **presets[index].values} if presets else {}
    return Link.read({"game": game, **values})

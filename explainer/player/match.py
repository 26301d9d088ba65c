"""A game against the search. All of it is in the page's link, so a reload loses nothing."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Any, Self
from urllib.parse import parse_qsl, urlencode

from explainer.link import Link
from explainer.link.search_spec import take
from explainer.link.view import VIEW
from games.state import UNDECIDED, move_buffer
from games.support.dice import seed_for, seeded
from games.support.validation import Choice, OrNone, Several, Switch, Whole, write

SIDES = ("first", "second", "neither")
OWN: dict[str, Any] = {
    "you": Choice(SIDES),
    "keep_tree": Switch(),
    "searched": Several(Whole(0, 10_000), 10_000),
    "open": Whole(0, 10_000),
}
MEAN = OrNone(Whole(0, 100))
EARLIER = "settings."  # prefixes a search that had other settings than the match has now
SEEDS = 2**64

Params = Mapping[str, str]


@dataclass(frozen=True)
class Match:
    link: Link  # the position now, and the settings of the searches to come
    you: str = "first"
    keep_tree: bool = False
    # After how many moves the search chose the next one, and with which settings
    searched: Mapping[int, Params] = field(default_factory=dict)
    means: tuple[int | None, ...] = ()  # in percent, of the first so many of those searches
    open: int | None = None  # after how many moves stands the search that is being looked into
    view: Params = field(default_factory=dict)  # of that search

    @classmethod
    def read(cls, params: Mapping[str, object]) -> Self:
        rest = dict(params)
        own, view = take(rest, OWN), {name: write(v) for name, v in take(rest, VIEW).items()}
        counts = sorted(set(own.pop("searched", ())))
        earlier = {count: str(rest.pop(f"{EARLIER}{count}", "")) for count in counts}
        texts = str(rest.pop("means")).split(",") if "means" in rest else []
        means: Any = tuple(MEAN.read("Each of means", text) for text in texts[: len(counts)])
        link = Link.read(rest)
        for count in counts:
            Whole(0, len(link.line.names) - 1).read("Each of searched", count)
        Whole(0, len(link.line.names)).read("open", own.get("open", 0))
        match = cls(with_outcomes(link), means=means, view=view, **own)
        now = match.settings_of(link)
        return replace(match, searched={n: dict(parse_qsl(earlier[n])) or now for n in counts})

    def params(self) -> dict[str, str]:
        now = self.settings_of(self.link)
        own = {
            "you": self.you,
            "keep_tree": self.keep_tree,
            "searched": tuple(self.searched),
            "means": ",".join(map(write, self.means)),
            **{
                f"{EARLIER}{n}": urlencode(then) for n, then in self.searched.items() if then != now
            },
        }
        opened = {} if self.open is None else {"open": str(self.open), **self.view}
        return self.link.params(view=False) | {n: write(v) for n, v in own.items() if v} | opened

    def settings_of(self, link: Link) -> Params:
        """What repeats a search of this match, once its position is known."""
        others = ("game", "position", *link.options, *link.OF_THE_POSITION)
        settings = {name: v for name, v in link.search_params().items() if name not in others}
        reuse = {"keep_tree": "true"} if self.keep_tree else {}
        return {"iterations": link.text("iterations"), **settings, **reuse}

    @property
    def moves(self) -> int:
        return len(self.link.line.names)

    @property
    def search_to_move(self) -> bool:
        state = self.link.line.state
        return state.winner() == UNDECIDED and SIDES[state.player] != self.you

    @property
    def why_unplayable(self) -> str:
        if not self.link.line.state.has_rollouts:
            return "A typed tree is not a game that can be played."
        if self.link.line.state.has_one_player:
            return "This problem has one player, so there is nobody to play against."
        return ""

    def search_after(self, moves: int) -> Link:
        """The search that chose the next move, or that would choose it."""
        link = self.link
        settings = dict(self.searched.get(moves) or self.settings_of(link))
        if "keep_tree" in settings:
            settings |= self.reused(moves, settings)
            del settings["keep_tree"]
        place = {"game": link.game, **link.options, "position": link.line.text(moves)}
        return Link.read({**settings, **place, "truth": link.truth})

    def reused(self, moves: int, settings: Params) -> dict[str, str]:
        """A tree is handed on for as long as nothing but the budget changes."""
        alike = without_budget(settings)
        before = reversed([count for count in self.searched if count < moves])
        reuse = sorted(takewhile(lambda n: without_budget(self.searched[n]) == alike, before))
        budgets = tuple(self.searched[count].get("iterations") for count in reuse)
        return {"reuse": write(tuple(reuse)), "reuse_iterations": write(budgets)} if reuse else {}

    def search_in_view(self) -> Link:
        """The one that is open, or under way, or the latest. Before any, one in your place."""
        if self.open is not None:
            return replace(self.search_after(self.open), view=self.view)
        latest = max(self.searched, default=self.moves)
        return self.search_after(self.moves if self.search_to_move else latest)

    def has_search(self, link: Link) -> bool:
        """Whether a search is the match's own, and not one that somebody has altered."""
        own, other = self.search_after(len(link.line.names)).search_params(), link.search_params()
        return without_budget(own) == without_budget(other) if "seconds" in own else own == other

    def with_link(self, link: Link) -> Self:
        """A new position or new settings. The moves that stay keep their searches."""
        link = with_outcomes(link)
        old, new = self.link.line, link.line
        pairs = zip(old.names, new.names, strict=False) if start(link) == start(self.link) else ()
        shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        searched = {count: then for count, then in self.searched.items() if count < shared}
        stays = link.position == self.link.position and start(link) == start(self.link)
        kept = replace(self, link=link, searched=searched, means=self.means[: len(searched)])
        return kept if stays else replace(kept, open=None)

    def after_change(self, name: str, value: object) -> Self:
        """What the person does to the game. A move counts only on their own turn."""
        Choice(("play", "undo", "clear", "you", "keep_tree")).read("A change", name)
        if name == "play":
            return self if self.search_to_move else self.with_link(after(self.link, str(value)))
        if name == "undo":
            return self.taken_back()
        if name == "clear":  # on the next seed, or the search would repeat its last game
            seed = (self.link.settings.seed + 1) % SEEDS
            return self.with_link(self.link.moved_to("").changed(seed=seed))
        return replace(self, **{name: OWN[name].read(name, value)})

    def after_reply(self, search: Link, move: str) -> Self:
        """`search` is the one that chose the move, as it ran: without a clock."""
        searched = {**self.searched, self.moves: self.settings_of(search)}
        return replace(self, link=with_outcomes(after(self.link, move)), searched=searched)

    def taken_back(self) -> Self:
        """Back to your last turn, or by one move when you only watch."""
        line = self.link.line
        yours = [
            i
            for i, state in enumerate(line.states[:-1])
            if self.you in ("neither", SIDES[state.player]) and not state.is_chance()
        ]
        return self.with_link(self.link.moved_to(line.text(max(yours, default=0))))


def without_budget(settings: Params) -> Params:
    return {name: v for name, v in settings.items() if name not in ("iterations", "seconds")}


def start(link: Link) -> object:
    return link.game, link.line_options(), link.line.setup


def after(link: Link, move: str) -> Link:
    return link.moved_to(f"{link.position} {move}")


def with_outcomes(link: Link) -> Link:
    """Dice are rolled for both sides. The seed fixes them, so taking a roll back gains nothing."""
    while (state := link.line.state).is_chance():
        dice = seeded(seed_for(link.settings.seed, len(link.line.names)))
        link = after(link, state.name(state.random_outcome(dice, move_buffer())))
    return link

"""A game against the search. All of it is in the page's link, so a reload loses nothing."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from explainer.link import Link
from explainer.player.pieces import Progress
from games.state import UNDECIDED, move_buffer
from games.support.dice import seed_for, seeded
from games.support.validation import Choice, InputError, Several, Switch, Whole, write

SIDES = ("first", "second", "neither")
SEARCHED = Several(Whole(0, 10_000), 10_000)
SEEDS = 2**64


@dataclass(frozen=True)
class Match:
    link: Link
    you: str = "first"
    keep_tree: bool = False
    searched: tuple[int, ...] = ()  # after how many moves the search chose the next one

    @classmethod
    def read(cls, params: Mapping[str, object]) -> Self:
        rest = dict(params)
        you = Choice(SIDES).read("you", rest.pop("you", "first"))
        keep_tree = Switch().read("keep_tree", rest.pop("keep_tree", False))
        searched = SEARCHED.read("searched", rest.pop("searched")) if "searched" in rest else ()
        link = Link.read(rest)
        for count in searched:
            Whole(0, len(link.line.names) - 1).read("Each of searched", count)
        return cls(with_outcomes(link), you, keep_tree, tuple(sorted(set(searched))))

    def params(self) -> dict[str, str]:
        own = {"you": self.you, "keep_tree": self.keep_tree, "searched": self.searched}
        return self.link.params(view=False) | {n: write(value) for n, value in own.items() if value}

    def with_link(self, link: Link) -> Self:
        """A new position or new settings. Earlier moves then no longer count as searched."""
        return replace(self, link=with_outcomes(link), searched=())

    @property
    def search_to_move(self) -> bool:
        state = self.link.line.state
        return state.winner() == UNDECIDED and SIDES[state.player] != self.you

    @property
    def turn(self) -> str:
        """Names the position. Each move adds to the text."""
        link = self.link
        return " ".join([link.game, *map(write, link.options.values()), link.position]).rstrip()

    def next_search(self) -> Link:
        moves = len(self.link.line.names)
        return replace(self.link, reuse=self.searched if self.keep_tree else ()).before(moves)

    def url_at(self, moves: int) -> str:
        """Opens that search at its very end. Built without replaying the game."""
        reuse = tuple(count for count in self.searched if self.keep_tree and count < moves)
        last = str(max(self.link.settings.iterations, 1))
        view = {"at": last, "phase": "backpropagation", "beat": "999"}
        return replace(self.link, position=self.link.line.text(moves), reuse=reuse, view=view).url()

    def after_click(self, action: object, move: object, turn: object) -> Self:
        """A move counts only in the position that it was meant for."""
        if action == "new-game":  # on the next seed, or the search would repeat its last game
            seed = (self.link.settings.seed + 1) % SEEDS
            return self.with_link(self.link.moved_to("").changed(seed=seed))
        if action == "take-back":
            return self.taken_back()
        if turn != self.turn or self.search_to_move:
            return self
        return replace(self, link=with_outcomes(after(self.link, str(move))))

    def after_search(self, progress: Progress) -> Self:
        """With the move that `next_search` found, once that is over."""
        link, trace = self.link, progress.trace
        if progress.stopped_by and link.settings.seconds is None:
            raise InputError(str(progress.stopped_by))
        if not progress.over:
            return self
        if (move := trace.summary()["best_move"]) is None:
            raise InputError(
                f"The search had no answer after {trace.iterations:,} leaves. "
                "Raise the iterations or set a depth limit."
            )
        if link.settings.seconds is not None:  # so that each move can be opened as it was
            link = link.changed(seconds=None, iterations=trace.iterations)
        searched = (*self.searched, len(link.line.names))
        return replace(self, link=with_outcomes(after(link, move)), searched=searched)

    def taken_back(self) -> Self:
        """Back to your last turn, or by one move when you only watch."""
        line = self.link.line
        yours = [
            i
            for i, state in enumerate(line.states[:-1])
            if self.you in ("neither", SIDES[state.player]) and not state.is_chance()
        ]
        moves = max(yours, default=0)
        searched = tuple(count for count in self.searched if count < moves)
        return replace(self, link=self.link.moved_to(line.text(moves)), searched=searched)


def after(link: Link, move: str) -> Link:
    return link.moved_to(f"{link.position} {move}")


def with_outcomes(link: Link) -> Link:
    """Dice are rolled for both sides. The seed fixes them, so taking a roll back gains nothing."""
    while (state := link.line.state).is_chance():
        dice = seeded(seed_for(link.settings.seed, len(link.line.names)))
        link = after(link, state.name(state.random_outcome(dice, move_buffer())))
    return link

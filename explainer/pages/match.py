"""A game against the search. All of it is in the page's link, so a reload loses nothing."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Self

from explainer.compute.cache import cached_trace
from explainer.link import Link
from games.state import UNDECIDED
from games.support.validation import Choice, InputError, Several, Switch, Whole, write

SIDES = ("first", "second", "neither")
SEARCHED = Several(Whole(0, 10_000), 10_000)


@dataclass
class Match:
    link: Link
    you: str = "first"
    keep_tree: bool = False
    searched: tuple[int, ...] = ()  # after how many moves the search chose the next one
    error: str = ""

    @classmethod
    def read(cls, params: Mapping[str, str]) -> Self:
        rest = dict(params)
        you = Choice(SIDES).read("you", rest.pop("you", "first"))
        keep_tree = Switch().read("keep_tree", rest.pop("keep_tree", False))
        searched = SEARCHED.read("searched", rest.pop("searched")) if "searched" in rest else ()
        link = Link.read(rest)
        for count in searched:
            Whole(0, len(link.line.names) - 1).read("Each of searched", count)
        return cls(link, you, keep_tree, tuple(sorted(set(searched))))

    def params(self) -> dict[str, str]:
        own = {"you": self.you, "keep_tree": self.keep_tree, "searched": self.searched}
        return self.link.params(view=False) | {n: write(value) for n, value in own.items() if value}

    def push(self, make: Callable[[], Link], *, jump: bool = False) -> None:
        """Take a new position or new settings. Earlier moves then no longer count as searched."""
        try:
            self.link, self.searched, self.error = make(), (), ""
        except InputError as error:
            self.error = str(error)

    @property
    def search_to_move(self) -> bool:
        state = self.link.line.state
        return state.winner() == UNDECIDED and SIDES[state.player] != self.you

    def search_at(self, moves: int) -> Link:
        """The search for the move after that many moves."""
        return replace(self.link, reuse=self.searched if self.keep_tree else ()).before(moves)

    def url_at(self, moves: int) -> str:
        """Opens that search at its very end. Built without replaying the game."""
        reuse = tuple(count for count in self.searched if self.keep_tree and count < moves)
        last = str(max(self.link.settings.iterations, 1))
        view = {"at": last, "phase": "backpropagation", "beat": "999"}
        return replace(self.link, position=self.link.line.text(moves), reuse=reuse, view=view).url()

    def play(self, move: str) -> None:
        self.link, self.error = self.link.moved_to(f"{self.link.position} {move}"), ""

    def reply(self, check_wanted: Callable[[], None]) -> None:
        moves = len(self.link.line.names)
        trace = cached_trace(self.search_at(moves), check_wanted)
        if (move := trace.summary()["best_move"]) is None:
            raise InputError(
                f"The search had no answer after {trace.iterations:,} leaves. "
                "Raise the iterations or set a depth limit."
            )
        if self.link.settings.seconds is not None:  # so that each move can be opened as it was
            self.link = self.link.changed(seconds=None, iterations=trace.iterations)
        self.play(move)
        self.searched += (moves,)

    def take_back(self) -> None:
        """Back to your last turn, or by one move when you only watch."""
        line = self.link.line
        yours = [
            i for i, s in enumerate(line.states[:-1]) if self.you in ("neither", SIDES[s.player])
        ]
        self.rewind(max(yours, default=0))

    def rewind(self, moves: int) -> None:
        self.link, self.error = self.link.moved_to(self.link.line.text(moves)), ""
        self.searched = tuple(count for count in self.searched if count < moves)

"""A game against the search. All of it is in the page's link, so a reload loses nothing."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Self

from explainer.link import Link
from games.state import UNDECIDED, move_buffer
from games.support.dice import seed_for, seeded
from games.support.validation import Choice, InputError, Several, Switch, Whole, write
from mcts.trace.any_trace import AnyTrace

SIDES = ("first", "second", "neither")
SEARCHED = Several(Whole(0, 10_000), 10_000)
SEEDS = 2**64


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
        return cls(with_outcomes(link), you, keep_tree, tuple(sorted(set(searched))))

    def params(self) -> dict[str, str]:
        own = {"you": self.you, "keep_tree": self.keep_tree, "searched": self.searched}
        return self.link.params(view=False) | {n: write(value) for n, value in own.items() if value}

    def push(self, make: Callable[[], Link], *, jump: bool = False) -> None:
        """Take a new position or new settings. Earlier moves then no longer count as searched."""
        try:
            self.link, self.searched, self.error = with_outcomes(make()), (), ""
        except InputError as error:
            self.error = str(error)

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

    def click(self, action: str, move: str | None, turn: str | None) -> None:
        """Act on a click. A move counts only in the position that it was meant for."""
        try:
            if action == "new-game":
                self.new_game()
            elif action == "take-back":
                self.take_back()
            elif turn == self.turn and not self.search_to_move:
                self.play(str(move))
        except InputError as error:
            self.error = str(error)

    def play(self, move: str) -> None:
        self.link, self.error = with_outcomes(after(self.link, move)), ""

    def play_best(self, trace: AnyTrace) -> None:
        """Play the move that `next_search` found."""
        moves = len(self.link.line.names)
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
            i
            for i, state in enumerate(line.states[:-1])
            if self.you in ("neither", SIDES[state.player]) and not state.is_chance()
        ]
        moves = max(yours, default=0)
        self.link, self.error = self.link.moved_to(line.text(moves)), ""
        self.searched = tuple(count for count in self.searched if count < moves)

    def new_game(self) -> None:
        """From the empty board, and on the next seed, or the search would repeat its last game."""
        seed = (self.link.settings.seed + 1) % SEEDS
        self.push(lambda: self.link.moved_to("").changed(seed=seed))


def after(link: Link, move: str) -> Link:
    return link.moved_to(f"{link.position} {move}")


def with_outcomes(link: Link) -> Link:
    """Dice are rolled for both sides. The seed fixes them, so taking a roll back gains nothing."""
    while (state := link.line.state).is_chance():
        dice = seeded(seed_for(link.settings.seed, len(link.line.names)))
        link = after(link, state.name(state.random_outcome(dice, move_buffer())))
    return link

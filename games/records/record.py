"""One game of a file, as far as it can be read."""

from typing import NamedTuple

from games.catalogue import find_game
from games.game import Line
from games.support.validation import InputError, Whole

LONGEST_TITLE = 80


class Record(NamedTuple):
    title: str
    game: str
    options: dict[str, object] = {}
    position: str | None = None  # as `games.position` reads it; None if not even its start is known
    fault: str = ""  # why the position stops short of the game's end
    note: str = ""  # what was read otherwise than it is written

    def read(self) -> "Reading":
        """Check the moves against the rules. Only a chosen game is, so long files open quickly."""
        if self.position is None:
            raise InputError(self.fault)
        line, illegal = find_game(self.game).legal_part(self.position, self.options)
        return Reading(line, illegal or self.fault)


class Reading(NamedTuple):
    line: Line  # up to the fault
    fault: str

    @property
    def complaint(self) -> str:
        count = len(self.line.names)
        rest = f" The game can be opened up to move {count}." if self.fault and count else ""
        return self.fault + rest

    def after(self, moves: str | None) -> str:
        """The position after that many moves, or after all. A later fault does not matter."""
        count = len(self.line.names)
        if moves is None and self.fault:
            raise InputError(self.complaint)
        try:
            return self.line.text(None if moves is None else Whole(0, count).read("move", moves))
        except InputError as error:
            raise InputError(f"{error} {self.fault}".strip()) from None


def title(fallback: str, players: tuple[str, str], *details: str) -> str:
    """`players` are in the order of play."""
    names = [name.strip() or "?" for name in players]
    parts = [" – ".join(names) if names != ["?", "?"] else "", *details]
    known = [part.replace(".??", "") for part in parts if part.strip("?.*- ")]
    text = " ".join(", ".join(known).split())
    text = "".join(filter(str.isprintable, text)) or fallback
    return text if len(text) <= LONGEST_TITLE else text[: LONGEST_TITLE - 1] + "…"

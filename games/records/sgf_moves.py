"""The set-up and the moves of a game of Go or Hex in SGF."""

from string import ascii_lowercase

from games.go.notation import LETTERS
from games.records.sgf_syntax import Node, first
from games.support.validation import InputError, quote

COLOURS = {"B": "black", "W": "white"}
OTHER = {"black": "white", "white": "black"}
MOST_SET_UP = 1000  # points set or cleared in one game


class Reader:
    """Gathers the set-up stones, and then moves by each colour in turn."""

    def __init__(self, game: str, size: int, handicap: int) -> None:
        self.game, self.size, self.handicap = game, size, handicap
        self.stones: dict[str, str] = {}  # cell: colour
        self.first = "white" if handicap else "black"
        self.moves: list[str] = []
        self.number = 0  # of moves in the file so far
        self.set_up = 0

    @property
    def turn(self) -> str:
        return OTHER[self.first] if len(self.moves) % 2 else self.first

    def read_node(self, node: Node) -> None:
        for key, colour in (("AE", ""), ("AB", "black"), ("AW", "white")):
            for value in filter(None, node.get(key, ())):
                if self.moves:
                    raise InputError(f"Set-up stones cannot follow move {self.number}.")
                for cell in self.cells(value):
                    self.set_up += 1
                    if self.set_up > MOST_SET_UP:
                        raise InputError(f"A set-up can place at most {MOST_SET_UP:,} stones.")
                    if self.stones.get(cell, colour) == OTHER.get(colour):
                        raise InputError(f"The set-up has both colours on {cell}.")
                    self.stones[cell] = colour
        played = [(colour, value) for key, colour in COLOURS.items() for value in node.get(key, ())]
        if "PL" in node and not played:  # beside a move, programs mean before it or after it
            self.set_turn(first(node, "PL"))
        if len(played) > 1:
            raise InputError(f"Move {self.number + 1}: one node holds two moves. Is a ';' missing?")
        for colour, value in played:
            self.number += 1
            try:
                self.play(colour, value.lower() if self.game == "hex" else value)
            except InputError as error:
                raise InputError(f"Move {self.number}: {error}") from None

    def set_turn(self, value: str) -> None:
        colour = (COLOURS | {"1": "black", "2": "white"}).get(value.upper())
        if not colour:
            raise InputError(f"PL cannot be {quote(value)}: it must be B or W.")
        if not self.moves:
            self.first = colour
        elif colour != self.turn and self.moves[-2:] != ["pass", "pass"]:
            raise InputError(f"PL gives {colour.title()} a second turn after move {self.number}.")

    def play(self, colour: str, value: str) -> None:
        if value in ("resign", "forfeit") or (value == "swap-sides" and len(self.moves) == 1):
            return  # nothing changes on the board
        if self.moves[1:3] == ["swap-pieces"] and colour != self.turn:
            # MoHex and early HexGui say swap-pieces, but leave the stone and the turn as they are.
            self.moves.pop()
        move = self.move(value)
        if not self.moves:
            if colour == "black" and move != "pass" and len(self.stones) < self.handicap:
                self.stones[move] = colour  # some servers write a handicap as moves
                return
            self.first = colour
        if self.moves[-2:] == [
            "pass",
            "pass",
        ]:  # that ended the game, but either side may resume it
            if move == "pass":
                return
            if colour != self.turn:
                self.moves.pop()
        if colour != self.turn:
            raise InputError(f"{colour.title()} moves twice in a row.")
        self.moves.append(move)

    def move(self, value: str) -> str:
        if self.game == "go" and value in ("", "tt", "pass"):
            return "pass"
        if self.game == "hex" and value == "swap":
            raise InputError("'swap' is ambiguous: write swap-pieces or swap-sides.")
        if self.game == "hex" and value == "swap-pieces":
            return value
        return self.name(*self.place(value))

    def cells(self, value: str) -> list[str]:
        """One cell, or a rectangle such as aa:cc."""
        one, _, other = value.partition(":")
        (left, top), (right, bottom) = self.place(one), self.place(other or one)
        columns = range(min(left, right), max(left, right) + 1)
        rows = range(min(top, bottom), max(top, bottom) + 1)
        return [self.name(column, row) for row in rows for column in columns]

    def place(self, value: str) -> tuple[int, int]:
        """Column and row from the top left. Go writes `cb`; Hex writes `c2`, or the same."""
        letters = ascii_lowercase[: self.size]
        rows: dict[str, int] = {letter: row for row, letter in enumerate(letters)}
        if self.game == "hex":
            value, rows = value.lower(), rows | {str(row + 1): row for row in rows.values()}
        if value[1:] not in rows or value[0] not in letters:
            raise InputError(f"{quote(value)} is not on the {self.size}×{self.size} board.")
        return letters.index(value[0]), rows[value[1:]]

    def name(self, column: int, row: int) -> str:
        if self.game == "hex":
            return f"{ascii_lowercase[column]}{row + 1}"
        return f"{LETTERS[column]}{self.size - row}"

    def position(self) -> str:
        parts = [
            f"{colour}:{'+'.join(cells)}"
            for colour in OTHER
            if (cells := [cell for cell, stone in self.stones.items() if stone == colour])
        ]
        turn = ["turn:white"] if self.first == "white" else []
        return " ".join(parts + turn + self.moves)

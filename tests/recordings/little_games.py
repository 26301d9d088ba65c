"""Games as students write them. `score` is the first player's 1, ½ or 0, or None during play."""

import random
from typing import NamedTuple

from games import position
from games.state import UNDECIDED, result_of

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


class Rules:
    is_chance = False

    def moves(self):
        return [] if self.score is not None else self.open_moves()

    def name(self, move):
        return move


class TicTacToe(Rules):
    def __init__(self, cells="." * 9, style="number", score=None):
        self.cells, self.style, self.score = cells, style, score
        self.player = int(cells.count("X") > cells.count("O"))
        self.key = cells

    def open_moves(self):
        return [i for i in range(9) if self.cells[i] == "."]

    def play(self, move):
        mark = "XO"[self.player]
        cells = self.cells[:move] + mark + self.cells[move + 1 :]
        has_won = any(cells[a] == cells[b] == cells[c] == mark for a, b, c in LINES)
        score = 1 - self.player if has_won else None if "." in cells else 0.5
        after = TicTacToe(cells, self.style, score if self.score is None else self.score)
        after.player = 1 - self.player
        return after

    def name(self, move):
        row, column = divmod(move, 3)
        names = {"pair": (row, column), "text": f"{'abc'[column]}{row + 1}", "from 1": move + 1}
        return names.get(self.style, move)


class ConnectFour(Rules):
    def __init__(self, columns=("",) * 7, player=0, score=None):
        self.columns, self.player, self.score = columns, player, score
        self.key = columns

    def open_moves(self):
        return [i for i in range(7) if len(self.columns[i]) < 6]

    def play(self, move):
        mark, columns = "XO"[self.player], list(self.columns)
        row, score = len(columns[move]), self.score
        columns[move] += mark
        for across, up in ((1, 0), (0, 1), (1, 1), (1, -1)):
            length = 1
            for way in (1, -1):
                x, y = move + way * across, row + way * up
                while 0 <= x < 7 and 0 <= y < len(columns[x]) and columns[x][y] == mark:
                    length, x, y = length + 1, x + way * across, y + way * up
            if length >= 4 and score is None:
                score = 1 - self.player
        if score is None and all(len(column) >= 6 for column in columns):
            score = 0.5
        return ConnectFour(tuple(columns), 1 - self.player, score)


class Nim(Rules):
    """With `again`, whoever takes two stones moves once more."""

    def __init__(self, stones, player=0, again=False, score=None):
        self.stones, self.player, self.again, self.score = stones, player, again, score
        self.key = stones, player

    def open_moves(self):
        return list(range(1, min(self.stones, 3) + 1))

    def play(self, move):
        player = self.player if self.again and move == 2 else 1 - self.player
        score = 1 - self.player if self.stones <= move else None
        return Nim(self.stones - move, player, self.again, score)


class Walk(Rules):
    """One player collects a treasure of any size."""

    player = 0

    def __init__(self, path=()):
        self.key = self.path = path
        self.score = random.Random(str(path)).random() + path[0] / 4 if len(path) == 6 else None

    def open_moves(self):
        return [0, 1, 2]

    def play(self, move):
        return Walk((*self.path, move))


class Ours(Rules):
    """A built-in game. With `skips`, a forced pass is left out, so a player moves twice."""

    def __init__(self, state, skips=False, gained=0.0):
        if skips and [state.name(move) for move in state.moves()] == ["pass"]:
            state = state.play(state.moves()[0])
        self.state, self.skips, self.gained = state, skips, gained
        self.key, self.player, self.is_chance = state, state.player, state.is_chance()
        self.score = None
        if state.winner() != UNDECIDED:
            self.score = gained if state.has_one_player else result_of(state.winner())

    def open_moves(self):
        return self.state.moves()

    def play(self, move):
        return Ours(self.state.play(move), self.skips, self.gained + self.state.step_reward(move))

    def name(self, move):
        return self.state.name(move)


class Start(NamedTuple):
    state: Rules
    header: dict  # what the Recorder is told, if the game is named
    players: int = 2


def tic_tac_toe(dice):
    cells = dice.choice(["." * 9, "." * 9, "....X....", "X...O....", "X...O...X"])
    state = TicTacToe(cells, dice.choice(["number", "pair", "text", "from 1"]))
    return Start(state, {"game": "tic-tac-toe", "position": cells * (cells != "." * 9)})


def connect_four(dice):
    state, moves = ConnectFour(), dice.choice(["", "4", "4455", "41424", "443322"])
    for column in moves:
        state = state.play(int(column) - 1)
    return Start(state, {"game": "connect-four", "position": moves})


def nim(dice):
    stones = dice.choice([7, 10, 15])
    return Start(Nim(stones), {"game": "nim", "options": {"piles": [stones]}})


def double_moves(dice):
    return Start(Nim(dice.choice([9, 14]), again=True), {})


def othello(dice):
    while True:
        state, names = position("othello"), []
        while len(names) < 53 and state.moves():
            move = dice.choice(state.moves())
            names.append(state.name(move))
            state = state.play(move)
        if len(state.moves()) > 1:
            header = {"game": "othello", "position": " ".join(names)}
            return Start(Ours(state, dice.random() < 0.5), header)


def hex_game(_):
    return Start(Ours(position("hex", size=3)), {"game": "hex", "options": {"size": 3}})


def pig(dice):
    moves = dice.choice(["", "4", "3 hold 2"])
    header = {"game": "pig", "position": moves, "options": {"target": 12}}
    return Start(Ours(position("pig", moves, target=12)), header)


def gridworld(dice):
    options = {"map": "SFH/FFG/HFH", "slip": dice.choice([0, 0, 0.4])}
    header = {"game": "gridworld", "options": options}
    return Start(Ours(position("gridworld", **options)), header, 1)


def walk(_):
    return Start(Walk(), {}, 1)


PLAIN = [tic_tac_toe, tic_tac_toe, tic_tac_toe, connect_four, nim, hex_game]
ALL = [*PLAIN, double_moves, othello, pig, gridworld, walk]

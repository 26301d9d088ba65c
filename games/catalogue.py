"""The games by id. Each loads on first use, so start-up stays quick and chess can be absent."""

from dataclasses import replace
from importlib import import_module

from games.game import Game
from games.state import State
from games.support.validation import Choice

# id: title, and the module that defines GAME
BUILT_IN = {
    "tic-tac-toe": ("Tic-tac-toe", "games.tic_tac_toe"),
    "connect-four": ("Connect Four", "games.connect_four"),
    "nim": ("Nim", "games.nim"),
    "hex": ("Hex", "games.hex"),
    "othello": ("Othello", "games.othello"),
    "go": ("Go", "games.go"),
    "chess": ("Chess", "games.chess"),
    "p-game": ("P-game", "games.p_game"),
    "gridworld": ("Gridworld", "games.gridworld"),
    "pig": ("Pig", "games.pig"),
    "sentence": ("Sentence (language model)", "games.sentence"),
    "tree": ("Your own tree", "games.custom.outline"),
}
own_games: dict[str, Game] = {}  # from files named on the command line
GYMNASIUM = "gymnasium:"  # and then an environment's id
environments: dict[str, Game] = {}  # Gymnasium's that have been opened


def titles() -> dict[str, str]:
    own = {game.id: game.title for game in own_games.values()}
    opened = {game.id: game.title for game in list(environments.values())}
    return own | {game: title for game, (title, _) in BUILT_IN.items()} | opened


def is_environment(game: object) -> bool:
    return str(game).strip().lower().startswith(GYMNASIUM)


def find_game(game: str) -> Game:
    if is_environment(game):
        from games.toy_text import open_environment

        opened = open_environment(game.partition(":")[2])
        id = GYMNASIUM + opened.id
        return environments.setdefault(id, replace(opened, id=id))
    game = Choice(tuple(titles())).read("game", game)
    found: Game = own_games.get(game) or import_module(BUILT_IN[game][1]).GAME
    return found


def position(game: str, moves: str = "", **options: object) -> State:
    """The state of `game` after `moves`, which may begin with a typed board."""
    return find_game(game).line(moves, options).state

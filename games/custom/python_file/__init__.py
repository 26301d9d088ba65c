"""Your own game or problem: a short Python file of plain functions, as docs/own-game.md describes.

The file is run, so its path must come from the command line and never from a browser.
"""

import re
from pathlib import Path

from games.catalogue import BUILT_IN, own_games
from games.custom.python_file.file import GameFile
from games.custom.python_file.repeatability import HOW, varying_function
from games.custom.python_file.state import Own as Own
from games.custom.python_file.state import class_of
from games.game import Game, Preset
from games.support.validation import listing, quote


def load_game(path: str | Path) -> Game:
    """Run the file, try its functions, and add the game to the catalogue."""
    file = GameFile(Path(path).absolute())
    name = re.sub(r"[\W_]+", "-", file.path.stem.lower()).strip("-") or "game"
    title = getattr(file.module, "TITLE", name.replace("-", " ").capitalize())
    if not isinstance(title, str) or not title.strip():
        raise file.fault(f"TITLE cannot be {quote(title)}: it must be a string.")

    kind = class_of(file)
    start = kind.of(kind.rules.start())
    start.picture_text()
    moves = start.moves()
    for move in moves[:1]:
        start.weight(move)
        start.evaluate()
        start.step_reward(move)
        start.play(move).cells()
    if fault := varying_function(kind.rules):
        raise file.fault(f"{fault}. {HOW}")

    game = Game(
        f"own-{name}" if name in BUILT_IN else name,
        title,
        lambda: start,
        f"Moves by name, parted by spaces. The first can be {listing(map(start.name, moves), 4)}",
        presets=(Preset("Start", "The search knows nothing of this game but its rules."),),
    )
    own_games[game.id] = game
    return game

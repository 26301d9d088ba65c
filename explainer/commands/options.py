"""The options that name a position and a search. Each is a link's parameter of the same name."""

import sys
from argparse import ArgumentParser, Namespace, _ActionsContainer
from pathlib import Path

from explainer import networks
from explainer.link import Link
from explainer.link.search_spec import EXTRAS
from games.catalogue import BUILT_IN, GYMNASIUM, find_game
from games.records.record import Record
from games.support.validation import Choice, InputError, Switch, Whole, listing, quote
from mcts.plugins.files import PlugInFile, load_plugin
from mcts.runner import limits
from mcts.settings import KINDS

GAME_OPTIONS = (
    *("size", "komi", "piles", "max_take", "branching", "depth", "tree_seed"),
    *("map", "slip", "step_reward", "target", "words"),
)
# --network takes a file, and only a link can give `reuse`.
SEARCH_OPTIONS = KINDS | {n: kind for n, kind in EXTRAS.items() if n not in ("network", "reuse")}
PARAMETERS = ("position", *GAME_OPTIONS, *SEARCH_OPTIONS, "changes")


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def add_search_options(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("position")
    games = f"{listing(BUILT_IN)}, {GYMNASIUM}ID, or your own game's .py file"
    group.add_argument("--game", help=games)
    source = group.add_mutually_exclusive_group()
    source.add_argument("--position", metavar="TEXT", help="moves so far, or a board")
    source.add_argument("--file", type=Path, help="FEN, EPD, PGN, SGF, an outline or a move list")
    group.add_argument("--record", metavar="N", help="which game of the file (default: the first)")
    group.add_argument("--move", metavar="N", help="stop after N moves (default: the last)")
    for name in GAME_OPTIONS:
        group.add_argument(flag(name), metavar="TEXT" if name in ("map", "words") else "N")
    group = parser.add_argument_group("search")
    for name, kind in SEARCH_OPTIONS.items():
        if isinstance(kind, Switch):
            group.add_argument(flag(name), nargs="?", const="true", metavar="true|false")
        else:
            ids = "|".join(kind.ids) if isinstance(kind, Choice) else None
            group.add_argument(flag(name), metavar=ids)
    group.add_argument("--changes", help="such as 121:c:0.5,200:rollout:decisive")
    group.add_argument("--network", metavar="FILE", help="a trained network, or 'shipped'")
    add_plugin_option(group)
    group.add_argument("--link", metavar="URL", help="start from a link copied from the app")


def add_plugin_option(parser: _ActionsContainer) -> None:
    parser.add_argument(
        "--plugin",
        action="append",
        metavar="FILE.py",
        help="your own selection formula or rollout policy; it can be repeated",
    )


def load_plugins(arguments: Namespace) -> list[PlugInFile]:
    return [load_plugin(path) for path in arguments.plugin or ()]


def link_from(arguments: Namespace) -> Link:
    """The plug-ins' first formula and first policy are used, unless a link or an option differs."""
    params: dict[str, object] = {}
    plug_ins = load_plugins(arguments)
    named = {} if arguments.game is None else {"game": game_id(arguments.game)}
    if arguments.link:  # only now, as it may name the game's file
        params |= Link.from_url(arguments.link).params()
    params |= named
    given = {name: value for name in PARAMETERS if (value := getattr(arguments, name)) is not None}
    record = Record("", "", position=str((params | given).get("position", "")))
    if arguments.file:
        record = read_record(arguments.file, given | {"game": params.get("game")}, arguments.record)
        params |= {"game": record.game, **record.options}
    if arguments.network:
        params |= {"network": use_network(arguments.network), "selection": "puct"}
    for file in () if arguments.link else reversed(plug_ins):
        params |= dict.fromkeys(file.functions, file.id)
    params |= given
    game = find_game(str(params.get("game", Link.game)))
    options = game.read_options({name: params[name] for name in GAME_OPTIONS if name in params})
    reading = record._replace(game=game.id, options=options).read()
    return Link.read(params | {"position": reading.after(arguments.move)})


def game_id(text: str) -> str:
    if not text.lower().endswith(".py"):
        return find_game(text).id
    from games.custom.python_file import load_game

    return load_game(Path(text)).id


def use_network(text: str) -> str:
    if text == "shipped":
        return text
    from mcts import load_network

    networks.own_networks.append(load_network(text))
    return "file"


def read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > limits.FILE_BYTES:
        raise InputError(f"{path} is larger than the limit of {limits.FILE_BYTES:,} bytes.")
    return data


def read_position(path: Path, game: object, number: str | None) -> dict[str, object]:
    """The last position of a file's game, as a link's parameters."""
    record = read_record(path, {"game": game}, number)
    if record.fault:
        raise InputError(record.fault)
    return {"game": record.game, "position": record.position, **record.options}


def read_record(path: Path, given: dict[str, object], number: str | None) -> Record:
    """The chosen game of a file. If its game is given, a file may be a bare list of moves."""
    from games.records.formats import is_record, read_records
    from games.support.text import decode

    data, game = read_file(path), given.get("game")
    if not (text := decode(data)).strip():
        raise InputError(f"{path} is empty.")
    if game in (None, "chess") or is_record(text) or path.suffix.lower() in (".sgf", ".pgn"):
        records = read_records(data, given)
    else:
        records = [Record(path.name, str(game), {}, text)]
    record = records[Whole(1, len(records)).read("record", number or 1) - 1]
    if record.position is None:
        others = f" --record chooses among the file's {len(records):,} games."
        raise InputError(record.fault + (others if len(records) > 1 else ""))
    if game not in (None, record.game):
        raise InputError(f"{path} holds a game of {record.game}, not {quote(game)}.")
    if record.note:
        print("mcts-explainer:", record.note, file=sys.stderr)
    return record

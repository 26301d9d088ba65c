"""The options that name a position and a search. Each is a link's parameter of the same name."""

from argparse import ArgumentParser, Namespace, _ActionsContainer
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from explainer import networks
from explainer.commands.files import read_record
from explainer.link import Link
from explainer.link.search_spec import EXTRAS, OF_REUSE
from games.catalogue import BUILT_IN, GYMNASIUM, find_game
from games.records.record import Record
from games.support.validation import Choice, Switch, Whole, listing
from mcts.plugins.files import PlugInFile, load_plugin
from mcts.settings import KINDS

GAME_OPTIONS = (
    *("size", "komi", "piles", "max_take", "branching", "depth", "tree_seed"),
    *("map", "slip", "step_reward", "target", "words"),
)
# --network takes a file, and only a link can give `reuse`.
SEARCH_OPTIONS = KINDS | {n: kind for n, kind in EXTRAS.items() if n not in ("network", *OF_REUSE)}
PARAMETERS = ("position", *GAME_OPTIONS, *SEARCH_OPTIONS, "changes")
VISITS_A_MOVE = 5  # on average, where a formula's search opens


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def given_in(arguments: Namespace, names: Iterable[str]) -> dict[str, Any]:
    return {name: value for name in names if (value := getattr(arguments, name)) is not None}


def add_options(group: _ActionsContainer, kinds: Mapping[str, object]) -> None:
    for name, kind in kinds.items():
        if isinstance(kind, Switch):
            group.add_argument(flag(name), nargs="?", const="true", metavar="true|false")
        else:
            ids = "|".join(kind.ids) if isinstance(kind, Choice) else None
            group.add_argument(flag(name), metavar="N" if isinstance(kind, Whole) else ids)


def add_search_options(parser: ArgumentParser, *, several_games: bool = False) -> None:
    group = parser.add_argument_group("position")
    games = f"{listing(BUILT_IN)}, {GYMNASIUM}ID, or your own game's .py file"
    group.add_argument("--game", action="append" if several_games else "store", help=games)
    source = group.add_mutually_exclusive_group()
    source.add_argument("--position", metavar="TEXT", help="moves so far, or a board")
    source.add_argument("--file", type=Path, help="FEN, EPD, PGN, SGF, an outline, a map or moves")
    group.add_argument("--record", metavar="N", help="which game of the file (default: the first)")
    group.add_argument("--move", metavar="N", help="stop after N moves (default: the last)")
    for name in GAME_OPTIONS:
        group.add_argument(flag(name), metavar="TEXT" if name in ("map", "words") else "N")
    group = parser.add_argument_group("search")
    add_options(group, SEARCH_OPTIONS)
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
    given = given_in(arguments, PARAMETERS)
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


def opening_from(arguments: Namespace) -> Link | None:
    """The search that the app or the site opens on, if any option names one."""
    named = given_in(arguments, ("game", "file", "link", "network", "plugin", *PARAMETERS))
    return at_a_choice(link_from(arguments)) if named else None


def at_a_choice(link: Link) -> Link:
    """A user's formula has nothing to show until the root's moves have all been tried."""
    at = min(VISITS_A_MOVE * len(link.line.state.moves()), link.settings.iterations)
    shows_formula = link.settings.formula and not (link.view or link.minimax)
    return link.changed(at=at, view="path") if shows_formula and at else link


def is_game_file(text: str) -> bool:
    return text.lower().endswith(".py")


def game_id(text: str) -> str:
    if not is_game_file(text):
        return find_game(text).id
    from games.custom.python_file import load_game

    return load_game(Path(text)).id


def use_network(text: str) -> str:
    if text == "shipped":
        return text
    from mcts import load_network

    networks.own_networks.append(load_network(text))
    return "file"

"""Go and Hex games in SGF: which game it is, and on what terms it was played."""

import re
from collections.abc import Iterator, Mapping

from games.catalogue import find_game
from games.records.record import Record, title
from games.records.sgf_moves import Reader
from games.records.sgf_syntax import Node, first, main_lines
from games.support.validation import InputError, Real, quote

GAMES = {"1": "go", "11": "hex"}  # by GM
USUAL_SIZE = {"go": "19", "hex": "11"}
USUAL_KOMI = 15  # at most
IN_HUNDREDTHS = (275, 325, 375, 550, 650, 750)  # common, and never meant as points


def read_sgf(text: str, given: Mapping[str, object]) -> Iterator[Record]:
    """`given` may name the game, for records that do not, and a komi in place of theirs."""
    for number, (line, nodes) in enumerate(main_lines(text), 1):
        if isinstance(nodes, InputError):
            yield Record(f"Game {number}", "", fault=str(nodes))
            continue
        try:
            record = read_game(nodes, given)
        except InputError as error:
            record = Record(f"Game {number}", "", fault=str(error))
        yield record._replace(fault=record.fault and f"Line {line}: Game {number}: {record.fault}")


def read_game(nodes: list[Node], given: Mapping[str, object]) -> Record:
    info = {key: values for node in reversed(nodes) for key, values in node.items()}
    if "" in info and not info.keys() & {"B", "W", "AB", "AW"}:  # sgfmill drops small letters
        raise InputError("The names of properties must be in capitals, such as SZ and B.")
    game = game_of(info, given.get("game"))
    columns, _, rows = first(info, "SZ", USUAL_SIZE[game]).partition(":")
    if rows not in ("", columns):
        raise InputError(f"The board must be square, not {quote(first(info, 'SZ'))}.")
    options = find_game(game).read_options({"size": columns})
    size, note, handicap = int(str(options["size"])), "", 0
    if game == "go":
        options["komi"], note = (given["komi"], "") if "komi" in given else read_komi(info, size)
        handicap = read_handicap(nodes, info)
    elif little_golem(info) and opener(nodes) == "W":
        nodes = [*map(from_little_golem, nodes)]

    reader, fault = Reader(game, size, handicap), ""
    try:
        for node in nodes:
            reader.read_node(node)
    except InputError as error:
        if not reader.moves:
            raise
        fault = str(error)
    black, white, *details = (first(info, key) for key in ("PB", "PW", "GN", "DT", "RE"))
    name = title(f"{find_game(game).title} {size}×{size}", (black, white), *details)
    return Record(name, game, options, reader.position(), fault, note)


def game_of(info: Node, expected: object) -> str:
    if kind := first(info, "GM"):
        if kind not in GAMES:
            raise InputError(f"GM cannot be {quote(kind)}: it must be 1 for Go or 11 for Hex.")
        return GAMES[kind]
    if named := little_golem(info):
        if named == "null":  # a friendly game
            named = "go" if "KM" in info else "hex" if first(info, "W").isalpha() else "other game"
        if named not in USUAL_SIZE:
            raise InputError(f"Only Go and Hex can be read, not Little Golem's {quote(named)}.")
        return named
    numbered = any(first(info, key)[-1:].isdigit() for key in ("B", "W", "AB", "AW"))
    return "hex" if "KM" not in info and (numbered or expected == "hex") else "go"


def little_golem(info: Node) -> str:
    """That server writes no GM, but names the game at the start of EV, as in hex.ch.23.1.1."""
    event = first(info, "EV").lower()
    if "littlegolem" not in first(info, "SO").lower() and not event.startswith("hex."):
        return ""
    return re.split(r"(?<=go)\d|[. ]", event)[0] or "null"


def from_little_golem(node: Node) -> Node:
    """It writes Black's moves in Hex as W and White's as B, and its swap mirrors the stone."""
    return {
        {"B": "W", "W": "B"}.get(key, key): ["swap-pieces" if v == "swap" else v for v in values]
        for key, values in node.items()
    }


def opener(nodes: list[Node]) -> str:
    return next((key for node in nodes for key in "BW" if key in node), "")


def read_komi(info: Node, size: int) -> tuple[float, str]:
    """The komi in points, and a note if it is odd. Some servers count hundredths, or stones."""
    typed = first(info, "KM") or first(info, "KO", "0")  # KO is the Nihon Ki-in's
    written = komi = Real(-100_000, 100_000).read("The komi KM", typed)
    on_fox = any("fox" in name.lower() for name in info.get("AP", ()))
    if written in IN_HUNDREDTHS or (on_fox and written % 25 == 0):
        komi /= 100
    chinese = komi != written and first(info, "RU").lower() in ("chinese", "cn")
    if 1 <= komi <= 4 and (chinese or komi % 0.5 == 0.25):
        komi *= 2  # a Chinese stone is worth two points
    if abs(komi) <= USUAL_KOMI:
        return komi, "" if komi == written else f"KM[{typed}] is read as a komi of {komi:g} points."
    if abs(komi) > min(size**2, 150) or (abs(komi) >= 50 and komi % 1 == 0):
        raise InputError(f"KM[{typed}] cannot be the komi: write it in points, such as KM[6.5].")
    return komi, f"The record has an unusual komi of {komi:g} points."


def read_handicap(nodes: list[Node], info: Node) -> int:
    """How many stones Black starts with. Servers write them as moves, with or without HA."""
    typed = first(info, "HA") or first(info, "HD")
    declared = int(typed) if re.fullmatch("[0-9]{1,3}", typed) and int(typed) > 1 else 0
    if first(info, "AB") or first(info, "AW"):
        return declared
    turns = "".join(key for node in nodes for key in "BW" if key in node)
    if (in_a_row := turns.find("W")) > 1 and not declared:
        return in_a_row
    # White may pass between them.
    stones = "".join(k for node in nodes for k in "BW" if first(node, k, "tt") != "tt")
    if (placed := len(stones.partition("W")[0])) < declared:
        raise InputError(
            f"HA[{typed}] promises {declared} handicap stones, but the record places {placed}. "
            "Servers place them differently, so add them with AB."
        )
    return declared

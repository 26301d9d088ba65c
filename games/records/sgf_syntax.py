"""SGF as nodes of properties. sgfmill cuts one game into tokens; a file is cut into games here."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate

from sgfmill import sgf_grammar

from games.support.text import DEEPEST, decode
from games.support.validation import InputError, quote

Node = dict[str, list[str]]  # property: values
Token = tuple[str, bytes]  # its kind: a Delimiter, a property's Identifier, or a Value
# A first node, known by what no other may hold. It shows where to go on after a broken game.
ROOT = r"(?i)(?=\(\s*+;?\s*+(?:[a-z]{1,20}\s*+\[[^\]]{0,200}+\]\s*+){0,40}?(?:GM|FF|SZ)\[\d+\])"
START = re.compile(rb"\(\s*;")
VALUE_OR_NAME = re.compile(r"(\[(?:[^\\\]]|\\.)*+\]?)|(\(\s*+)?\b([A-Za-z]+)(?=\s*+\[)", re.DOTALL)
SWALLOWED = re.compile(rb"(;\s*[BW]|\\\][\s;()]*[A-Z]{1,2})\[\w{0,6}\Z")
# Files that declare one of these often hold characters of its wider successor.
WIDER = {"gb2312": "gb18030", "gbk": "gb18030", "big5": "cp950", "euckr": "cp949"}
WIDER |= {"shiftjis": "cp932", "sjis": "cp932", "xsjis": "cp932", "windows31j": "cp932"}


def decode_games(data: bytes) -> str:
    """Each game as its CA declares. Half a character may look like `]`, so this comes first."""
    if b"CA[" not in data.upper():
        return decode(data)
    return "".join(decode(as_declared(game)) for game in re.split(ROOT.encode(), data))


def as_declared(game: bytes) -> bytes | str:
    """The bytes stay as they are where CA is missing, unknown or plainly out of date."""
    with suppress(UnicodeError):
        if max(game.decode(), default="") > "\u07ff":  # an editor has saved it as UTF-8
            return game.decode()
    if found := re.search(rb"(?i)(?<![a-z])CA\[\s*([\w-]+)\s*\]", game):
        name = found[1].decode().lower()
        name = WIDER.get(re.sub("[-_]", "", name), name)
        with suppress(LookupError, ValueError):
            if b"(;CA[]\\n".decode(name) == "(;CA[]\\n":  # as CA itself was legible
                return game.decode(name)
    return game


def main_lines(text: str) -> Iterator[tuple[int, list[Node] | InputError]]:
    """For each game, its line number, and the nodes of its main line or what is wrong with them."""
    line = 1
    for part in re.split(ROOT, text):
        data, start = VALUE_OR_NAME.sub(tidied, part).encode(errors="replace"), 0
        end: int | None = 0
        while end is not None and (found := START.search(data, end)):
            line, start = line + data.count(b"\n", start, found.start()), found.start()
            end = None  # the rest of this part is lost, unless the game's end is found
            try:
                tokens, end = game_tokens(data, start, line)
                yield line, main_line(tokens, line)
            except InputError as error:
                yield line, error
        line += data.count(b"\n", start)


def tidied(found: re.Match[str]) -> str:
    """Some programs write names in lower case, or leave out the `;` after `(`."""
    value, bracket, name = found.groups("")
    return value or f"{bracket}{';' if bracket else ''}{name.upper() if len(name) < 3 else name}"


def game_tokens(data: bytes, start: int, line: int) -> tuple[list[Token], int]:
    """And where the game ends."""
    tokens, end = sgf_grammar.tokenise(data, start)
    depths = list(accumulate((t == ("D", b"(")) - (t == ("D", b")")) for t in tokens))
    if max(depths) > DEEPEST:
        raise InputError(f"Line {line}: Variations can be nested at most {DEEPEST:,} deep.")
    if depths[-1]:
        rest = data[end:].lstrip()
        line += data.count(b"\n", start, len(data) - len(rest) if rest else end)
        fault = f"cannot be read from {quote(rest.decode().strip())} on"
        raise InputError(f"Line {line}: The SGF {fault if rest else 'ends before its last )'}.")
    # A bracket too many would otherwise end the game early, unnoticed.
    if re.match(rb"\s*[;)]", data[end : end + 100]):
        line += data.count(b"\n", start, end)
        raise InputError(f"Line {line}: The SGF goes on after its last ')'.")
    return tokens, end


def main_line(tokens: list[Token], line: int) -> list[Node]:
    """It ends at the first `)`. No tree is built: freeing a deep one fills a browser's stack."""
    nodes: list[Node] = []
    try:
        check_order(tokens)
        for kind, token in tokens[: tokens.index(("D", b")"))]:
            if kind == "I":
                values = nodes[-1].setdefault(token.decode(), [])
            elif kind == "V":
                values.append(plain(token))
            elif token == b";":
                nodes.append({})
    except ValueError as error:
        fault = f"The SGF game that starts here has a fault: {error}."
        raise InputError(f"Line {line}: {fault}") from None
    return nodes


def check_order(tokens: list[Token]) -> None:
    kinds = [token.decode() if kind == "D" else kind for kind, token in tokens]
    for before, kind, after in zip(kinds, kinds[1:], [*kinds[2:], ""], strict=False):
        match before, kind:
            case _, "I" if after != "V":
                raise ValueError("property with no values")
            case "(" | ")" | ";", "V":
                raise ValueError("unexpected value")
            case "(" | ")", "I":
                raise ValueError("property value outside a node")
            case "(", "(" | ")":
                raise ValueError("empty sequence")
            case ")", ";":
                raise ValueError("unexpected node")


def plain(value: bytes) -> str:
    if value.isalnum():  # as nearly all are
        return value.decode()
    if found := SWALLOWED.search(value):
        raise ValueError(
            f"a text runs on into {quote(found[0].decode() + ']')}. "
            "Close it with ], or name the file's encoding in CA"
        )
    text: str = sgf_grammar.simpletext_value(value).decode(errors="replace")
    return text.strip()


def first(node: Node, key: str, default: str = "") -> str:
    return node.get(key, [""])[0] or default

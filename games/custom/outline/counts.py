"""A tree of counts: each node has Q and N, from which a Monte Carlo search carries on."""

import re

from games.custom.outline import states, totals, words
from games.custom.outline.lines import NO_ROOT, Options, nest
from games.custom.outline.node import CHANCE, MAX, MIN, Node, free_letters, name_nodes
from games.support.validation import InputError, Real, quote

LONGEST_LINE = 100
PAIR = re.compile(  # a name, and then 60/79, (60, 79) or untried
    r"(?i)(?P<name>.*?(?:[ :=(\[]+|(?=[(\[])))??(?:untried"
    rf"|(?:[qwu]/n ?[=:] ?)?(?P<q>{words.NUMBER}|[-–—?]) ?(?:/| of ) ?(?P<n>\d[\d.,]*)"
    rf"|[(\[] ?(?P<first>{words.FIRST_OF_TWO}) ?[,;] ?(?P<second>\d+) ?(?=[)\]]))[)\]]?"
)
BARE_NUMBER = re.compile(r"(^|[ (:=])[-+−]?\d")
UNLABELLED = re.compile(r"(?s)\w.*\n[ ,;]*[-+−]?[\d.]+[ ,;)\]]*(?:\n|$)")  # A W=4 12 N=5


class LikelyPrior(InputError):
    """A capital P could be a probability, unless the search is known to be PUCT."""


def read_counts(nodes: list[Node], options: Options) -> states.Outline:
    for node in nodes if options.one_player else ():
        if re.fullmatch(r"(?i)(?:discount|gamma|γ) ?[:=] ?[\d.,½]+", node.text):
            raise node.error("The discount γ is no part of the tree: give it as a setting.")
    results, root = read_results(options), nest(nodes)
    for node in nodes:
        read_node(node, root, options)
    for node in nodes:
        read_chance(node, root, options)
    check_root(root, options)
    totals.count(nodes, options)
    start = root, root, number_moves(nodes), any(node.role == CHANCE for node in nodes), results
    if options.one_player:
        return states.OnePlayerOutline(*start, results or totals.typical_results(nodes))
    has_roles = {root.role, options["wins"].text.upper()} & {MAX, MIN}
    return (states.MaxMinOutline if has_roles else states.Outline)(*start)


def read_node(node: Node, root: Node, options: Options) -> None:
    text = words.INDEX.sub("", node.text)
    if len(text) >= LONGEST_LINE or UNLABELLED.search(words.FIELD.sub("\n", text)):
        raise totals.unreadable(node)
    rest = words.take_fields(node, text, words.FIELD)
    role = words.ROLE.search(rest)  # a move may be called "bet max" or "take a chance"
    is_chance = role and words.meaning(role[1], words.ROLES) == CHANCE
    if node is root or (is_chance and (node.children or "(chance)" in rest.lower())):
        rest = words.take_role(node, rest)
    if found := PAIR.fullmatch(rest):
        q, n = found["q"] or found["first"] or "", found["n"] or found["second"]
        rest = found["name"] or ""
        if node.fields.keys() & {"W", "N"}:
            raise totals.unreadable(node)
        if " " in q and not rest:
            raise node.error(f"{quote(q)} could be a name and a Q, or one Q: write no space.")
        node.untried, node.fields["N"] = not n, n or "0"
        node.fields |= {"pair": q} if q.strip("-–—?") else {}
    elif "/" in rest or (BARE_NUMBER.search(rest) and not node.fields.keys() & {"N", *words.ODDS}):
        raise totals.unreadable(node)
    node.name = words.read_name(node, rest, before_signed=options.signed and bool(rest[1:]))


def odds_of(nodes: list[Node]) -> set[str]:
    return {key for node in nodes for key in node.fields if key in words.ODDS}


def read_chance(node: Node, root: Node, options: Options) -> None:
    """A bare p is a prior only if written as on the root's moves, and no gamble's outcome."""
    said = odds_of(node.children)
    if said and said <= {"p", "P"} and node.role != CHANCE and not options["p"].line:
        pays = "p" in said and any("r" in move.fields for move in root.children)
        if pays or not said <= odds_of(root.children):
            raise (InputError if "p" in said else LikelyPrior)(
                f"Line {node.children[0].line}: p could be an outcome's probability or a prior for "
                f"PUCT. Write (chance) in line {node.line}, or else add the line 'p: prior'."
            )
    in_names = [float(x) for child in node.children for x in re.findall(r"\b0\.\d+", child.name)]
    if not said and words.look_like_odds(in_names):
        raise node.error("The numbers in its children's names add up to 1: write p= before each.")
    node.role = CHANCE if "probability" in said else node.role
    if node.role == CHANCE and (not node.children or "prior" in said):
        raise node.error("Chance moves here, so it needs outcomes below it, as in 'win p=0.1'.")
    for child in node.children:
        if node.untried:
            raise child.error(f"The untried move in line {node.line} cannot have children.")
        if node.role == CHANCE:
            child.untried = False  # all outcomes join the tree together
            if "N" not in child.fields and re.fullmatch(rf"(.* )?{words.NUMBER}", child.name):
                raise child.error(f"{quote(child.name)} needs r= if it is a reward, else N=0.")
    words.read_odds(node)


def check_root(root: Node, options: Options) -> None:
    if root.untried:
        raise root.error("The root cannot be untried: give it 0/0.")
    if root.fields.keys() & {"r", "probability"}:
        raise root.error("No step leads to the root, so it has no step reward and no probability.")
    for key in root.fields.keys() & words.ODDS:  # a subtree's root keeps the prior that it had
        root.odds = words.read_number(root, "P", root.fields[key], Real(0, 1))
    if "N" not in root.fields and len(root.children) < 2:  # it may be a heading
        move = (root.children or [Node()])[0]
        is_move = options.one_player and (len(move.children) < 2 or "r" in move.fields)
        if not (is_move or move.role == CHANCE):
            raise InputError(NO_ROOT)


def number_moves(nodes: list[Node]) -> tuple[str, ...]:
    """Saved searches and RAVE know a move by its label, which starts from A under each parent."""
    moves = {label: move for move, label in enumerate(states.GENERATED)}
    for node in reversed(nodes):
        letters = free_letters(node.children)
        for child in node.children:
            label = child.name or next(letters)
            child.move = moves.setdefault(label, len(moves))
            child.name = label if node is nodes[0] else child.name
    name_nodes(nodes)
    return tuple(moves)


def read_results(options: Options) -> tuple[float, ...]:
    """One player's returns, or Blue's scores from 0 to 1."""
    line, signed = options["results"], options.signed
    text = re.sub(r"\b(?:and|then)\b|[()\[\]]", " ", line.text)
    items = words.split_numbers(line, text, up_to_one=not options.one_player)
    if options.one_player:
        return tuple(words.read_number(line, "A result", item) for item in items)
    named = {"win": 1, "draw": 0 if signed else 0.5, "loss": -signed}
    kind, hint = Real(-signed, 1), totals.FOR_ONE_PLAYER
    results = [line.read("A result", named.get(item, item), kind, hint) for item in items]
    return tuple((result + 1) / 2 if signed else result for result in results)

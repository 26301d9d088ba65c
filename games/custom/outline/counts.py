"""A tree of counts: each node has Q and N, from which a Monte Carlo search carries on."""

import re

from games.custom.outline import states, totals, words
from games.custom.outline.lines import NO_ROOT, Options, nest
from games.custom.outline.node import CHANCE, MAX, MIN, Node
from games.custom.outline.siblings import ODDS, free_letters, name_nodes, read_odds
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
    has_small_p = "p" in odds_of(nodes)
    for node in nodes:
        read_chance(node, root, options, has_small_p=has_small_p)
    check_root(root, options)
    totals.count(nodes, options)
    start = root, root, number_moves(nodes), any(node.role == CHANCE for node in nodes), results
    if options.one_player:
        return states.OnePlayerOutline(*start, results or totals.typical_results(nodes))
    has_roles = {root.role, options["wins"].text.upper()} & {MAX, MIN}
    return (states.MaxMinOutline if has_roles else states.Outline)(*start)


def read_node(node: Node, root: Node, options: Options) -> None:
    text = words.with_fractions(words.INDEX.sub("", node.text))
    if len(text) >= LONGEST_LINE or UNLABELLED.search(words.FIELD.sub("\n", text)):
        raise totals.unreadable(node)
    rest = words.take_fields(node, text, words.FIELD)
    if role := words.ROLE.search(rest):  # a move may be called "bet max" or "take a chance"
        is_mark = node is root or PAIR.match(rest[: role.start()]) or role[0].lower() == "(chance)"
        if is_mark or (node.children and words.meaning(role[1], words.ROLES) == CHANCE):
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
    elif "/" in rest or (BARE_NUMBER.search(rest) and not node.fields.keys() & {"N", *ODDS}):
        raise totals.unreadable(node)
    if options.signed and re.search(" [-–]$", rest.rstrip(" :=([")):
        raise node.error(f"The dash in {quote(node.text)} could be a minus: write a minus as −2.")
    node.name = words.read_name(node, rest)


def odds_of(nodes: list[Node]) -> set[str]:
    return {key for node in nodes for key in node.fields if key in ODDS}


def read_chance(node: Node, root: Node, options: Options, *, has_small_p: bool) -> None:
    """A search with priors has them at the root, so a bare p is one only if written as there.

    Even there, a small p beside a step's reward may be that of a gamble's outcome.
    """
    said = odds_of(node.children)
    if said and said <= {"p", "P"} and node.role != CHANCE:
        is_capital, pays = said == {"P"}, any("r" in move.fields for move in root.children)
        is_prior = said <= odds_of(root.children) and (is_capital or not pays)
        if not (options["p"].line or is_prior):
            raise (LikelyPrior if is_capital else InputError)(
                f"Line {node.children[0].line}: p could be an outcome's probability or a prior for "
                f"PUCT. If chance moves in line {node.line}, add the line 'p: probability'. "
                "Otherwise add the line 'p: prior'."
            )
        said.add("prior" if is_prior and is_capital and has_small_p else options["p"].text)
    in_names = [x for child in node.children for x in re.findall(r"\b0\.\d+", child.name)]
    if not said and abs(sum(map(float, in_names)) - 1) < 0.02:
        raise node.error("The numbers in its children's names add up to 1: write p= before each.")
    node.role = CHANCE if "probability" in said else node.role
    if node.role == CHANCE and (not node.children or "prior" in said):
        raise node.error("Chance moves here, so it needs outcomes below it, as in 'win p=0.1'.")
    for child in node.children:
        if node.untried:
            raise child.error(f"The untried move in line {node.line} cannot have children.")
        if node.role == CHANCE:
            read_outcome(child)
    read_odds(node)


def read_outcome(node: Node) -> None:
    node.untried, fields = False, node.fields  # all outcomes join the tree together
    if "N" not in fields and re.fullmatch(rf"(.* )?{words.NUMBER}", node.name):
        raise node.error(f"The number in {quote(node.name)} needs r= if it is a reward, else N=0.")
    if "share" in fields and not fields.keys() & ODDS:
        if fields.keys() - {"r"} == {"share", "N"}:
            raise node.error("The % could be its mean or its probability: write mean= or p=.")
        fields["p"] = fields.pop("share")


def check_root(root: Node, options: Options) -> None:
    if root.untried:
        raise root.error("The root cannot be untried: give it 0/0.")
    if root.fields.keys() & {"r", "probability"}:
        raise root.error("No step leads to the root, so it has no step reward and no probability.")
    for key in root.fields.keys() & ODDS:  # a subtree's root keeps the prior that it had
        root.odds = words.read_number(root, "P", root.fields[key], Real(0, 1))
    if root.role == MIN and options.one_player:
        raise root.error("One player maximises: write costs as negative rewards.")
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
    with line.blamed(totals.FOR_ONE_PLAYER):
        results = [Real(-signed, 1).read("A result", named.get(item, item)) for item in items]
    return tuple((result + 1) / 2 if signed else result for result in results)

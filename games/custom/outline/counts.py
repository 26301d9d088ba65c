"""A tree of counts: each node has Q and N, from which a Monte Carlo search carries on."""

import re

from games.custom.outline import states, totals, words
from games.custom.outline.lines import NO_ROOT, Options, nest
from games.custom.outline.node import CHANCE, MAX, MIN, Node
from games.custom.outline.siblings import ODDS, free_letters, name_nodes, read_odds
from games.support.validation import InputError, Real, quote

LONGEST_LINE = 100
RESULT_WORDS = {"win": 1.0, "draw": 0.5, "loss": 0.0}
PAIR = re.compile(  # a name, and then 60/79, (60, 79) or untried
    r"(?i)(?P<name>.*?(?:[ :=(\[]+|(?=[(\[])))??(?:untried"
    rf"|(?:[qwu]/n ?[=:] ?)?(?P<q>{words.NUMBER}|[-–—?]) ?(?:/| of ) ?(?P<n>\d[\d.,]*)"
    rf"|[(\[] ?(?P<first>{words.FIRST_OF_TWO}) ?[,;] ?(?P<second>\d+) ?(?=[)\]]))[)\]]?"
)
UNLABELLED = re.compile(r"(?s)\w.*\n[ ,;]*[-+−]?[\d.]+[ ,;)\]]*(?:\n|$)")  # A W=4 12 N=5


def read_counts(nodes: list[Node], options: Options) -> states.Outline:
    alone = totals.has_one_player(options)
    for node in nodes if alone else ():
        if re.fullmatch(r"(?i)(?:discount|gamma|γ) ?[:=] ?[\d.,½]+", node.text):
            raise node.error("The discount γ is no part of the tree: give it as a setting.")
    results, root = read_results(options), nest(nodes)
    for node in nodes:
        read_node(node, root, options)
    has_small_p = "p" in odds_of(nodes)
    for node in nodes:
        read_chance(node, root, options, has_small_p=has_small_p)
    check_root(root, alone=alone)
    totals.count(nodes, options)
    start = root, root, number_moves(nodes), any(node.role == CHANCE for node in nodes), results
    if alone:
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
        rest, q, n = (
            found["name"] or "",
            found["q"] or found["first"],
            found["n"] or found["second"],
        )
        if node.fields.keys() & {"W", "N"}:
            raise totals.unreadable(node)
        if " " in (q or "") and not rest:
            raise node.error(f"{quote(q)} could be a name and a Q, or one Q: write no space.")
        node.untried, node.fields["N"] = not n, n or "0"
        node.fields |= {"pair": q} if q and q not in "-–—?" else {}
    elif "/" in rest or (
        not node.fields.keys() & {"N", *ODDS} and re.search(r"(^|[ (:=])[-+−]?\d", rest)
    ):
        raise totals.unreadable(node)
    if totals.is_signed(options) and re.search(" [-–]$", rest.rstrip(" :=([")):
        raise node.error(f"The dash in {quote(node.text)} could be a minus: write a minus as −2.")
    node.name = words.read_name(node, rest)


def odds_of(nodes: list[Node]) -> set[str]:
    return {key for node in nodes for key in node.fields if key in ODDS}


def read_chance(node: Node, root: Node, options: Options, *, has_small_p: bool) -> None:
    """A search with priors has them at the root, so a bare p is one only if written as there."""
    said = odds_of(node.children)
    if said and said <= {"p", "P"} and node.role != CHANCE:
        is_capital = said == {"P"}
        is_prior = said <= odds_of(root.children) and (
            is_capital or not totals.has_one_player(options)
        )
        if not (options["p"].line or is_prior):
            raise node.children[0].error(
                "p could be an outcome's probability or a prior for PUCT. If chance moves in line "
                f"{node.line}, add the line 'p: probability'. Otherwise add the line 'p: prior'."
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


def check_root(root: Node, *, alone: bool) -> None:
    if root.untried:
        raise root.error("The root cannot be untried: give it 0/0.")
    if root.fields.keys() & {"r", "probability"}:
        raise root.error("No step leads to the root, so it has no step reward and no probability.")
    for key in root.fields.keys() & ODDS:  # a subtree's root keeps the prior that it had
        root.odds = words.read_number(root, "P", root.fields[key], Real(0, 1))
    if root.role == MIN and alone:
        raise root.error("One player maximises: write costs as negative rewards.")
    if "N" not in root.fields and len(root.children) < 2:  # it may be a heading
        move = (root.children or [Node()])[0]
        is_move = alone and (len(move.children) < 2 or "r" in move.fields)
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
    line, alone, signed = (
        options["results"],
        totals.has_one_player(options),
        totals.is_signed(options),
    )
    text = re.sub(r"\b(?:and|then)\b|[()\[\]]", " ", line.text)
    with line.blamed():
        items = words.split_numbers(text, up_to_one=not alone)

    def read(word: str) -> float:
        with line.blamed("" if alone else totals.FOR_ONE_PLAYER):
            result = (words.AMOUNT if alone else Real(-signed, 1)).read("A result", word)
        return (result + 1) / 2 if signed else result

    return tuple(RESULT_WORDS[w] if w in RESULT_WORDS and not alone else read(w) for w in items)

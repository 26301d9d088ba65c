"""Minimax and alpha-beta on typed trees, against a plain recursion."""

import csv
import io
import math
import pickle
import random
from fractions import Fraction

import pytest

from explainer.link import Link, preset_link
from explainer.link.saved import read_search, write_search
from explainer.searches import trace_of
from games import InputError, position
from games.custom.outline import GAME, SLIDE
from mcts import search
from mcts.minimax import MinimaxSettings, minimax
from mcts.negamax import negamax
from visuals.export.dot import tree_figure
from visuals.export.tables import nodes_csv
from visuals.export.tikz import tikz

EXAM = preset_link("tree", [p.title for p in GAME.presets].index("Alpha-beta on an exam"))


def plain(tree, seen, prune, alpha=-math.inf, beta=math.inf, maximises=True):
    if not isinstance(tree, list):
        seen.append(tree)
        return tree
    values = []
    for child in tree:
        values.append(plain(child, seen, prune, alpha, beta, not maximises))
        alpha, beta = (max(alpha, *values), beta) if maximises else (alpha, min(beta, *values))
        if prune and alpha >= beta:
            break
    return max(values) if maximises else min(values)


def random_tree(rng, pool, depth=0):
    if depth == 4 or (depth and rng.random() < 0.25):
        return rng.choice(pool)
    return [random_tree(rng, pool, depth + 1) for _ in range(rng.randint(1 + (not depth), 3))]


def indented(tree, indent=""):
    if not isinstance(tree, list):
        return f"{indent}{tree}"
    role = ("MAX", "MIN")[len(indent) % 2]
    return "\n".join([indent + role, *(indented(child, indent + " ") for child in tree)])


def test_the_exam_question():
    trace = trace_of(EXAM)
    summary = trace.summary()
    assert list(trace.log.result) == [3, 12, 8, 2, 14, 5, 2]  # never the 4 and the 6
    assert (summary["best_move"], summary["value"], summary["proven"]) == ("B", 3, None)
    rows = [(move["value"], move["at_most"], move["visits"]) for move in summary["moves"]]
    assert rows == [(3, False, 3), (2, True, 1), (2, False, 3)]
    assert trace_of(EXAM.changed(algorithm="minimax")).iterations == 9


@pytest.mark.parametrize("prune", [False, True])
@pytest.mark.parametrize("seed", range(60))
def test_random_trees(seed, prune):
    rng, seen = random.Random(seed), []
    pool = [*range(-3, 4)] if seed % 2 else [rng.gauss(0, 10 ** (seed % 20 - 9)) for _ in range(9)]
    tree = random_tree(rng, pool)
    state = position("tree", indented(tree) if seed % 3 else f"MAX {[*tree, tree[0]]}")
    tree = tree if seed % 3 else [*tree, tree[0]]
    trace = minimax(state, MinimaxSettings(prune))
    summary, value = trace.summary(), plain(tree, seen, prune)
    assert (summary["value"], list(trace.log.result)) == (value, seen)
    truths = [plain(child, [], False, maximises=False) for child in tree]
    assert summary["best_move"] == summary["moves"][truths.index(value)]["move"]
    for move, truth in zip(summary["moves"], truths, strict=True):
        assert truth <= move["value"] if move["at_most"] else truth == move["value"]
    for order in ("best", "worst", "random"):
        assert minimax(state, MinimaxSettings(prune, order=order)).summary()["value"] == value


def with_chance(rng, role, indent="", odds=""):
    """An outline, and its value in exact fractions."""
    if len(indent) == 4 or (indent and rng.random() < 0.2):
        value = rng.randint(-9, 9)
        return f"{indent}{value} {odds}", value
    weights = [rng.randint(1, 4) for _ in range(rng.randint(2, 3))]
    shares = [Fraction(weight, sum(weights)) for weight in weights]
    roles = {"MAX": ["MIN", "chance"], "MIN": ["MAX", "chance"]}.get(role, ["MAX", "MIN", "chance"])
    below = [
        with_chance(rng, rng.choice(roles), indent + " ", f"p={share}" * (role == "chance"))
        for share in shares
    ]
    values = [value for _, value in below]
    mean = sum(share * value for share, value in zip(shares, values, strict=True))
    text = "\n".join([f"{indent}{role} {odds}", *(text for text, _ in below)])
    return text, {"MAX": max(values), "MIN": min(values)}.get(role, mean)


@pytest.mark.parametrize("seed", range(45))
def test_random_trees_with_chance_or_min_first(seed):
    text, value = with_chance(random.Random(seed), ("MAX", "MIN", "chance")[seed % 3])
    state = position("tree", text)
    for prune, order in ((False, "given"), (True, "given"), (True, "best"), (True, "random")):
        summary = minimax(state, MinimaxSettings(prune, order=order)).summary()
        assert summary["value"] == pytest.approx(float(value), abs=1e-9)
        if state.is_chance():
            assert summary["best_move"] is None
        else:
            best = state.play(state.parse(summary["best_move"]))
            assert best.node.value == pytest.approx(float(value), abs=1e-9)


def test_figures_show_chance_and_the_roots_name():
    trace = minimax(position("tree", "S_0 <b>\n B (chance) 1 2 4\n C 1 2"))
    figure = tree_figure(trace).source
    assert all(part in figure for part in ("S_0 <b>", "hexagon", "p = 0.333", "= 2.33333"))
    assert r"S\_0" in tikz(trace, None)


def test_the_best_order_sees_the_fewest_leaves():
    leaves = random.Random(0).sample(range(100), 81)
    while len(leaves) > 3:
        leaves = [leaves[i : i + 3] for i in range(0, len(leaves), 3)]
    trace = minimax(position("tree", str(leaves)), MinimaxSettings(order="best"))
    assert trace.iterations == 3**2 + 3**2 - 1  # Knuth and Moore's bound


def test_exports_keep_every_digit_and_name_what_was_cut_off():
    trace = minimax(position("tree", "A\n B 1234.5678 99999\n C\n  -0.001\n  E 4 6"))
    for figure in (tree_figure(trace).source, tikz(trace, None).replace("{,}", ",")):
        assert "= 1234.5678" in figure and "= 99999" in figure
        assert "0.001, cuts off 4, 6" in figure
    rows = {row["move"]: row for row in csv.DictReader(io.StringIO(nodes_csv(trace).decode()))}
    assert (rows["C"]["value"], rows["C"]["cut_off"]) == ("-0.001", "[4, 6]")
    assert float(rows["99999"]["reward"]) == float(rows["99999"]["value"]) == 99999


@pytest.mark.parametrize(
    "changes",
    [{}, {"iterations": 4}, {"iterations": 0}, {"algorithm": "minimax"}, {"order": "random"}],
)
@pytest.mark.parametrize(
    "text", ["[[3, 3, -1e9], 0.1, [[7, 7], 2]]", "MIN\n B (chance) 1 2 4\n C 3 1\n chance 5 6"]
)
def test_links_files_and_pickles_give_the_same_search(changes, text):
    link = EXAM.moved_to(text).changed(**changes)
    trace = trace_of(link)
    opened, saved = read_search(write_search(link, trace))
    assert opened == link == Link.from_url(link.url())
    for other in (saved, pickle.loads(pickle.dumps(trace)), trace_of(opened)):
        assert (other.summary(), nodes_csv(other)) == (trace.summary(), nodes_csv(trace))


def test_a_shorter_search_is_the_start_of_a_longer_one():
    short = trace_of(EXAM.changed(iterations=4))
    assert nodes_csv(trace_of(EXAM).after(4, 4)) == nodes_csv(short)
    assert short.summary()["value"] is None


def test_a_saved_search_of_another_tree_is_refused():
    other = trace_of(EXAM.moved_to(EXAM.position.replace("12", "13")))
    with pytest.raises(InputError, match="it is no search of its tree"):
        read_search(write_search(EXAM, other))


def test_the_algorithm_follows_the_kind_of_tree():
    typed = preset_link("tree", 1).moved_to(EXAM.position)  # from a search of 3 iterations
    assert typed.algorithm == "alpha-beta" and trace_of(typed).finished
    unpruned = typed.changed(algorithm="minimax")
    assert unpruned.moved_to("[[1, 2], 3]").algorithm == "minimax"
    assert typed.moved_to(SLIDE).algorithm == unpruned.moved_to(SLIDE).algorithm == "mcts"
    assert not typed.heeds("depth_limit") and typed.heeds("order")


def test_what_has_no_meaning_is_refused_by_name():
    state = EXAM.line.state
    for attempt, message in (
        (lambda: search(state), "Monte Carlo search cannot be used on a minimax tree"),
        (lambda: trace_of(Link.from_url(EXAM.url() + "&algorithm=mcts")), "Monte Carlo search"),
        (lambda: trace_of(EXAM.changed(depth_limit=1)), "depth limit .* no evaluation function"),
        (lambda: negamax(state), "give a typed tree to minimax"),
        (lambda: minimax(position("tree", SLIDE)), "type bare numbers as its leaves"),
        (lambda: minimax(position("tree", "players: 1\nS0")), "with one player"),
    ):
        with pytest.raises(InputError, match=message):
            attempt()

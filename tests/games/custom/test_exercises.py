"""Trees with chance, means and MIN at the root, as exercises write them."""

import json
import random
import re
from pathlib import Path

import pytest

from explainer.cli import main
from games import InputError, position
from games.records.formats import read_records
from mcts import Settings, search
from mcts.minimax import minimax

INPUTS = Path(__file__).parent / "inputs"


def tree(text):
    return position("tree", text.replace("|", "\n"))


def reading(state):
    """All that a search can learn of a tree, in one line."""
    node, has_counts = state.node, hasattr(state, "results")
    parts = [
        node.name,
        "chance" if state.is_chance() else "",
        f"p={node.odds:.3g}" if node.odds else "",
        f"r={node.step_reward:g}" if node.step_reward else "",
        "untried" if node.untried else f"{node.reward:g}/{node.visits}" if has_counts else "",
        "" if has_counts else f"= {node.value:g}",
    ]
    below = ", ".join(reading(state.play(child.move)) for child in node.children)
    return " ".join(filter(None, [*parts, below and f"[{below}]"]))


def advice(text):
    """The lines that the refusal of a text offers."""
    with pytest.raises(InputError) as refusal:
        tree(text)
    return re.findall(r"'(\w+: \w+)'", str(refusal.value))


def searched(capsys, path, *options):
    assert main(["search", "--file", str(path), "--json", *options]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("percent-as-leaf", "root 24/50 [A 14/20, B 12/30]"),
        ("label-u", "root 4/12 [A 6/8, B 2/4]"),
        ("tree-with-note", "root 3/8 [A 4/5, B 1/3]"),
    ],
)
def test_a_file_opens(name, expected):
    [record] = read_records((INPUTS / f"{name}.txt").read_bytes())
    assert reading(record.read().line.state) == expected


@pytest.mark.parametrize(
    ("name", "move", "value"), [("chance-as-min", "left", 10), ("min-at-root", "C", 6)]
)
def test_a_minimax_file_gives_the_exercises_answer(capsys, name, move, value):
    summary = searched(capsys, INPUTS / f"{name}.txt")
    assert (summary["best_move"], summary["value"]) == (move, value)


@pytest.mark.parametrize(
    ("name", "readings"),
    [
        (
            "chance-as-prior",
            {
                "p: prior": "start 13/3 [gamble 10/2 "
                "[jackpot p=0.1 r=10 10/1, nothing p=0.9 0/1], cash r=3 3/1]",
            },
        ),
        (
            "mean-values",
            {
                "Q: mean": "s 150/25 [walk 160/20, run -10/5]",
                "Q: total": "s 6/25 [walk 8/20, run -2/5]",
            },
        ),
        ("one-sides-wins", {"wins: Blue": "root 3/8 [A 4/5 [C 0/3, D 1/2], B 1/3]"}),
    ],
)
def test_each_line_that_a_message_offers_opens_the_tree(name, readings):
    text = (INPUTS / f"{name}.txt").read_text("utf-8")
    assert {line: reading(tree(f"{text}|{line}")) for line in advice(text)} == readings


def test_cash_beats_the_gamble(capsys, tmp_path):
    path = tmp_path / "tree.txt"
    text = (INPUTS / "chance-as-prior.txt").read_text("utf-8")
    with pytest.raises(InputError, match=r"Write \(chance\) in line 3"):
        tree(text)
    path.write_text(text.replace("gamble", "gamble (chance)"))
    summary = searched(capsys, path, "--c", "10")
    assert summary["best_move"] == "cash"
    gamble, cash = searched(capsys, path, "--c", "1000", "--iterations", "4000")["moves"]
    assert gamble["reward"] / gamble["visits"] == pytest.approx(1, abs=0.25)
    assert cash["reward"] / cash["visits"] == 3


@pytest.mark.parametrize(
    "lines",
    [
        "A 70% N=20|  B N=30, 40 %",
        "A 70% (20 visits)|  B 40% of 30",
        "A 70%/20|  B (40%, 30)",
        "A 14/20 (70%)|  B W=12 N=30 Q=0.4",
        "A mean=0.7 N=20|  B Q/N = 0,4, N = 30",
        "A avg: 7/10, n: 20|  B U(n)=12 N(n)=30",
        "A Q=0.7 N=20|  B 12/30|Q: mean",
        "A Q(s,a)=0.7 N(s,a)=20|  B value=.4 visits=30|- q: Means",
        "A (0.7, 20)|  B 0.4/30|Q: mean",
        "A mean=0.4 N=20|  B mean=-0.2 N=30|rewards: signed",
        "A 6/20|  B 18/30|wins: Red",
    ],
)
def test_ways_to_give_a_mean(lines):
    assert reading(tree(f"root|  {lines}")) == "root 24/50 [A 14/20, B 12/30]"


def test_rounded_means_are_kept_as_typed():
    state = tree("root 29% N=7|  A 67% N=3|  B 75% N=4")
    assert reading(state) == "root 2.03/7 [A 2.01/3, B 3/4]"


@pytest.mark.parametrize(
    "lines",
    [
        "roll (chance) 3/4|    six p=1/4 1/1|    other p=3/4 2/3",
        "roll 3/4 chance|    six 1/1 (p=25%)|    other p(s')=75% 2/3",
        "roll [random]|    six (P = 0.25) 1/1|    other P=0,75 2/3",
        "roll|    six prob=0.25 1/1|    other 2/3, Pr: .75",
    ],
)
def test_ways_to_type_chance(lines):
    expected = "root 2/6 [hold 1/2, roll chance 3/4 [six p=0.25 1/1, other p=0.75 2/3]]"
    assert reading(tree(f"root|  hold 1/2|  {lines}")) == expected


def test_priors_and_probabilities_in_one_tree():
    text = "root|  Pass (chance) P=0.6 1/2|    x p=.5 1/1|    y p=.5 0/1|  B P=0.4 1/2"
    state = tree(text)
    assert not state.is_chance() and state.play(state.parse("Pass")).is_chance()


def test_outcomes_are_sampled_and_count_for_the_player_who_acted():
    state = tree("root|  roll (chance)|    six p=0.25|    other p=0.75|results: " + "1 " * 800)
    roll = search(state, Settings(iterations=800)).tree().children["roll"]
    six = roll.children["six"]
    assert (roll.reward, six.reward) == (800, six.visits) and 160 < six.visits < 240
    assert {reply.reward for reply in six.children.values()} == {0}


@pytest.mark.parametrize(("line", "best"), [("wins: MAX", "B"), ("wins: mover", "A")])
def test_min_moves_first_in_a_tree_of_counts(line, best):
    text = "root (MIN)|  A 40/50|  B 10/50|results: 1"
    assert line in advice(text)
    state = tree(f"{text}|{line}")
    before, after = (search(state, Settings(iterations=n, c=0)).tree().children for n in (0, 1))
    assert state.players[state.player] == "MIN"
    assert (after[best].visits, after[best].reward) == (51, before[best].reward)  # MAX won


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *((f"{root}|  B 7 2 9|  C 4 6 5", 6) for root in ("A (min)", "MIN's turn", "∇", "▽")),
        ("Minimizing player|  MAX 7 2 9|  MAX 4 6 5", 6),
        ("MIN [[7, 2, 9], [4, 6, 5]]", 6),
        ("root (Min-player)|  B 7 9|  C 4 6", 6),
        ("min_node (MIN)|  Max1 7 9|  B (left) (MAX) 4 6", 6),
        ("Minimax|  min_1 7 9|  Opponent 4 6|  Maxwell 1 2", 7),
        ("Expectimax|  dice (chance) 4 16|  Random (MIN) 5 6", 10),
        ("MAX|  B (MIN) 0.9 2|  C (MIN) 0.1 30", 0.9),
        ("A|  B [3,12,8]|  C [2,4,6]", 3),
        ("A|  B (chance)|    p=1/2: 8|    p=1/3: 24|    p=1/6: -12|  C 3", 10),
        ("A|  B|    p=0.9 2|    p=0.1 3|  C|    P=0.9 1|    x P=0.1 4", 2.1),
        ("A|  B (chance)|    p=50% MIN 2 4|    MIN (p = 0.5): 7, 4|  C 1", 3),
        ("A|  B (chance)|    MAX 2 4|    MAX 7 4|  C 1", 5.5),
        ("chance|  MAX p=0.33 3 0|  MIN p=0.33 6 9|  0 p=0.33", 3),
    ],
)
def test_minimax_trees_with_min_first_or_chance(text, value):
    assert tree(text).node.value == value
    assert read_records(text.replace("|", "\n"))[0].game == "tree"


@pytest.mark.parametrize("body", ["root 3/8|  A 4/5|  B 1/3", "B 3 12 8|C 2 4 6", "[[1, 2], [3]]"])
@pytest.mark.parametrize(
    "frame",
    [
        *("Exercise 2|{}", "Sheet 2, part b|=====|{}", "Exam question:|{}", "MCTS tree|{}"),
        *("# 2024: c = 1|## MIN|{}|  # Z 1/1", "```text|{}|```", "{}  # the last one"),
    ],
)
def test_headings_and_notes_are_passed_over(frame, body):
    [record] = read_records(frame.format(body).replace("|", "\r\n"))
    assert reading(record.read().line.state) == reading(tree(body))


def test_a_title_above_an_indented_tree_is_no_root():
    assert tree("Question 3|  A|    B 3 12|    C 2 4").node.value == 3


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("MIN moves first|A|  B 1 2", "Line 2: A tree has one root"),
        ("Exercise 2: c = 1|root 1/2", "Line 2: A tree has one root"),
        ("root|  A 70% (20)|  B 30% (30)", "Line 2: .* for a mean"),
        ("root|  A 0.7 (20)|  B 0.4 (30)", "Line 2: .* must read like"),
        ("root|  A 14/20 (60%)|  B 1/2", "Line 2: '60%' is not the mean of 14/20"),
        ("root|  A W=4 12 N=5|  B 1/2", "Line 2: .* must read like"),
        ("root|  A Q=8|  B Q=2", "Line 2: .* must read like"),
        ("root|  A 70% N=20|  B 1/2|rewards: signed", "Line 2: '70%' is unclear"),
        ("root 90% N=7|  A 67% N=3|  B 75% N=4", "Line 1: .* does not fit"),
        ("root|  A (chance) 1/2|  B 1/2", "Line 2: .* needs outcomes"),
        ("root|  A (chance)|    x 1/2|    y 1/2", "Line 3: .* needs exactly one p"),
        ("root|  A (chance)|    x p=.5|    y p=.4|  B 1/2", "Line 2: .* add up to 0.9"),
        ("root|  A (chance)|    x p=1|    y p=0|  B 1/2", "Line 4: .* never comes"),
        ("root|  A (chance)|    x 50% N=2|    y 50% N=2", "Line 3: .* needs exactly one p"),
        ("root|  A (chance) 0/2|    x p=1 2/2|  B 1/2", "Line 2: .* it must be 2"),
        ("root|  A 1/2|    0.1 x 1/1|    0.9 y 0/1|  B 1/2", "Line 2: .* write p="),
        ("root|  A P=1 1/2|    x p=.5 1/1|    y p=.5 0/1", "Line 3: p could be"),
        ("players: 1|s|  A (chance)|    10 p=.5|    0 p=.5", "Line 4: .* needs r="),
        ("players: 1|bet|  win p=.1 r=10|  lose p=.9", "Line 3: p could be"),
        ("players: 1|MIN|  A|  B", "Line 2: One player maximises"),
        ("players: 1|s|  A|wins: Blue", "Line 4: .* is for two players"),
        ("A|  B (chance) 0.5 4 0.5 10", "Line 2: .* a leaf or a probability"),
        ("A|  B (chance) 4 (p=.5) 9 (p=.5)", "Line 2: .* gives p twice"),
        ("A|  B (chance)|    C 1 2|    D 3 4", "Line 3: After chance either may move"),
        ("A|  B|    0.5: 1|    0.5: 2", "Line 3: .* '4 p=0.5' for an outcome"),
        ("A|  B (chance)|    1/4: 1|    3/4: 2", "Line 3: .* for an outcome"),
        ("A|  B (chance)|    25%: 1|    75%: 2", "Line 3: .* for an outcome"),
        ("A|  B (MIN)|    1 p=.5|    2 p=.5", r"Line 2: .* write \(chance\)"),
        ("root|  A 4/5 (MIN)|  B 1/2", "Line 2: .* must read like"),
        ("Expectimax|  B 4 16|  C 5 6", "Line 1: No node is marked"),
        ("Lower is better|  A|    B 4 16|    C 5 6", "Line 1: This could be a heading"),
        ("Tree|  A|    B 4 16|    C 5 6", "Line 1: This could be a heading"),
        ("A|  B (MIN) (chance) 1 2", "Line 2: .* not several"),
        ("A|  B alpha=3 5 6", "Line 2: .* must read like"),
        ("A|  B 2%5 1", "Line 2: .* must read like"),
    ],
)
def test_what_could_be_misread_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        tree(text)


@pytest.mark.parametrize("root", ["MAX", "root", "A (max)"])
def test_pairs_in_round_brackets_are_q_and_n(root):
    moves = "[A 60/79, B 1/10, C 2/11]"
    assert reading(tree(f"{root}|  A (60, 79)|  B (1, 10)|  C (2, 11)")).endswith(moves)


@pytest.mark.parametrize(
    "text",
    [
        *(f"{root}|  B [3, 12]|  C [2, 4]" for root in ("A", "MAX", "MIN")),
        "A|  B [12, 3]|  C [4; 2]",
        "MAX|  left|    (0.9, 2)|    (0.1, 30)|  right|    (0.5, 3)|    (0.5, 4)",
        "MAX|  left (chance)|    (0.9, 2)|    (0.1, 30)|  right (3, 4)",
    ],
)
def test_pairs_that_could_be_leaves_are_refused(text):
    with pytest.raises(InputError, match=r"could be Q and N, or two leaves: .*3/12.*3 12.*p="):
        tree(text)


@pytest.mark.parametrize("body", ["A|  B 3 12|  C 2 4", "B 3 12|C 2 4", "[[1, 2], [3]]"])
@pytest.mark.parametrize(
    "heading",
    [
        *("Opponent moves first", "Lower is better", "Exercise 2: the opponent moves first"),
        *("Circles are random nodes", "Expectimax tree", "Exam question: I am second"),
    ],
)
def test_a_heading_that_says_something_is_refused(heading, body):
    [record] = read_records(f"{heading}|{body}".replace("|", "\n"))
    with pytest.raises(InputError, match="begin a note with #"):
        record.read()


@pytest.mark.parametrize(
    "root",
    ["A (minimize)", "A (minimum)", "A [second]", "min_node", "MinNode", "MIN1", "Opponent", "○"],
)
def test_a_root_that_may_not_be_max_is_refused(root):
    with pytest.raises(InputError, match=r"Line 1: .* whether MAX moves.*\(MAX\).*\(MIN\)"):
        tree(f"{root}|  B 7 2 9|  C 4 6 5")


@pytest.mark.parametrize(
    "name", ["B (coin flip)", "B (equally likely)", "Random", "dice", "chance1", "MaxNode"]
)
def test_a_node_that_may_not_be_min_is_refused_until_marked(name):
    with pytest.raises(InputError, match=r"Line 2: .* whether MIN moves.*\(MIN\).*\(chance\)"):
        tree(f"A|  {name} 4 16|  C 1")
    values = [tree(f"A|  {name} ({mark}) 4 16|  C 1").node.value for mark in ("MIN", "chance")]
    assert values == [4, 10]


@pytest.mark.parametrize(
    "rows",
    ["heads 0.9 2|    tails 0.1 30", "heads 2 0.9|    tails 30 0.1", "[[½, 2], [0.5, [3, 4]]]"],
)
def test_probabilities_are_not_taken_for_leaves(rows):
    with pytest.raises(InputError, match=r"Line 2: .* add up to 1: .*p=0.5.*\(MAX\)"):
        tree(f"A|  left|    {rows}|  right 3")


def test_nameless_nodes_get_a_letter_each():
    state = tree("3/6|  2/4|    1/2|      1/1|    1/1|  1/2|    C 1/1")
    assert reading(state) == "3/6 [A 2/4 [D 1/2 [F 1/1], E 1/1], B 1/2 [C 1/1]]"
    assert [*search(state, Settings(iterations=0)).tree().children["A"].children] == ["D", "E"]


COUNTS = ["{q}/{n}", "({q}, {n})", "W={q} N={n}", "N={n} U={q}", "{q} wins, {n} visits"]
MEANS = ["mean={mean} N={n}", "N={n} avg={mean}"]
STRAYS = [
    "7",
    "0.25",
    "35%",
    "3/9",
    "N=99",
    "W=0.35",
    "Q=0.35",
    "p=0.35",
    "r=7",
    "k=7",
    "(7)",
    "zz",
]
STRAYS += ["untried", "(chance)", "(7, 9)", "mean=0.35", "-7"]


def random_lines(rng):
    """Each line as its indent and its tokens."""

    def counts():
        q, n = rng.choice([(2, 4), (4, 5), (1, 10)])
        return rng.choice(COUNTS + MEANS).format(q=q, n=n, mean=q / n)

    def leaves():
        return [str(number) for number in rng.sample(range(10, 60), rng.randint(2, 3))]

    odds = rng.choice([("p=0.2", "p=0.8"), ("p=1/5", "p=4/5"), ("(prob: 20%)", "(prob: 80%)")])
    kind = rng.choice(["players: 1", "players: 2", "minimax"])
    if kind == "minimax":
        outcomes = [("    ", ["x", odds[0], "5"]), ("    ", [odds[1], "MIN", *leaves()])]
        return "", [("", ["s"]), ("  ", ["A", *leaves()]), ("  ", ["B", "(chance)"]), *outcomes]

    def line(indent, name, *more):
        tokens = [counts(), *more, *(["r=2"] if kind == "players: 1" else [])]
        return indent, [name, *rng.sample(tokens, len(tokens))]

    outcomes = [line("    ", "x", odds[0]), line("    ", "y", odds[1])]
    return kind, [("", ["s"]), line("  ", "A"), ("  ", ["B", "(chance)"]), *outcomes]


@pytest.mark.parametrize("seed", range(30))
def test_every_token_of_an_accepted_line_counts(seed):
    """Adding a token, or changing a number, changes the tree or gets a refusal."""
    rng = random.Random(seed)
    option, lines = random_lines(rng)

    def read(row=None, tokens=()):
        rows = [a + " ".join(tokens if i == row else b) for i, (a, b) in enumerate(lines)]
        try:
            return reading(tree("|".join([*rows, option])))
        except InputError as error:
            return error

    original = read()
    assert isinstance(original, str)
    for row, (_, tokens) in enumerate(lines):
        text = " ".join(tokens)
        for number in re.finditer(r"\d+", text):
            changed = f"{text[: number.start()]}{int(number[0]) + 1}{text[number.end() :]}"
            assert read(row, [changed]) != original, changed
        for place in range(len(tokens) + 1):
            for stray in rng.sample([each for each in STRAYS if each not in tokens], 5):
                changed = [*tokens[:place], stray, *tokens[place:]]
                assert read(row, changed) != original, changed


def test_released_trees_give_the_same_searches():
    golden = json.loads((Path(__file__).parent / "golden" / "trees.json").read_text("utf-8"))
    for text, expected in golden.items():
        state = position("tree", text)
        found = (
            search(state, Settings(iterations=30)) if hasattr(state, "results") else minimax(state)
        )
        moves = [
            [move["move"], move["visits"], move["reward"]] for move in found.summary()["moves"]
        ]
        assert moves == expected, text


def test_a_note_in_a_game_record_is_no_option_of_a_tree():
    [record] = read_records('[White "Ann"]\n\n1. e4 {\nPlayer: Ann\n} e5 *')
    assert (record.game, record.position) == ("chess", "e4 e5")

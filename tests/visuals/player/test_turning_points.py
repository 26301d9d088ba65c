"""The leads and the reasons that the player gives, against separate searches that stop there."""

import re
from functools import cache
from itertools import groupby, pairwise

import pytest

from explainer.launch import OPENING
from explainer.link import Link
from explainer.searches import trace_of
from tests.visuals.player.harness import SLIPPERY, ask, load, start

FUNCTIONS = """
const answerAt = (iteration) => model.sceneAt({ iteration, phase: 0, beat: 0 }, { answer: true });
const said = (iteration) => plain(sentence(answerAt(iteration)));
function leads() {
  const { all, turningPoints } = leadsOf(model);
  return [
    all.map(({ node, first, last }) => [model.name(node), first, last]),
    turningPoints.map(({ at, from, to }) => [at, model.name(from.node), model.name(to)]),
  ];
}
"""
KINDS = [
    "game=tic-tac-toe&iterations=300",
    "game=tic-tac-toe&position=b2&solver=true&c=0.5&iterations=600",
    "game=tic-tac-toe&position=X...O...X&solver=true&expansion=all&iterations=300",
    "game=tic-tac-toe&position=b2+a1&selection=rave&reuse=0&iterations=100",
    "game=connect-four&position=535545&c=0.7&iterations=600",
    "game=connect-four&position=4453&c=1.4&rewards=signed&iterations=400",
    "game=connect-four&position=535545&final=mean&iterations=300",
    "game=connect-four&selection=flat&iterations=200",
    "game=connect-four&selection=puct&priors=heuristic&iterations=200",
    "game=connect-four&changes=30:force:1,50:force:&iterations=60",
    "game=nim&piles=3+4&c=0.5&iterations=400",
    "game=nim&piles=3+4&c=0.3&solver=true&iterations=400",
    "game=hex&size=4&c=0.4&iterations=300",
    "game=othello&c=0.4&iterations=60",
    "game=go&size=5&c=0.3&iterations=80",
    "game=chess&cutoff=2&c=0.1&iterations=60",
    "game=p-game&c=0.5&iterations=200",
    "game=pig&target=12&position=roll+4&iterations=200",
    f"{SLIPPERY}&iterations=150",
    "game=tree&iterations=150",
]


@pytest.fixture(scope="module")
def engine():
    return start(FUNCTIONS)


@cache
def stopped(query, iteration):
    """A separate search that ends there. One that reuses a tree shares its budget with the last."""
    link = Link.from_url(query)
    if link.reuse:
        return trace_of(link).after(iteration, iteration)
    return trace_of(link.changed(iterations=iteration))


def best_after(query, iteration):
    return stopped(query, iteration).summary()["best_move"]


def counts(trace, *moves):
    """N and Q of the node that the moves lead to."""
    node, state, tree = 0, trace.state, trace.nodes
    for name in moves:
        move = state.parse(name)
        [node] = [child for child in tree.children(node) if tree.move[child] == move]
        state = state.play(move)
    return tree.visits[node], tree.reward[node]


def shows(text, visits, reward):
    number = float(re.sub("[<>%]", "", text).replace("−", "-")) / (100 if "%" in text else 1)
    return abs(number - reward / visits) <= (0.01 if "<" in text or ">" in text else 0.00501)


@pytest.mark.parametrize("kind", KINDS)
def test_each_turning_point_is_where_separate_searches_change_their_move(engine, kind):
    query = f"{kind}&seed=3"
    trace = load(engine, query, boards=False)
    leads, points = ask(engine, "leads")
    assert [first for _, first, _ in leads[1:]] == [last + 1 for _, _, last in leads[:-1]]
    for move, first, last in leads[-3:]:
        assert best_after(query, first) == best_after(query, last) == move
    for at, _, to in points:
        assert best_after(query, at - 1) != best_after(query, at) == to

    leaders = [trace.after(n, n).summary()["best_move"] for n in range(1, trace.iterations + 1)]
    runs = [
        (move, [n for n, _ in run]) for move, run in groupby(enumerate(leaders, 1), lambda p: p[1])
    ]
    assert leads == [[move, run[0], run[-1]] for move, run in runs]
    shortest = max(trace.iterations / 20, 10)
    lasting = [(move, run) for move, run in runs if len(run) >= shortest or run is runs[-1][1]]
    assert points == [
        [run[0], old, new] for (old, _), (new, run) in pairwise(lasting) if old != new
    ]


def test_the_opening_leaves_7_for_the_reply_6(engine):
    load(engine, OPENING, boards=False)
    assert ask(engine, "leads")[1] == [[1068, "7", "4"]]
    assert ask(engine, "said", 5000) == (
        "The search plays 4: Blue scores 64% after it. Until iteration 1,068 it favoured 7, but "
        "Red has a good reply to that, 6, and Blue's score after 7 has now fallen from 63% to 56%."
    )
    assert ask(engine, "said", 1068) == (
        "At iteration 1,068 the search turns from 7 to 4. Red's reply 6 has had all of the last "
        "57 visits beneath 7, and Blue's score after 7 has fallen from 63% to 58%."
    )
    assert ask(engine, "said", 700).startswith("After 700 iterations the search would play 7: ")


def test_a_score_from_a_few_visits_says_so(engine):
    query = "game=tic-tac-toe&iterations=60"
    load(engine, query)
    for at in (1, 15, 60):
        visits, _ = counts(stopped(query, at), best_after(query, at))
        assert (f"after it, from only {visits} visit" in ask(engine, "said", at)) == (at < 60)


NUMBER = r"([<>−]?[\d.]*\d(?:e−\d+)?%?)"
REPLY = re.compile(
    rf"reply (\S+) has had (\w+) of the last (\d+) visits .* from {NUMBER} to {NUMBER}\.$"
)
MEANS = re.compile(rf"{NUMBER} after \S+ and {NUMBER} after")


def check_reason(query, at, old, new, words):
    """Returns the kind of reason, once its numbers are found in separate searches."""
    trace = stopped(query, at)
    assert "turns from" not in words or best_after(query, at - 1) == old
    proofs = {row["move"]: row["proven"] for row in trace.summary()["moves"]}
    if found := REPLY.search(words):
        reply, taken, of, before, after = found.groups()
        visits, reward = counts(trace, old)
        history = (trace.after(n, n) for n in range(at - 1, 0, -1))
        peak = next(each for each in history if counts(each, old)[0] == visits - int(of))
        gained = counts(trace, old, reply)[0] - counts(peak, old, reply)[0]
        assert gained == int(of if taken == "all" else taken) > int(of) / 2
        assert shows(before, *counts(peak, old)) and shows(after, visits, reward)
        assert before != after and reward / visits < counts(peak, old)[1] / counts(peak, old)[0]
        return "reply"
    if found := MEANS.search(words):
        assert shows(found[1], *counts(trace, new)) and shows(found[2], *counts(trace, old))
        if "close" in words and not trace.state.has_one_player:
            means = [reward / visits for visits, reward in (counts(trace, new), counts(trace, old))]
            assert abs(means[0] - means[1]) <= (0.2 if "signed" in query else 0.1) + 1e-9
        assert "reply" not in words or not trace.state.is_planning or "pig" in query
        return "close" if "close" in words else "means"
    if "forced" in words:
        assert trace.settings.at(at).force == new
        return "forced"
    assert "proven" in words and (proofs[old] or proofs[new]), words
    assert f"{old} was proven to lose" not in words or proofs[old] == "loss"
    return "proof"


@pytest.mark.slow
def test_every_reason_is_in_the_trace(engine):
    seen = set()
    for query in (f"{kind}&seed={seed}" for kind in KINDS for seed in range(3)):
        trace = load(engine, query, boards="chess" in query)
        for at, old, new in ask(engine, "leads")[1]:
            if at < trace.iterations or trace.summary()["proven"]:
                seen.add(check_reason(query, at, old, new, ask(engine, "said", at)))
    assert seen == {"reply", "close", "means", "forced", "proof"}

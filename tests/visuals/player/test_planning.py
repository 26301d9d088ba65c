"""What the player says and draws of returns and of chance."""

import re

import pytest

from explainer.link import Link
from explainer.searches import trace_of
from mcts.trace.scale import reward_scale
from tests.visuals.player.harness import PLANNING_SEARCHES, SLIPPERY, ask, load, start

HARNESS = """
const beats = () => [...moments()].map((at) => {
  const scene = model.sceneAt(at);
  const all = screenOf(scene);
  const texts = (role) => all.filter((part) => part.role === role).map(wordsOf);
  const panel = all.find(({ role }) => role === "panel");
  return {
    ...at, active: scene.active, words: plain(sentence(scene)), questions: questionsOf(scene),
    hexagons: all.filter(({ role }) => role === "chance").map(({ node }) => node),
    cards: [...new Set(all.map(({ node }) => node).filter((node) => node !== undefined))],
    tags: Object.fromEntries(
      all.filter(({ role }) => role === "tag").map((tag) => [tag.node, wordsOf(tag)])),
    actions: Object.fromEntries(all.filter(({ attributes }) => attributes["data-action"])
      .map((part) => [part.attributes["data-action"], wordsOf(part)])),
    bars: all.filter(({ key }) => key === "exploit" || key === "explore")
      .map(({ attributes }) => attributes.width),
    result: texts("result").join(), scores: texts("score"), panel: wordsOf(panel),
  };
});
function marks(iteration, beat, typed) {
  const [question] = questionsOf(model.sceneAt({ iteration, phase: 3, beat }));
  return typed.map((each) => question.mark(each));
}
"""
ONE_PLAYER = [query for query in PLANNING_SEARCHES if not re.search("pig|MIN", query)]
NUMBER = r"\(?(−?[\d.]+(?:e−\d+)?)\)?"


@pytest.fixture(scope="module")
def engine():
    with start(HARNESS) as engine:
        yield engine


@pytest.fixture(scope="module")
def beats_of(engine):
    known = {}

    def beats_of(query):
        if query not in known:
            known[query] = load(engine, query), ask(engine, "beats")
        return known[query]

    return beats_of


def number(text):
    return float(text.replace("−", "-"))


def shown(value):
    """As the screen rounds it."""
    return pytest.approx(value, rel=0.05 if abs(value) < 0.01 else 0.005)


@pytest.mark.parametrize("query", ONE_PLAYER)
def test_the_return_climbs_with_the_engines_numbers(beats_of, query):
    trace, beats = beats_of(query)
    updates = [beat for beat in beats if beat["phase"] == 3 and beat["active"]]
    assert updates
    for beat in updates:
        *_, simulation, update = trace.events_of(beat["iteration"])
        returns, node = [simulation.reward, *reversed(update.rewards)], beat["active"]
        found = re.search(
            rf"G′ = {NUMBER} \+ (?:{NUMBER}·)?{NUMBER} [=≈] {NUMBER}\. ", beat["words"]
        )
        reward, discount, later, gain = found.groups()
        assert number(reward) == shown(trace.nodes.step_reward[node])
        assert [number(later), number(gain)] == [*map(shown, returns[beat["beat"] :][:2])]
        assert discount == (None if trace.is_chance(node) else f"{trace.settings.discount:g}")


@pytest.mark.parametrize("query", ONE_PLAYER)
def test_one_player_never_wins_draws_or_plays_a_game(beats_of, query):
    for beat in beats_of(query)[1]:
        assert not re.search(r"\b(wins?|a draw|game|for Agent)\b", beat["words"] + beat["panel"])


@pytest.mark.parametrize(
    "query", [query for query in PLANNING_SEARCHES if re.search("slip|pig|chance", query)]
)
def test_an_outcome_is_sampled_and_has_a_probability_but_no_score(beats_of, query):
    trace, beats = beats_of(query)
    tree = trace.nodes
    for beat in beats:
        assert set(beat["hexagons"]) == set(filter(trace.is_chance, beat["cards"]))
        for node in filter(tree.probability.__getitem__, beat["cards"]):
            assert beat["tags"][str(node)].startswith(f"p = {round(tree.probability[node], 2)}")
        if beat["phase"] == 0 and tree.probability[beat["active"]]:
            assert "is sampled" in beat["words"] and "picks" not in beat["words"]
            assert not beat["scores"] and not beat["questions"]
    assert any("is sampled" in beat["words"] for beat in beats)


@pytest.mark.parametrize("query", [SLIPPERY, PLANNING_SEARCHES[4]])
def test_a_rollouts_sum_is_its_return(beats_of, query):
    """The sums that are written out in full are worked out here."""
    trace, beats = beats_of(query)
    sums = 0
    for beat in beats:
        found = re.search(r"Return: G = ([^…]*?) [=≈] ", beat["panel"].replace("  ", " "))
        if beat["phase"] == 2 and found:
            text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹]+", r"**\g<0>", found[1])
            value = eval(text.translate(str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹·−", "0123456789*-")))
            assert value == pytest.approx(trace.log.result[beat["iteration"] - 1])
            sums += 1
    assert sums


def test_a_rollout_that_is_cut_says_so_and_no_other_does(beats_of):
    trace, beats = beats_of(PLANNING_SEARCHES[4])
    last = {beat["iteration"]: beat for beat in beats if beat["phase"] == 2}
    cuts = []
    for iteration, beat in last.items():
        _, expansion, simulation, _ = trace.events_of(iteration)
        state = trace.state
        for name in expansion.path + simulation.moves:
            state = state.play(state.parse(name))
        cuts.append(bool(state.moves()))
        assert cuts[-1] == ("cut at the horizon of 5 moves" in beat["words"])
        assert cuts[-1] == beat["result"].startswith("cut")
    assert set(cuts) == {True, False}


def test_the_board_has_each_actions_value(beats_of):
    trace, beats = beats_of(SLIPPERY)
    means = {row["move"]: row["reward"] / row["visits"] for row in trace.summary()["moves"]}
    values = {move: number(text) for move, text in beats[-1]["actions"].items()}
    assert values == {move: shown(mean) for move, mean in means.items()}


@pytest.mark.parametrize("query", [PLANNING_SEARCHES[4], PLANNING_SEARCHES[5]])
def test_bars_fit_returns_of_any_size(beats_of, query):
    choices = [beat for beat in beats_of(query)[1] if beat["scores"]]
    assert choices
    for beat in choices:
        assert 40 < max(beat["bars"]) < 400


def test_predict_wants_the_discounted_return(engine):
    tree = "players: 1%0Aroot 0/0%0A  A 0/0 r=1%0A  B 0/0%0Aresults: 4"
    load(engine, f"game=tree&position={tree}&discount=0.5&ties=first&expansion=all")
    assert ask(engine, "marks", 1, 0, ["3/1", "4/1", "5/1", "2.5/1"]) == [True, False, False, False]


@pytest.mark.parametrize(
    ("query", "scale"),
    [
        ("game=nim&rewards=signed", 1),
        (SLIPPERY, 1),
        ("game=tree&position=players:+1%0AS0+0/0%0A++A+0/0%0Aresults:+0.7+0.8", 1),
        (PLANNING_SEARCHES[4], 1000),
        (PLANNING_SEARCHES[5], 10),
        ("game=tree&position=players:+1%0AS0+0/0%0A++A+0/0%0Aresults:+0.01+0.03", 0.01),
    ],
)
def test_the_scale_is_that_of_the_returns(query, scale):
    assert reward_scale(trace_of(Link.from_url(f"{query}&iterations=50"))) == scale

"""Predict, over rules, games and moments: no answer before its question, and fair marks."""

import itertools
import math
import re

import pytest

from explainer.link import Link
from explainer.searches import trace_of
from tests.visuals.player.harness import SEARCHES, ask, load, start
from visuals.export.worksheet import variant_of

HARNESS = """
const ASKING = { hidesOutcome: true }, REVEALED = { predicting: true };
const asked = (at) => questionsOf(model.sceneAt(at));
/** Names a choice: the same node with the same counts has the same answer. */
const choiceAt = (scene, parent) =>
  [parent, ...scene.children(parent).map((node) => scene.visits(node))].join();

/** The choices whose scores are on screen, with or without a click on a node. */
function scoresShown(scene) {
  const parents = new Set();
  for (const view of ["path", "tree"]) {
    for (const { node, key } of screenOf(scene, { view }))
      if (node && key === "explore") parents.add(model.parent[node]);
  }
  const clickable = scene.path.slice(0, scene.reachedDepth + 1).map((n) => scene.children(n)[0]);
  for (const inspected of clickable.filter(Boolean)) {
    if (screenOf(scene, { inspected, hidden: ["board"] }).some(({ role }) => role === "score"))
      parents.add(model.parent[inspected]);
  }
  return [...parents].map((parent) => choiceAt(scene, parent));
}
function spoiled() {
  const [seen, faults] = [new Set(), []];
  let questions = 0;
  for (const at of moments()) {
    if (at.iteration <= model.iterations - 12 || (at.phase === 2 && at.beat > 0)) continue;
    const look = (options) => scoresShown(model.sceneAt(at, options)).forEach((s) => seen.add(s));
    if (asked(at).length) {
      look(ASKING);
      const scene = model.sceneAt(at, ASKING);
      questions += scene.choosing;
      if (scene.choosing && seen.has(choiceAt(scene, scene.active))) faults.push(at);
    }
    look(REVEALED);
  }
  return { questions, faults, seen: seen.size };
}

/** The moments whose picture would change if the next choice fell on another child. */
function hints() {
  const { leaf, child } = model.trace;
  const shown = (at, options) => JSON.stringify(["path", "tree"].map((view) =>
    screenOf(model.sceneAt(at, options), { view }).map((p) => [p.attributes, wordsOf(p)])));
  const choices = [...moments()].filter((at) => at.phase === 0 && at.iteration % 3 === 0);
  return choices.filter((at) => [ASKING, REVEALED].some((options) => {
    const scene = model.sceneAt(at, options), i = at.iteration - 1;
    if (!scene.choosing || scene.active === scene.leaf) return false;
    if (!asked({ ...at, beat: scene.depth }).length) return false;
    const other = scene.children(scene.active).findLast((node) => !scene.depthOf.has(node));
    const [before, kept] = [shown(at, options), [leaf[i], child[i]]];
    leaf[i] = child[i] = other;
    const after = shown(at, options);
    [leaf[i], child[i]] = kept;
    return before !== after;
  }));
}

/** For each question, what its marking says while the others are open, and once they are not. */
function markings() {
  return [...moments()].map(asked).filter((all) => all.length > 1).map((all) =>
    Object.fromEntries(all.map((question) => {
      const others = all.map(({ id }) => id).filter((id) => id !== question.id);
      const say = (typed, open) => plain(marking(question, typed, open));
      const right = question.answer.split(" or ")[0];
      const wrong = question.id === "child" ? question.working.at(-1).split(":")[0] : "987";
      const early = [say(right, others), say(wrong, others)];
      return [question.id, { answer: question.answer, early, late: say(right, []) }];
    })));
}

/** All that a student can read while a question is open. */
function screens(height) {
  return [...moments()].filter((at) => asked(at).length).map((at) => {
    const questions = asked(at), scene = model.sceneAt(at, ASKING);
    const all = screenOf(scene, {}, height), cards = {};
    const subject = scene.choosing ? scene.children(scene.active) : [scene.active];
    for (const part of all.filter(({ node, role }) => role && subject.includes(node))) {
      const card = (cards[scene.name(part.node)] ??= {});
      card[part.role] = (card[part.role] ?? "") + wordsOf(part);
    }
    const panel = [...parts(all.find(({ role }) => role === "panel"))]
      .filter((part) => part.tag === "text");
    const words = (role) => panel.filter((part) => part.role === role).map(wordsOf);
    return {
      at, cards, chips: words("chip"), more: words("more"), facts: words(undefined).join(" "),
      prompts: Object.fromEntries(questions.map(({ id, prompt }) => [id, prompt])),
      open: subject.filter((node) => scene.proof(node) < 0).length,
      mover: scene.mover(scene.active),
    };
  });
}
const marks = (answers) => answers.map(([at, id, typed]) =>
  plain(marking(asked(at).find((question) => question.id === id), typed, [])));
"""
ASKING_SEARCHES = [
    *(query for query in SEARCHES if "flat" not in query),
    "game=connect-four&selection=puct&priors=heuristic",
    "game=connect-four&selection=rave&cutoff=3&rewards=signed",
    "game=hex&size=5&selection=rave&iterations=90",
    "game=hex&size=7&selection=puct&noise=0.5&c=3",
    "game=tree&selection=rave",
    "game=p-game&branching=2&depth=6&logarithm=root&c=0.7777",
]
NUMBER = r"(-?[\d.]*\d)"


@pytest.fixture(scope="module")
def engine():
    with start(HARNESS) as engine:
        yield engine


@pytest.mark.parametrize("query", ASKING_SEARCHES)
def test_no_score_is_shown_before_it_is_asked_for(engine, query):
    load(engine, query)
    result = ask(engine, "spoiled")
    assert result["questions"] and result["seen"] and not result["faults"]


@pytest.mark.parametrize("query", ASKING_SEARCHES)
def test_the_picture_is_the_same_whichever_child_comes_next(engine, query):
    load(engine, query)
    assert ask(engine, "hints") == []


@pytest.mark.parametrize("query", ASKING_SEARCHES)
def test_a_marking_gives_its_working_only_once_that_spoils_nothing(engine, query):
    load(engine, query)
    for questions in ask(engine, "markings"):
        for question in questions.values():
            answer = question["answer"]
            rounded = f"Right from the rounded numbers. Without rounding it is {answer}."
            assert set(question["early"]) <= {"Right.", f"No: {answer}.", rounded}
        assert questions["score"]["answer"] in questions["child"]["late"]


def find(pattern, text):
    found = re.search(pattern, text.replace("−", "-"))
    return found and float(found[1])


def terms(facts, q, n, prior, amaf):
    """The textbook's formula that the facts name, at c = 1."""
    above = find(rf"N\((?:parent|root)\) = {NUMBER}", facts)
    if "PUCT" in facts:
        assert above or "counts as 1" in facts
        mean = q / n if n else find(rf"unvisited child is {NUMBER}", facts)
        return mean, prior * math.sqrt(above or 1) / (1 + n)
    if not n:
        return 0, math.inf
    assert ("ln N(root)" in facts) == ("N(root) =" in facts)
    mean = q / n
    if "RAVE" in facts and amaf[1]:
        beta = find(rf"β = [^≈]*≈ {NUMBER}", facts)
        mean = (1 - beta) * mean + beta * amaf[0] / amaf[1]
    assert "RAVE" not in facts or amaf[1] or "β = 0 where" in facts
    return mean, math.sqrt(math.log(above) / n)


def fraction(text):
    return [float(part) for part in text.replace("−", "-").split("/")]


def c_in(prompt):
    return math.sqrt(2) if "√2" in prompt else find(rf"c = {NUMBER}", prompt)


def worked(children, c):
    """A student's answers, from each child's two terms."""
    scores = {
        name: mean + (c * bonus if bonus < math.inf else bonus)
        for name, (mean, bonus) in children.items()
    }
    best = max(scores, key=scores.get)
    yield "child", best
    yield from (("score", f"{scores[best]:.{decimals}f}") for decimals in (2, 3))
    if (
        sum(score >= scores[best] - 1e-9 for score in scores.values()) == 1
        and scores[best] < math.inf
    ):
        mean, bonus = children[best]
        ties = [((mean - m) / (b - bonus), b > bonus) for m, b in children.values() if b != bonus]
        above = [at for at, explores in ties if explores and at > 0]
        below = [at for at, explores in ties if not explores and at > 0]
        nearest = [pick(ats) for pick, ats in ((min, above), (max, below)) if ats]
        yield from (("flip", answer) for answer in [f"{at:.3f}" for at in nearest] or ["never"])


def readings(screen):
    """Each child's terms from the panel's numbers, and from the cards' where all have room."""
    rows = {}
    for chip in screen["chips"]:
        name, counts, *more = re.split(r": |, ", chip)
        own = dict(each.split() for each in more)
        rows[name] = (*fraction(counts), float(own.get("P", 0)), fraction(own.get("AMAF", "0/0")))
    cut = re.fullmatch(r"\+ (\d+) more. The answer is among those above.", "".join(screen["more"]))
    assert len(rows) + (int(cut[1]) if cut else 0) == screen["open"]
    yield {name: terms(screen["facts"], *row) for name, row in rows.items()}
    if not cut and rows.keys() <= screen["cards"].keys():
        for uses_percentage in (False, True):
            children = {}
            for name, (*_, amaf) in rows.items():
                card = screen["cards"][name]
                q, n = fraction(card["counts"])
                if uses_percentage and n and "percentage" not in card:
                    return
                share = find(rf"^{NUMBER}%", card.get("percentage", ""))
                q = share / 100 * n if uses_percentage and share is not None else q
                prior = find(rf"P {NUMBER}", card.get("tag", ""))
                children[name] = terms(screen["facts"], q, n, prior, amaf)
            yield children


def answers_from(screen):
    prompts = screen["prompts"]
    if "counts" in prompts:
        ((q, n),) = (fraction(card["counts"]) for card in screen["cards"].values())
        result = find(rf"result is {NUMBER}", prompts["counts"])
        if f"for {screen['mover']}." not in prompts["counts"]:
            result = screen["total"] - result
        yield "counts", f"{q + result:.2f}/{n + 1:.0f}"
        return
    c = c_in(prompts["child"])
    for children, constant in itertools.product(readings(screen), {c, round(c, 3)}):
        yield from (answer for answer in worked(children, constant) if answer[0] in prompts)


@pytest.mark.parametrize("height", [510, 455], ids=["alone", "in a lesson"])
@pytest.mark.parametrize("query", ASKING_SEARCHES)
def test_an_answer_worked_from_the_screen_is_marked_right(engine, query, height):
    load(engine, query)
    total = {"total": 0 if "signed" in query else 1}
    screens = ask(engine, "screens", height)
    answers = [
        [each["at"], *answer] for each in screens for answer in {*answers_from(each | total)}
    ]
    assert {id for _, id, _ in answers} >= {"child", "score", "counts"}
    marks = zip(answers, ask(engine, "marks", answers), strict=True)
    assert [(answer, mark) for answer, mark in marks if not mark.startswith("Right")] == []


def test_a_rounded_prior_is_right_and_a_wrong_answer_is_not(engine):
    load(engine, "game=connect-four&selection=puct&priors=heuristic&iterations=100")
    at = {"iteration": 22, "phase": 0, "beat": 0}
    typed = [("score", "0.89"), ("score", "0.91"), ("score", "0.86"), ("child", "4")]
    rounded, exact, *wrong = ask(engine, "marks", [[at, *answer] for answer in typed])
    assert rounded == "Right from the rounded numbers. Without rounding it is 0.91."
    assert exact.startswith("Right. 7: 0.5 (unvisited) + √2·0.0625·√21 / 1")
    assert [mark[:3] for mark in wrong] == ["No:", "No:"]


def problems_of(query):
    return variant_of(trace_of(Link.from_url(f"iterations=100&{query}"))).problems


@pytest.mark.parametrize("query", ASKING_SEARCHES)
def test_the_key_holds_what_a_worksheets_table_leads_to(query):
    selections = [each for each in problems_of(query) if each["title"].startswith("Selection")]
    assert selections
    for problem in selections:
        (head, *rows), facts = problem["table"], ". ".join(problem["facts"])
        children = {}
        for row in (dict(zip(head, cells, strict=True)) for cells in rows):
            counts, amaf = fraction(f"{row['Q']}/{row['N']}"), fraction(row.get("AMAF", "0/0"))
            children[row["Child"]] = terms(facts, *counts, float(row.get("P", 0)), amaf)
        key = {question["id"]: question for question in problem["questions"]}
        for id, answer in worked(children, c_in(key["child"]["prompt"])):
            also = key[id]["working"][-1].partition("from the rounded numbers: ")[2]
            right = f"{key[id]['answer']} or {also}".replace("−", "-").split(" or ")
            numbers = [float(each) for each in right if re.fullmatch(NUMBER, each)]
            near = (
                id != "child"
                and answer != "never"
                and any(abs(float(answer) - n) <= 0.0101 for n in numbers)
            )
            assert answer in right or near, (problem["title"], id)


@pytest.mark.parametrize("query", ["iterations=4&game=tree", "iterations=12", "iterations=5"])
def test_no_problem_of_a_tiny_search_prints_the_answer_to_another(query):
    problems = problems_of(query)
    assert problems
    for one, other in itertools.permutations(problems, 2):
        question, moment = one["questions"][0], other["moment"]
        if question["id"] == "counts" and moment["iteration"] > one["moment"]["iteration"]:
            name = re.search(r"Q/N of (\S+)", question["prompt"])[1]
            card = re.search(
                rf'data-move="{name}".*?data-role="counts"[^>]*>([^<]*)', other["figure"]
            )
            assert not card or card[1] != question["answer"]

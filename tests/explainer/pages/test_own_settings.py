"""What a person has set stays when the game changes, or a line says what has changed."""

import pytest

from explainer import launch
from explainer.labs import frame, own_values
from explainer.labs.arena import experiment as arena
from explainer.link import Link, preset_link
from explainer.menus.own_settings import OwnSettings
from explainer.searches import trace_of
from games.catalogue import BUILT_IN, find_game
from mcts.plugins import files
from tests.plug_ins import TUNED, write_plug_in  # noqa: F401

SET = {"c": "0.55", "seed": "7", "iterations": "12"}
LINK = "c=0.55&seed=7&iterations=12"


def through(url, *targets):
    """The link and the line after each choice: of a game, or of a game's named position."""
    own, link, stages = OwnSettings(), Link.from_url(url), []
    for target in targets:
        game, index = (target, 0) if isinstance(target, str) else target
        link = own.move(link, preset_link(game, index), as_named=game != target)
        stages.append((link.params(), own.note(link)))
    return stages


def named(game, title):
    return game, [preset.title for preset in find_game(game).presets].index(title)


@pytest.mark.parametrize("address", ["?", "play?", "compare?b.c=2&"])
def test_c_the_seed_the_budget_and_a_plug_in_stay_on_every_page(visit, address):
    plug_in = files.load_plugin(TUNED).id
    page = visit(f"{address}game=connect-four&{LINK}&selection={plug_in}")
    for game in ("nim", "tic-tac-toe"):
        page.set("selectbox", "Game", game)
        link = page.sent_to("player")["match" if address == "play?" else "link"]
        assert link.items() >= (SET | {"game": game, "selection": plug_in}).items()
        assert ("b.c" in link) == ("b.c" in address) and "Changed with" not in page.text


def test_the_comparison_that_the_page_opens_on_stays(visit):
    page = visit("compare")
    before = page.message["link"]
    page.set("selectbox", "Game", "tic-tac-toe")
    for name in ("c", "b.c", "seed", "iterations"):
        assert page.message["link"].get(name) == before.get(name)


def test_what_does_not_apply_is_said_and_comes_back(visit):
    page = visit(f"?game=nim&{LINK}&solver=true")
    page.set("selectbox", "Game", "pig")
    assert "Changed with the position: Solver: off. The solver cannot be used with" in page.text
    assert page.message["link"].items() >= SET.items() and not page.errors
    page.set("selectbox", "Game", "hex")
    assert page.message["link"]["solver"] == "true" and "Solver: on." in page.text
    page.set("text_input", "Random seed", "8")
    assert "Changed with" not in page.text


@pytest.mark.parametrize(
    "settings",
    [
        "solver=true&shortcuts=true&selection=rave&rollout=decisive&rewards=signed&b.solver=false",
        "network=shipped&selection=puct&rollout=network&priors=network&mix=0.5",
        "algorithm=alpha-beta&depth_limit=2",
    ],
)
def test_every_game_opens_whatever_was_set_and_nothing_changes_in_silence(settings):
    first = Link.from_url(f"game=tic-tac-toe&{LINK}&{settings}")
    for game in BUILT_IN:
        own = OwnSettings()
        there = own.move(first, preset_link(game, 0))
        assert all(trace_of(side.changed(iterations=2)) for side in there.sides())
        assert there.line.state.has_rollouts or not there.minimax
        is_same = (there.settings, there.algorithm) == (first.settings, first.algorithm)
        assert is_same != bool(own.note(there))
        assert own.move(there, Link()).params() == first.params()


def test_the_opening_search_and_a_named_positions_stay_behind():
    games = "chess", "nim", "go"
    (chess, line), (nim, _), (go, _) = through(launch.OPENING, *games)
    assert line == "Changed with the position: 150 iterations; c = 1.414; Random seed: 0."
    assert [chess, nim, go] == [preset_link(g, 0).params() | {"step": "phase"} for g in games]
    ((seeded, _),) = through(launch.OPENING + "&seed=9", "chess")
    assert seeded == chess | {"seed": "9"}


def test_a_chosen_position_has_its_way_and_then_gives_the_persons_values_back():
    solving, proof = named("hex", "Solving 4×4"), named("hex", "A proof, step by step")
    (solved, line), (scripted, _), (back, _) = through(f"game=hex&{LINK}", solving, proof, "go")
    assert solved == preset_link(*solving).params() | {"seed": "7"} and "c = 0.02" in line
    assert scripted == preset_link(*proof).params()
    assert back == preset_link("go", 0).params() | SET


def test_a_value_stays_the_persons_even_if_a_named_position_has_it_too():
    *_, (last, _) = through("iterations=10000", "nim", "go")
    assert last["iterations"] == "10000"


def test_c_stays_only_with_rewards_of_its_size():
    cliff = "gymnasium:CliffWalking-v1"
    (small, _), (large, line), (back, _) = through(f"{LINK}&cutoff=50", "gridworld", cliff, "nim")
    assert small["c"] == back["c"] == "0.55"
    assert "c" not in large and "rewards of another size" in line


def test_a_comparison_of_sentences_keeps_to_what_is_recorded():
    (sentence, line), (back, _) = through(f"{LINK}&b.c=0.123", "sentence", "nim")
    assert sentence == preset_link("sentence", 0).params() | {"b.c": "2"} and "for B, c = 2" in line
    assert back.items() >= (SET | {"b.c": "0.123"}).items()


def test_a_plug_in_that_fails_in_the_new_game_is_set_aside(write_plug_in):  # noqa: F811
    source = "def rollout(state, moves, dice):\n    return moves[0] // (len(state.cells()) == 9)"
    plug_in = files.load_plugin(write_plug_in(source)).id
    ((link, line),) = through(f"rollout={plug_in}&{LINK}", "hex")
    assert "rollout" not in link and "Random rollouts" in line and "mine.py" in line


def test_a_record_leaves_behind_what_its_game_cannot_use(visit):
    page = visit(f"?game=gridworld&discount=0.8&{LINK}")
    page.set("text_area", "Or paste one", "(;GM[11]SZ[3];B[a1])")
    page.click("Open this position")
    assert page.message["link"].items() >= (SET | {"game": "hex"}).items()
    assert "A discount cannot be used with two players" in page.text


def test_another_question_keeps_what_was_set_or_says_that_it_has_its_own(visit):
    page = visit("sweep?game=nim&piles=4&best=&runs=2&seed=5&iterations=10")
    page.set("button_group", "Question", "final")
    kept = {"game": "nim", "piles": "4", "seed": "5", "iterations": "10", "runs": "400"}
    assert page.address.items() >= kept.items()
    assert "Changed along with it: Runs: 400." in page.text


def test_a_lab_says_what_went_with_the_game(visit):
    page = visit("sweep?position=b2&best=a1&runs=1&seed=5&iterations=10&c=0.55")
    page.set("selectbox", "Game", "nim")
    assert page.address.items() >= {"seed": "5", "iterations": "10", "c": "0.55"}.items()
    assert "Changed along with it: Best moves, if known: empty." in page.text


def test_a_questions_own_game_and_players_are_named_as_in_the_menus():
    old, new = (
        arena.LAB.read(given) for given in ({"game": "nim", "b": "rave"}, {"question": "flat"})
    )
    line = own_values.losses(old.experiment, old.texts(), new.texts(), "question")
    assert line == "Changed along with it: Game: Connect Four; Player B: flat Monte Carlo."


def test_a_choice_of_question_that_arrives_twice_loses_no_edit(monkeypatch):
    monkeypatch.setattr(frame.st, "session_state", {"row": "flat"})
    state = frame.LabState()
    state.choose_question(arena.LAB, "row")
    state.edit(arena.LAB, "flat", "games", "3")
    for widget in ("row", "gone"):
        state.choose_question(arena.LAB, widget)
    state.edit(arena.LAB, "flat", "seed", "4")
    state.edit(arena.LAB, "rave", "seed", "5")
    assert state.texts.items() >= {"question": "flat", "games": "3", "seed": "4"}.items()

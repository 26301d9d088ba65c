"""Own-game files with one player, rewards, chance, any moves, and a text for a picture."""

import os
import pickle
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from explainer.cli import main
from explainer.link import Link
from explainer.link.saved import read_search, write_search
from explainer.searches import trace_of
from games import InputError, catalogue, position
from games.custom.python_file import load_game
from mcts import Settings, search
from mcts.value_iteration import action_values

CHECKOUT = Path(__file__).parents[3]
GAMBLER = CHECKOUT / "examples" / "gambler.py"
CHAIN = """
PLAYERS = 1
def start(): return 0
def moves(state): return ["on"]
def play(state, move): return state + 1
def reward(state, move): return 2**state
def done(state): return state == 3
def text(state): return f"Step {state}"
"""
COIN = """
def start(): return "start"
def player(s): return 0
def moves(s): return ["safe", "gamble"]
def chance(s): return {"heads": 0.25, "tails": 0.75} if s == "gamble" else None
def play(s, m): return m
def winner(s): return {"safe": "draw", "heads": 0, "tails": 1}.get(s)
def board(s): return ["."]
"""
ANY_MOVES = """
import enum, numpy
class Way(enum.Enum): LEFT = 1
class Word(enum.StrEnum): UP = "up"
MOVES = [7, (0, -1), Way.LEFT, Word.UP, "go on, now", 0.5, None, [1, [2]], numpy.int64(8)]
MOVES += [frozenset("cab"), ""]
def start(): return -1
def moves(state): return MOVES
def play(state, move): return [each is move for each in MOVES].index(True)
def reward(state, move): return play(state, move)
def done(state): return state >= 0
def text(state): return str(state)
"""


@pytest.fixture(autouse=True)
def forget_loaded_games(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    before = dict(catalogue.own_games)
    yield
    catalogue.own_games.clear()
    catalogue.own_games.update(before)


@pytest.fixture
def load(tmp_path):
    def load(source):
        (tmp_path / "mine.py").write_text(source, "utf-8")
        return load_game(tmp_path / "mine.py")

    return load


def means(state, **values):
    moves = search(state, Settings(**values)).summary()["moves"]
    return {move["move"]: move["reward"] / move["visits"] for move in moves}


def test_step_rewards_are_discounted(load):
    state = load(CHAIN).start()
    trace = search(state, Settings(iterations=3, discount=0.5))
    assert trace.event(3, "backpropagation").rewards == (3, 3, 4, 4)
    assert (state.players, state.cells(), state.picture_text()) == (("Agent",), [], "Step 0")


@pytest.mark.parametrize("line", ["PLAYERS = ['Bot']", "PLAYERS = 'Bot',", "PLAYERS = ('Bot')"])
def test_the_player_may_have_a_name(load, line):
    state = load(CHAIN + line).start()
    assert (state.players, state.question) == (("Bot",), "What should Bot do?")


def test_a_horizon_cuts_rollouts_and_asks_for_a_guess(load):
    endless = CHAIN + "def done(s): return False\ndef reward(s, m): return 1\nHORIZON = 5\n"
    assert means(load(endless).start(), iterations=1) == {"on": 6}
    guessing = load(endless + "def evaluate(s): return -100").start()
    assert means(guessing, iterations=1, cutoff=2) == {"on": -97}


def test_two_players_with_chance(load):
    game = load(COIN)
    assert action_values(game.start()) == pytest.approx({"safe": 0.5, "gamble": 0.25})
    found = means(game.start(), iterations=2000, selection="flat")
    assert found == pytest.approx({"safe": 0.5, "gamble": 0.25}, abs=0.055)  # 4 standard errors
    second = load(COIN + "def player(s): return 1").line("gamble").state
    assert second.is_chance() and second.player == 1


def test_outcomes_are_dropped_at_0_and_merged_when_listed_twice(load):
    pairs = "[('heads', 1/3), ('edge', 0), ('tails', 1/3), ('heads', 1/3)]"
    state = load(COIN + f"def chance(s): return {pairs} if s == 'start' else None").start()
    found = {state.name(move): state.probability(move) for move in state.moves()}
    assert found == pytest.approx({"heads": 2 / 3, "tails": 1 / 3})


def test_moves_of_any_value_get_names_and_reach_play_as_they_are(load):
    game = load(ANY_MOVES)
    names = ["7", "0_-1", "LEFT", "up", "go_on_now", "0.5", "None", "1_2", "8", "a_b_c", "''"]
    assert means(game.start(), iterations=11) == {name: i for i, name in enumerate(names)}
    for i, name in enumerate(names):
        url = Link.read({"game": game.id, "position": name}).url()
        assert Link.from_url(url).line.state.value == i


def test_one_name_may_mean_different_values_in_different_states(load):
    source = "def moves(s): return [('1', 1, '1')[s]]\ndef reward(s, m): return type(m) is int"
    assert means(load(CHAIN + source).start(), iterations=5) == {"1": 1}


@pytest.mark.parametrize("moves", ["range(2)", "{1, 0}", "(i for i in (0, 1))", "{0: 0, 1: 0}"])
def test_moves_may_come_in_any_collection(load, moves):
    state = load(CHAIN + f"def moves(state): return {moves}").start()
    assert [state.name(move) for move in state.moves()] == ["0", "1"]


@cache
def gamble(coins, sweeps=200):
    """The chance of 8 coins under best play, by a recursion that knows nothing of the file."""
    if coins in (0, 8) or not sweeps:
        return coins == 8
    return max(staking(coins, stake, sweeps - 1) for stake in range(1, min(coins, 8 - coins) + 1))


def staking(coins, stake, sweeps=100):
    return 0.4 * gamble(coins + stake, sweeps) + 0.6 * gamble(coins - stake, sweeps)


def test_the_gambler_s_exact_values():
    state = load_game(GAMBLER).start()
    values = action_values(state)
    assert values == pytest.approx({str(stake): staking(3, stake) for stake in (1, 2, 3)})
    assert values["3"] == pytest.approx(0.4 * (0.4 + 0.6 * 0.4))  # bold play: 3, 6, then 8 or 4
    assert position("gambler", "1 heads") == position("gambler", "3 heads 2 tails") != state
    assert position("gambler", "2").picture_text() == "Coins: 3 of 8\nAt stake: 2"


def test_the_gambler_s_flat_means_are_those_of_random_stakes():
    @cache
    def at_random(coins, sweeps=100):
        stakes = range(1, min(coins, 8 - coins) + 1) if sweeps else ()
        worths = [after(coins, stake, sweeps - 1) for stake in stakes]
        return sum(worths) / len(worths) if worths else coins == 8

    def after(coins, stake, sweeps=100):
        return 0.4 * at_random(coins + stake, sweeps) + 0.6 * at_random(coins - stake, sweeps)

    found = means(load_game(GAMBLER).start(), iterations=6000, selection="flat")
    assert found == pytest.approx({str(s): after(3, s) for s in (1, 2, 3)}, abs=0.04)


@pytest.mark.parametrize("moves", ["", "2"])
def test_a_search_is_saved_and_travels_to_another_process(moves):
    link = Link.read({"game": load_game(GAMBLER).id, "position": moves, "iterations": 60})
    trace = trace_of(link)
    assert list(read_search(write_search(link, trace))[1].events()) == list(trace.events())
    code = "import pickle, sys; print(list(pickle.load(sys.stdin.buffer).events()))"
    options = {"cwd": CHECKOUT, "capture_output": True, "env": os.environ | {"PYTHONHASHSEED": "1"}}
    done = subprocess.run([sys.executable, "-c", code], input=pickle.dumps(trace), **options)
    assert done.stdout.decode().strip() == str(list(trace.events()))


def test_the_problem_in_the_docs(load):
    page = (CHECKOUT / "docs" / "own-game.md").read_text("utf-8")
    state = load(page.split("```python")[2].split("```")[0]).start()
    assert action_values(state) == pytest.approx({"stay": 12, "quit": 10})
    assert action_values(state, Settings(discount=0.5)) == pytest.approx(
        {"stay": 4 + 0.5 * 10 * 2 / 3, "quit": 10}
    )
    found = means(state, iterations=1000, selection="flat")
    assert found == pytest.approx({"stay": 10.5, "quit": 10}, abs=1)  # at random from then on


PLAIN = COIN.replace("def chance", "def unused").replace('"heads": 0,', '"gamble": 0,')


def test_a_game_of_two_players_may_use_the_names_of_a_problem_for_its_own_ends(load):
    state = load(PLAIN + "text = 'Rules'\nHORIZON = 'far'\ndef done(s): return 1 / 0").start()
    assert not state.is_planning and state.horizon is None
    assert means(state, iterations=10) == {"safe": 0.5, "gamble": 1}


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ("chance = 0.5", r"chance\(\) must take \(state\).*rename it"),
        ("def chance(a, b): return a / b\nX = chance(1, 2)", r"chance\(\) must take"),
        (
            "def chance(s): return 0.5\ndef evaluate(s): return chance(s)",
            r"chance\(\) returned 0.5",
        ),
        ("def reward(s, m): return 2\ndef weight(s, m): return reward(s, m)", "reward.*rename it"),
    ],
)
def test_chance_and_reward_mean_the_same_in_every_file(load, more, message):
    with pytest.raises(InputError, match=message):
        load(PLAIN + more)


def rolling(outcomes):
    return CHAIN + f"def chance(s): return {outcomes} if s == 2 else None"


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (rolling("{1: 0.5, 2: 0.4}"), r"chance\(\) gave probabilities that add up to 0.9, not 1"),
        (rolling("{}"), r"chance\(\) .* add up to 0,"),
        (rolling("{1: -0.5, 2: 1.5}"), r"chance\(\) gave 1 the probability -0.5: .* negative"),
        (rolling("{1: float('nan')}"), r"chance\(\) gave 1 the probability nan"),
        (rolling("[1, 2]"), r"chance\(\) returned \[1, 2\]: .* probabilities"),
        (rolling("{1: 0.5, '1': 0.5}"), r"chance\(\) gave two moves the name '1'"),
        (CHAIN + "def reward(s, m): return float('inf')", r"reward\(\) returned inf: .* finite"),
        (CHAIN + "def reward(s, m): return s and float('nan')", r"reward\(\) returned nan"),
        (CHAIN + "def reward(s, m): return -2e9", r"reward\(\) .* to 1,000,000,000"),
        (CHAIN + "def reward(s, m): return 10**400", r"reward\(\) returned a number that long"),
        (CHAIN + "def reward(s, m): pass", r"reward\(\) returned None"),
        (CHAIN + "def reward(s): return 1", r"reward\(\) must take \(state, move\)"),
        (COIN + "def reward(s, m): reward = 1; return reward", r"reward\(\) needs PLAYERS = 1"),
        (CHAIN + "def done(s): return False\ndef reward(s, m): return 0", r"done\(\) has not"),
        (CHAIN + "def done(s): return 'no'", r"done\(\) returned 'no'"),
        (CHAIN + "def moves(s): return [1, '1']", r"moves\(\) gave two moves the name '1'"),
        (CHAIN + "def moves(s): return ['a b', 'a_b']", "the name 'a_b'"),
        (CHAIN + "def moves(s): return [object()]", r"moves\(\) named .* __str__"),
        (CHAIN + "def moves(s): return iter(int, 1)", r"moves\(\) returned .* 1,024 moves"),
        (CHAIN + "def text(s): return 3", r"text\(\) returned 3"),
        (CHAIN + "def board(s): return 'Step'", r"board\(\) .* name it text\(\)"),
        (CHAIN + "del done, text", r"must define done\(\), board\(\) or text\(\)"),
        (CHAIN + "PLAYERS = 3", "PLAYERS cannot be 3"),
        (CHAIN + "HORIZON = 2.5", "HORIZON cannot be 2.5"),
        (
            CHAIN + "import random\ndef play(s, m): return s + (random.random() < 0.5)",
            r"play\(\) gave different .* let chance\(state\) return the outcomes",
        ),
        (
            CHAIN + "import random\ndef reward(s, m): return random.random()",
            r"reward\(\) gave different",
        ),
    ],
)
def test_a_fault_gets_one_line_that_names_the_function(load, source, message):
    with pytest.raises(InputError, match=f"^mine.py: [^\n]*{message}[^\n]*$"):
        search(load(source).start(), Settings(iterations=5))


def test_its_exports(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    words = ["export", "--game", str(GAMBLER), "--iterations", "30", "--csv", "a.csv"]
    assert main([*words, "--svg", "a.svg"]) == 0
    assert "heads" in Path("a.csv").read_text("utf-8")
    assert "<svg" in Path("a.svg").read_text("utf-8")

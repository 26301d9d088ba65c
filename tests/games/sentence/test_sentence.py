"""The rules, the checker and the tokens' names."""

import pickle
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from games import position
from games.sentence import GAME, GUIDED
from games.sentence.answers import Answers
from games.sentence.checker import Words, score
from games.sentence.state import MOST_TOKENS, Sentence
from games.sentence.tokens import Token
from games.state import OVER, UNDECIDED
from games.support.validation import InputError, words
from mcts import Settings, search
from tests.games.sentence.models import remove_extra, remove_files, use_toy_model

WORDS = "owl hat"


@pytest.fixture
def model(monkeypatch):
    return use_toy_model(monkeypatch)


def offered(*texts, text="An", prefix=(7,)):
    answer = tuple(Token(id, each, 0.1) for id, each in enumerate(texts))
    return Sentence(Answers(("owl", "hat"), {prefix: answer}), prefix, text)


@pytest.mark.parametrize(
    ("text", "thirds"),
    [
        ("An owl wore a hat.", 3),
        ("HAT, said the Owl!", 3),
        ("The owl's hat", 2),
        ("Owls hate that bowl.", 1),
        ("owl owl owl", 1),
        ("", 0),
    ],
)
def test_the_checker_counts_whole_words_and_the_ending(text, thirds):
    assert score(text, ("owl", "hat")) == thirds / 3


@pytest.mark.parametrize(
    "typed", ["owl it's", " Owl,  IT’S; ", "\ufeffowl\u00a0it's\n", ["owl", "it's"]]
)
def test_words_as_people_type_them(typed):
    assert Words().read("words", typed) == ("owl", "it's")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "1 to 6 words"),
        (None, "1 to 6 words"),
        ("a b c d e f g", "1 to 6 words"),
        ("owl Owl", "'owl' twice"),
        ("x" * 21, "at most 20 letters"),
        ("café", "'café'.* from a to z"),
        ("<b>owl</b>", "from a to z"),
        ("../owl", "from a to z"),
    ],
)
def test_bad_words_get_one_line(typed, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        position("sentence", words=typed)
    assert "\n" not in str(refusal.value)


def test_names_are_distinct_and_visible():
    state = offered(" owl", "other", ",", "", "\n", "\n\n", " ", ".", " .", '";')
    assert [state.name(move) for move in state.moves()] == [
        *("owl", "-other", "(comma)", "(end)", "(newline)", "(newline)#6", "(space)"),
        *("(period)", "(period)#9", '"(semicolon)'),
    ]
    for move in state.moves():
        name = state.name(move)
        assert words(name) == GAME.split_moves(name) == [name]
        assert state.parse(name) == state.parse(state.label(move)) == move


def test_a_token_can_be_typed_as_it_reads():
    state = offered(" Owl", " owl", ",", " hat")
    assert [state.parse(word) for word in ("Owl", "owl", ",", "HAT")] == [0, 1, 2, 3]
    assert GAME.split_moves("An owl, too.") == ["An", "owl", ",", "too", "."]
    with pytest.raises(InputError, match="'cat' is not among the 5 likeliest tokens: Owl, owl"):
        state.parse("cat")


def test_only_the_last_step_is_rewarded():
    state = offered(" hat", ".", "", "\n", text="An owl")
    assert [state.play(move).winner() for move in range(4)] == [UNDECIDED, OVER, OVER, OVER]
    assert [state.step_reward(move) for move in range(4)] == [0, 2 / 3, 1 / 3, 1 / 3]
    last = offered(" hat", text="An owl", prefix=(7,) * (MOST_TOKENS - 1))
    assert (last.play(0).winner(), last.step_reward(0)) == (OVER, 2 / 3)


def test_the_picture_is_the_text_and_what_it_lacks():
    state = offered(" hat", ".", "", text="An owl")
    assert state.picture_text() == "An owl …\nMissing: hat"
    assert [state.play(move).picture_text() for move in range(3)] == [
        "An owl hat …\nAll words are in.",
        "An owl.\nMissing: hat",
        "An owl\nMissing: hat, a full stop",
    ]


@pytest.mark.parametrize("seed", range(20))
def test_any_line_can_be_typed_again(model, seed):
    dice, state, names = random.Random(seed), position("sentence", words=WORDS), []
    while moves := state.moves():
        names.append(state.name(move := dice.choice(moves)))
        state = state.play(move)
    assert position("sentence", " ".join(names), words=WORDS) == state


def test_only_listing_moves_calls_the_model(model):
    state = position("sentence", words=WORDS)
    assert (state.winner(), state.picture_text(), model.calls) == (
        UNDECIDED,
        "…\nMissing: owl, hat",
        [],
    )
    for move in state.moves():
        after = state.play(move)
        state.step_reward(move), state.weight(move), state.name(move)
        after.winner(), after.is_chance(), after.picture_text(), after.evaluate()
    assert model.calls == [()]


def test_the_priors_are_the_model_s_probabilities(model):
    trace = search(position("sentence", words=WORDS), Settings(iterations=5, **GUIDED))
    shares = [token.probability for token in model.answer(("owl", "hat"), ())]
    priors = [trace.nodes.prior[child] for child in trace.nodes.children(0)]
    assert priors == pytest.approx([share / sum(shares) for share in shares])


def test_threads_that_share_answers_search_as_they_would_alone(model):
    def events(state, seed):
        return list(search(state, Settings(iterations=40, seed=seed, **GUIDED)).events())

    shared = position("sentence", words=WORDS)
    with ThreadPoolExecutor(4) as threads:
        together = list(threads.map(events, [shared] * 8, range(8)))
    assert together == [events(Sentence(Answers(("owl", "hat"))), seed) for seed in range(8)]


def test_a_search_takes_its_answers_to_a_process_without_the_model(monkeypatch):
    with monkeypatch.context() as patches:
        use_toy_model(patches)
        trace = search(position("sentence", words=WORDS), Settings(iterations=20, **GUIDED))
    remove_extra(monkeypatch)
    assert list(pickle.loads(pickle.dumps(trace)).events()) == list(trace.events())


@pytest.mark.parametrize(
    ("remove", "remedy"),
    [(remove_extra, r"extra 'sentence'.*pip install"), (remove_files, "not downloaded.*271 MB")],
)
@pytest.mark.parametrize(
    ("options", "cause"), [({"words": WORDS}, "no recording"), ({}, "beyond the recording")]
)
def test_without_the_model_one_line_names_cause_and_remedy(
    monkeypatch, remove, remedy, options, cause
):
    remove(monkeypatch)
    with pytest.raises(InputError, match=f"^.*{cause}.*{remedy}.*$"):
        search(position("sentence", **options))

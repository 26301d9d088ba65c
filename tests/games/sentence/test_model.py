"""The real language model. `mcts-explainer download` fetches it."""

import pytest

from games import position
from games.sentence import GUIDED, WORDS
from games.sentence.answers import language_model
from games.sentence.download import MEGABYTES, cached_files, obstacle
from games.sentence.recording import shipped_answers
from mcts import Settings, search
from mcts.decoding import contest

pytestmark = pytest.mark.slow


@pytest.fixture
def model():
    if problem := obstacle():
        pytest.skip(problem)
    return language_model()


def test_a_short_search_with_words_that_have_no_recording(model):
    assert not shipped_answers(("owl", "hat"))
    trace = search(position("sentence", words="owl hat"), Settings(iterations=4, **GUIDED))
    best = contest(trace).search.results[-1]
    assert best.score == 1 and "owl" in best.text and "hat" in best.text


def test_the_model_agrees_with_the_recording(model):
    recorded, prefix = shipped_answers(WORDS), ()
    for _ in range(6):
        live = model.answer(WORDS, prefix)
        assert [token[:2] for token in live] == [token[:2] for token in recorded[prefix]]
        shares = [token.probability for token in recorded[prefix]]
        assert [token.probability for token in live] == pytest.approx(shares, rel=0.011)
        prefix += (live[0].id,)


def test_cached_keys_and_values_give_what_one_pass_over_the_text_gives(model, monkeypatch):
    import torch
    from cachetools import LRUCache

    prefix = max(shipped_answers(WORDS), key=len)[:8]
    with torch.inference_mode():
        logits = model.network(torch.tensor([[*model.encode(WORDS), *prefix]])).logits
    shares, ids = logits[0, -1].softmax(-1).topk(5)
    answer = model.answer(WORDS, prefix)
    assert [token.id for token in answer] == ids.tolist()
    assert [token.probability for token in answer] == pytest.approx(shares.tolist(), rel=0.006)
    monkeypatch.setattr(model, "steps", LRUCache(2))  # it forgets while it works
    assert model.answer(WORDS, prefix) == answer


def test_the_stated_size_is_the_files(model):
    assert round(sum(file.stat().st_size for file in cached_files()) / 1e6) == MEGABYTES

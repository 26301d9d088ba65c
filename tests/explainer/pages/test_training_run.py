from dataclasses import replace
from pathlib import Path

import pytest

from explainer import limits
from explainer.labs.alphazero.demonstration import SearchScore, before_training
from explainer.labs.alphazero.scoring import score_alone
from explainer.labs.alphazero.training_run import Run, read_run, write_run
from explainer.server.pool import POOL
from games.support.validation import InputError

GOLDEN = (Path(__file__).parent / "golden" / "version-1.training").read_text()


def test_version_1_opens_whole():
    run = read_run(GOLDEN)
    assert (run.seed, run.training, [each.games for each in run.rounds]) == (3, True, [0, 40, 80])
    assert score_alone(run.checkpoint.network) == run.rounds[-1].alone
    assert write_run(run) == GOLDEN


@pytest.mark.parametrize(
    "text",
    [
        GOLDEN[:-900],
        GOLDEN.replace("training 1", "training 2"),
        GOLDEN.replace("[2, 80", "[7, 80"),
        GOLDEN.replace("0.9688", "NaN"),
        GOLDEN.replace('"searches"', '"scores"'),
        "mcts-explainer training 1\n[]",
    ],
    ids=range(6),
)
def test_a_damaged_one_gets_a_message(text):
    with pytest.raises(InputError, match="damaged, or from a newer version"):
        read_run(text)


def test_the_rounds_so_far_stay_until_a_new_worker_passes_them():
    run, first = read_run(GOLDEN), before_training(3)
    kept = run.checkpoint
    again = [first._replace(checkpoint=replace(first.checkpoint, rounds=n)) for n in range(4)]
    run.take([again[0], SearchScore(0, 0.5, estimated=True), again[1]])
    assert (run.checkpoint, run.reached, run.scored) == (kept, 1, {0: 0.9688})
    run.take([*again, SearchScore(2, 0.99)])
    assert (run.checkpoint, run.scored) == (again[3].checkpoint, {0: 0.9688, 2: 0.99})


def started(seed):
    run = Run.untrained(seed)
    run.start()
    run.follow()
    return run


def test_it_goes_on_unwatched_until_the_reloaded_page_stops_it(monkeypatch):
    monkeypatch.setattr(limits, "UNWATCHED_SECONDS", 0)
    run = started(5)
    job = POOL.jobs[run.job(run.attempt)]
    assert job in POOL.wanted()
    read_run(write_run(run)).stop()
    assert job not in POOL.wanted()


def test_train_joins_a_training_under_way_but_not_a_stopped_one():
    first, second = started(6), started(6)
    shared = first.attempt
    assert second.attempt == shared
    first.stop()
    second.stop()
    again = started(6)
    assert again.attempt != shared
    again.stop()

from dataclasses import replace
from pathlib import Path

import pytest

from explainer.labs.alphazero.demonstration import SearchScore, before_training
from explainer.labs.alphazero.scoring import score_alone
from explainer.labs.alphazero.training_run import Run, read_run, write_run
from explainer.server import jobs
from explainer.server.queues import LABS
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
    run = replace(Run.untrained(seed), training=True)
    run.follow()
    return run


def job_of(run):
    return LABS.watches[run.watcher].job


@pytest.fixture
def no_free_worker(monkeypatch):
    monkeypatch.setattr(LABS, "workers", 0)
    monkeypatch.setattr(LABS, "spare_workers", 0)


def test_it_goes_on_unwatched_until_the_reloaded_page_stops_it(monkeypatch, no_free_worker):
    monkeypatch.setattr(jobs, "UNWATCHED_SECONDS", 0)
    run = started(5)
    LABS.leave("somebody else")  # which forgets all who have left
    assert job_of(run) in LABS.wanted()
    read_run(write_run(run)).stop()
    assert run.watcher not in LABS.watches


def test_train_joins_a_training_under_way_but_not_a_stopped_one(no_free_worker):
    first, second = started(6), started(6)
    shared = job_of(first)
    assert job_of(second) is shared
    first.stop()
    second.stop()
    again = started(6)
    assert job_of(again) is not shared
    again.stop()

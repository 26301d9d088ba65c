import csv
import io
import json
import pickle
import re
from pathlib import Path

import pytest

from explainer.commands.experiment import LABS
from explainer.labs.lab import Report, ladder
from games import InputError
from games.support.dice import seed_for

QUESTIONS = [(lab, question) for lab in LABS for question in LABS[lab].experiments]
GOLDEN = Path(__file__).parent / "golden"


@pytest.mark.parametrize(("lab", "question"), QUESTIONS)
def test_every_question_survives_its_link_and_has_picklable_tasks(lab, question):
    study = LABS[lab].read({"question": question})
    assert LABS[lab].read(study.texts()) == study
    if question == "chess":
        pytest.importorskip("chess")
    assert callable(pickle.loads(pickle.dumps(study.tasks()[-1])))


@pytest.mark.parametrize(("lab", "question"), QUESTIONS)
def test_a_mangled_value_is_read_or_refused_in_one_line(lab, question):
    texts = LABS[lab].read({"question": question}).texts()
    refused = 0
    for name in texts:
        for text in ("", "-1", "nan", "1e400", "9" * 50, "<b>\n", "=", "c=", "0 " * 20):
            try:
                LABS[lab].read(texts | {name: text}).tasks()
            except InputError as error:
                refused += 1
                assert "\n" not in str(error)
    assert refused > 5 * len(texts)


@pytest.mark.parametrize(
    ("lab", "given", "message"),
    [
        ("sweep", {"colour": "red"}, "no parameter 'colour'"),
        ("sweep", {"size": 4}, "no parameter 'size'"),
        ("sweep", {"runs": 1001}, "from 1 to 1,000"),
        ("sweep", {"settings": "c=1"}, "the experiment sets it"),
        ("sweep", {"position": "XXXOO...."}, "game is over"),
        ("bandit", {"chances": "0.5"}, "2 to 8 values"),
        ("arena", {"a_settings": "seconds=1"}, "cannot be repeated"),
        ("arena", {"a_settings": "iterations=100001"}, "100,000"),
        ("arena", {"a_settings": "solver"}, "has no value"),
        ("arena", {"b": "random", "b_settings": "c=1"}, "no setting 'c'"),
        ("arena", {"b": "network"}, "no ready-trained network for 'hex'"),
        ("p-game", {"branching": 8}, "too large to solve"),
    ],
)
def test_refusals_name_the_cause(lab, given, message):
    with pytest.raises(InputError, match=message):
        LABS[lab].read(given).tasks()


def test_a_named_game_starts_from_its_own_defaults():
    values = LABS["sweep"].read({"game": "hex"}).values
    assert (values["position"], values["size"]) == ("", 5)
    assert LABS["alpha-beta"].read({"question": "hex"}).values["size"] == 4


def test_csv_and_json_keep_their_format():
    study = LABS["bandit"].read({"chances": "0 1", "pulls": 4, "runs": 1})
    report = study.run()
    assert report.csv() == (GOLDEN / "bandit.csv").read_text()
    assert json.loads(json.dumps(study.json(report))) == json.loads(
        (GOLDEN / "bandit.json").read_text()
    )
    assert list(next(csv.DictReader(io.StringIO(report.csv())))) == list(report.table()[0])


def test_text_stays_text_in_csv():
    assert Report("", [{"move": "=1+1", "reward": -1}]).csv() == "move,reward\n'=1+1,-1\n"


def test_ladders_and_seeds():
    assert ladder(1) == [1]
    assert ladder(120, 10) == [10, 20, 30, 50, 70, 100, 120]
    assert (
        len({seed_for(0), seed_for(0, 0), seed_for(0, 0, 0), seed_for(0, 1), seed_for(1, 0)}) == 5
    )


@pytest.mark.parametrize(
    ("lab", "given"),
    [
        ("bandit", {"pulls": 1, "runs": 1}),
        ("sweep", {"iterations": 1, "runs": 1}),
        ("sweep", {"question": "final", "iterations": 1, "runs": 1}),
        ("compare", {"iterations": 1}),
        ("p-game", {"depth": 2, "trees": 1, "evaluations": 1}),
    ],
)
def test_one_of_a_thing_is_singular(lab, given):
    answer = LABS[lab].read(given).run().answer
    assert re.search(r"\b1 [a-z]+", answer) and not re.search(r"\b1 [a-z]+s\b", answer)

import csv
import json

import pytest

from explainer.cli import main
from explainer.commands.experiment import LABS

pytestmark = pytest.mark.usefixtures("workers_at_usual_priority")

SMALL = {
    "compare": {"game": "hex", "size": 3, "iterations": 50, "b": "rollout=decisive"},
    "sweep": {"c": "0 1", "iterations": 20, "runs": 4},
    "bandit": {"pulls": 20, "runs": 5},
    "arena": {"size": 3, "b": "alpha-beta", "b_settings": "depth_limit=2", "games": 4},
    "alpha-beta": {"question": "chess", "game": "nim", "iterations": 20, "runs": 3},
    "p-game": {"depth": 4, "trees": 3, "runs": 25, "evaluations": 10},
}


def words(name):
    flags = (("--" + key.replace("_", "-"), str(value)) for key, value in SMALL[name].items())
    return ["experiment", name, *(word for flag in flags for word in flag)]


@pytest.mark.parametrize(  # the workers of the alpha-beta lab compile Nim
    "name", [pytest.param(name, marks=[pytest.mark.slow] * (name == "alpha-beta")) for name in LABS]
)
def test_three_workers_give_what_no_worker_does(name, capsys):
    assert main([*words(name), "--json", "--workers", "3"]) == 0
    study = LABS[name].read(SMALL[name])
    assert capsys.readouterr().out == json.dumps(study.json(study.run())) + "\n"


def test_the_p_game_json_has_a_rate_for_each_budget_and_algorithm(capsys):
    main([*words("p-game"), "--json"])
    printed = json.loads(capsys.readouterr().out)
    assert printed["evaluations"] == [1, 2, 3, 5, 7, 10]
    assert {name: len(rates) for name, rates in printed["failure_rate"].items()} == dict.fromkeys(
        ("uct", "alpha-beta", "monte-carlo", "minimax-backup"), 6
    )


def test_table_and_csv(capsys):
    main(words("bandit"))
    lines = capsys.readouterr().out.splitlines()
    assert lines[0].split() == ["pulls", "ucb1", "greedy", "uniform"]
    assert lines[-1].startswith("After 20 pulls")
    main([*words("bandit"), "--csv"])
    assert len(list(csv.DictReader(capsys.readouterr().out.splitlines()))) == 20


def test_a_position_comes_from_a_file(tmp_path, capsys):
    (file := tmp_path / "moves.txt").write_text("4455")
    main(["experiment", "compare", "--game", "connect-four", "--file", str(file), "--json"])
    assert json.loads(capsys.readouterr().out)["parameters"]["position"] == "4455"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("", "required: NAME"),
        ("lottery", "invalid choice"),
        ("bandit --runs 0", "runs cannot be '0'"),
        ("bandit --workers 0", "workers cannot be '0'"),
        ("alpha-beta --nodes 5", "no parameter 'nodes'"),
        ("sweep --best z9", "'z9' is not a legal move"),  # found out by a worker
    ],
)
def test_bad_input_gets_one_line(line, message, capsys):
    assert main(["experiment", *line.split()]) == 2
    out, error = capsys.readouterr()
    assert not out and message in error and error.count("\n") == 1

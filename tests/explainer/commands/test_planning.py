"""Every export of every kind of problem, and what the command line makes of them."""

import csv
import shutil
import subprocess
from pathlib import Path

import pypdfium2
import pytest

from explainer.cli import main
from explainer.lessons import read_lesson
from explainer.link import Link, preset_link
from explainer.link.saved import read_search
from explainer.searches import trace_of
from games import catalogue
from games.custom.python_file import load_game

GRID = "game=gridworld&map=SFG/FHF&slip=0.2&step_reward=-0.04&discount=0.9&iterations=101"
LINKS = {
    "gridworld": GRID,
    "chance at the root": f"{GRID}&position=right",
    "pig": "game=pig&target=10&position=4&iterations=101",
    "typed tree": preset_link("tree", 2).changed(iterations=101).url(),
    "typed chance": "game=tree&position=S%0A+A+(chance)%0A++x+p=.2+1/2%0A++y+p=.8%0A+B+70%25+N=9"
    "&iterations=101",
    "taxi": "game=gymnasium:Taxi-v4&cutoff=3&c=20&iterations=101",
    "sentence": "game=sentence",
}
FILES = "html svg png pdf dot tikz csv jsonl worksheet answer-key"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def export(*options, kinds):
    outputs = [word for kind in kinds.split() for word in (f"--{kind}", f"out.{kind}")]
    assert main(["export", *options, *outputs]) == 0
    return {kind: Path(f"out.{kind}").read_bytes() for kind in kinds.split()}


@pytest.mark.parametrize("name", LINKS)
def test_every_export_is_made_and_a_saved_search_gives_the_same(name):
    made = export("--link", LINKS[name], kinds=f"{FILES} save")
    assert all(made.values())
    for kind, data in export("--saved", "out.save", kinds="svg dot csv jsonl").items():
        assert data == made[kind], kind
    with pypdfium2.PdfDocument("out.answer-key") as key:
        words = " ".join(page.get_textpage().get_text_range() for page in key)
    assert "Selection in iteration" in words and "NaN" not in words


def test_a_minimax_tree_with_chance_is_exported():
    link = "game=tree&position=MIN%0A+B+(chance)+4+10+16%0A+C+5+12&answer=true&view=tree"
    made = export("--link", link, kinds="html svg pdf dot tikz csv save")
    assert b"p = 0.33" in made["svg"] and b"p=0.333" in made["tikz"]
    assert export("--saved", "out.save", kinds="svg")["svg"] == made["svg"]


def test_tables_and_figures_tell_of_chance_and_rewards():
    made = {
        kind: data.decode() for kind, data in export("--link", GRID, kinds="csv dot tikz").items()
    }
    rows = list(csv.DictReader(made["csv"].splitlines()))
    (right,) = [row for row in rows if (row["depth"], row["move"]) == ("1", "right")]
    outcomes = {row["move"]: row for row in rows if row["parent"] == right["node"]}
    assert right["is_chance"] == "1"
    assert {move: row["probability"] for move, row in outcomes.items()} == {
        "b1": "0.8",
        "a2": "0.1",
        "a1": "0.1",
    }
    assert "shape=hexagon" in made["dot"] and 'label="p = 0.8, r = -0.04"' in made["dot"]
    assert "chamfered rectangle" in made["tikz"] and "{shapes.misc}" in made["tikz"]
    if shutil.which("dot"):
        subprocess.run(["dot", "-Tsvg", "out.dot"], check=True, capture_output=True)


def test_a_sentence_needs_no_settings_and_stands_beside_its_baselines(capsys):
    assert main(["search", "--game", "sentence"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert [line.split(":")[0] for line in lines[-3:]] == ["Greedy", "Best of N", "Search"]


def test_semicolons_part_a_minimax_trees_nodes_or_get_a_message(capsys):
    assert main(["search", "--game", "tree", "--position", "3 12 8; 2 4 6; 14 5 2"]) == 0
    assert capsys.readouterr().out.endswith("The root is worth 3.\n")
    assert main(["search", "--game", "tree", "--position", "A\n B 3 12; 8\n C 2 4"]) == 2
    assert "could part leaves or nodes" in capsys.readouterr().err


@pytest.mark.parametrize(("c", "warns"), [("0.5 10", True), ("10 200", False)])
def test_a_sweep_says_when_every_c_is_small_for_the_returns(capsys, c, warns):
    problem = ["--game", "gridworld", "--map", "SFG/FHF", "--step-reward", "-10", "--c", c]
    assert main(["experiment", "sweep", *problem, "--iterations", "50", "--runs", "3"]) == 0
    assert ("The returns differ by about 100" in capsys.readouterr().out) == warns


def test_a_games_own_settings_give_way_to_the_links_and_survive_it():
    link = Link.from_url("game=sentence&iterations=1000&selection=ucb1")
    assert (link.settings.iterations, link.settings.selection, link.settings.c) == (1000, "ucb1", 1)
    assert Link.from_url(link.url()) == link


def test_old_files_of_an_own_game_called_pig_still_open_with_it(monkeypatch):
    monkeypatch.setattr(catalogue, "own_games", games := {})
    for module in ("games.custom.python_file", "explainer.link.saved"):
        monkeypatch.setattr(f"{module}.own_games", games)
    shutil.copy(Path(__file__).parents[3] / "examples" / "dots_and_boxes.py", "pig.py")
    assert load_game("pig.py").id == "own-pig"
    golden = Path(__file__).parents[1] / "link" / "golden" / "version-1-own-pig.mcts"
    link, trace = read_search(golden.read_bytes())
    assert (link.game, trace.summary()) == ("own-pig", trace_of(link).summary())
    stops = "stop:\nlink: game=pig&position=b1\nstop:\nlink: game=pig&target=10"
    lesson = read_lesson(f"mcts-explainer lesson 1\n{stops}")
    assert [stop.link.game for stop in lesson.stops] == ["own-pig", "pig"]
    assert Link.from_url("game=pig").game == "pig"

import json
import os
import pickle
import subprocess
import sys
import zlib
from pathlib import Path

import numpy as np
import pytest

from explainer.cli import main
from explainer.exports import files as export_files
from explainer.exports.jobs import search_export
from explainer.labs.arena import experiment as arena
from explainer.link import Link
from explainer.link.saved import read_search, write_search
from explainer.player.shown import Searches
from games import position
from games.support.validation import InputError
from mcts import Settings, search
from mcts.plugins import files
from tests.plug_ins import GREEDY, THREE_TERMS, TUNED, UCB1, write_plug_in  # noqa: F401
from visuals.player.payload import describe
from visuals.player.wire import pack

# ruff: noqa: F811

GOLDEN = Path(__file__).parents[1] / "link" / "golden" / "version-2.mcts"
GOLDEN_OPTIONS = ("--plugin", TUNED, "--plugin", GREEDY, "--position", "b2 a1", "--iterations", 40)


@pytest.fixture
def run(capsys):
    def run(*words):
        status = main([str(word) for word in words])
        return status, *capsys.readouterr()

    return run


def test_a_plug_in_is_used_without_a_further_option(run):
    def summary(*words):
        return json.loads(run("search", "--json", "--iterations", 80, *words)[1])

    both = summary("--plugin", TUNED, "--plugin", GREEDY)
    settings = Settings(
        iterations=80, selection="plugin-ucb1-tuned", rollout="plugin-greedy-rollout"
    )
    assert both == search(position("tic-tac-toe"), settings).summary()
    assert (
        summary("--plugin", TUNED, "--selection", "ucb1") == summary() != summary("--plugin", TUNED)
    )
    assert summary("--plugin", TUNED, "--link", "seed=0") == summary()


@pytest.mark.parametrize(
    "command",
    ["search", "export --csv {}/out.csv", "experiment arena --game nim --games 2 --workers 1"],
)
def test_a_mistake_is_one_line_from_any_command(run, write_plug_in, tmp_path, command):
    path = write_plug_in("def selection(child):\n    return float('nan')")
    status, out, error = run(*command.format(tmp_path).split(), "--plugin", path)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert error.startswith("mcts-explainer: mine.py: selection() in line 2 returned nan")


def test_the_arenas_workers_play_the_plug_in(run, write_plug_in, workers_at_usual_priority):
    def match(*words):
        usual = ("--game", "tic-tac-toe", "--games", 4, "--b", "uct", "--json", "--workers", 1)
        return json.loads(run("experiment", "arena", *usual, *words)[1])

    own, built_in = match("--plugin", write_plug_in(UCB1)), match("--a", "uct")
    assert own["rows"] == built_in["rows"]
    assert own["answer"].startswith("A, Mine, scores")
    greedy = match("--plugin", GREEDY)
    assert greedy["answer"].startswith("A, UCT with ε-greedy rollouts, scores")
    assert greedy["rows"] != built_in["rows"]


def test_a_lab_refuses_a_plug_in_that_it_would_not_use_or_does_not_have(run):
    assert "has no effect until" in run("experiment", "compare", "--plugin", TUNED)[2]
    assert "plugin-other is not loaded" in run("experiment", "arena", "--a", "plugin-other")[2]


def test_a_labs_results_belong_to_one_version_of_the_file(write_plug_in):
    files.load_plugin(write_plug_in(UCB1))
    given = {"game": "tic-tac-toe", "a": "plugin-mine", "games": 2}
    old, plain = arena.LAB.read(given), arena.LAB.read({})
    task = pickle.dumps(old.tasks()[0])
    expected = pickle.loads(task)()
    write_plug_in("def selection(child): return -child.mean")
    files.reload_changed()
    new = arena.LAB.read(given)
    assert new.key() != old.key()
    assert plain.key() == arena.LAB.read({}).key()
    assert new.tasks()[0]() != expected == pickle.loads(task)()


def test_files_beside_the_plug_in_hide_none_of_ours(write_plug_in, tmp_path):
    for name in ("games.py", "visuals.py", "explainer.py"):
        write_plug_in("raise RuntimeError('the wrong module')", name)
    write_plug_in("WEIGHT = 2", "weights.py")
    write_plug_in("from weights import WEIGHT\nfrom games.state import DRAW\n" + UCB1, "mcts.py")
    words = "experiment arena --game nim --games 2 --workers 1 --plugin mcts.py"
    done = subprocess.run(
        [sys.executable, "-P", "-m", "explainer", *words.split()],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(TUNED.parents[1])},
        capture_output=True,
        text=True,
    )
    assert "A, Mcts, scores" in done.stdout, done.stderr


def test_a_saved_search_opens_whole_without_its_plug_ins(run, tmp_path):
    assert run("export", *GOLDEN_OPTIONS, "--save", tmp_path / "new.mcts")[0] == 0
    link, made = read_search((tmp_path / "new.mcts").read_bytes())
    searched = search(link.line.state, link.settings)
    assert made.tree().children["c3"].terms == searched.tree().children["c3"].terms
    files.loaded.clear()
    for path in (GOLDEN, tmp_path / "new.mcts"):
        assert path.read_bytes().startswith(b"mcts-explainer search 2\n")
        _, trace = read_search(path.read_bytes())
        assert pack(describe(trace)) == pack(describe(searched))
    with pytest.raises(InputError, match="plugin-ucb1-tuned is not loaded"):
        _ = trace.tree().children["c3"].terms
    outputs = [
        word for kind in ("html", "svg", "csv", "save") for word in (f"--{kind}", tmp_path / kind)
    ]
    assert run("export", "--saved", GOLDEN, "--at", 30, *outputs) == (0, "", "")
    assert "UCB1-Tuned" in (tmp_path / "svg").read_text("utf-8")
    assert pack(describe(read_search((tmp_path / "save").read_bytes())[1])) == pack(describe(trace))


def test_a_changed_file_does_not_stand_for_the_saved_one(write_plug_in):
    files.load_plugin(write_plug_in(UCB1))
    link = Link.from_url("selection=plugin-mine&iterations=30")
    data = write_search(link, search(link.line.state, link.settings))
    files.load_plugin(write_plug_in(THREE_TERMS))
    trace = read_search(data)[1]
    assert (trace.settings.selection.title, trace.scores.names) == ("Mine", ("mean", "bonus"))
    assert trace.settings.selection.function is None


@pytest.mark.parametrize(
    "damage",
    [
        lambda header, terms: terms.fill(np.nan),
        lambda header, terms: np.negative(terms, out=terms),
        lambda header, terms: header["plug_ins"].update(terms=["mean"]),
        lambda header, terms: header["plug_ins"].update(terms=[[], {}]),
        lambda header, terms: header["plug_ins"].update(titles={}),
        lambda header, terms: header["plug_ins"].update(full_at=-1),
        lambda header, terms: header["plug_ins"].clear(),
        lambda header, terms: header["link"].update(selection="ucb1"),
        lambda header, terms: header["lengths"].update(
            score_iteration=header["lengths"]["score_iteration"] - 1,
            score_parent=header["lengths"]["score_parent"] + 1,
        ),
    ],
)
def test_damaged_terms_are_refused(damage):
    first, _, packed = GOLDEN.read_bytes().partition(b"\n")
    line, _, numbers = zlib.decompress(packed).partition(b"\n")
    header, numbers = json.loads(line), bytearray(numbers)
    size = header["lengths"]["score_terms"]
    damage(header, np.frombuffer(numbers, "<f8", size, len(numbers) - 8 * size))
    with pytest.raises(InputError, match=r"^The file cannot be opened: "):
        read_search(first + b"\n" + zlib.compress(json.dumps(header).encode() + b"\n" + numbers))


def test_an_export_takes_its_code_along_and_is_not_shared_with_a_later_version(write_plug_in):
    def export():
        link = Link.from_url("selection=plugin-mine&iterations=30")
        return search_export(Searches(), link, saved)

    files.load_plugin(write_plug_in(UCB1))
    old = export()
    task = pickle.dumps(old.make)
    write_plug_in(THREE_TERMS)
    files.reload_changed()
    assert export().key != old.key
    files.loaded.clear()
    trace = read_search(pickle.loads(task)(lambda share: None))[1]
    assert trace.scores.names == tuple(trace.tree().children["b2"].terms) == ("mean", "bonus")


def saved(shown, report):
    return export_files.saved(export_files.Choices(), shown, report)

import json
import signal
from dataclasses import replace

import pytest

from explainer import networks
from explainer.cli import main
from explainer.commands import train as command
from mcts.network.file import load, save
from mcts.network.recipes import RECIPES


@pytest.fixture
def out(tmp_path, monkeypatch):
    monkeypatch.setattr(networks, "own_networks", [])
    for game, recipe in RECIPES.items():
        monkeypatch.setitem(RECIPES, game, replace(recipe, games=2, simulations=5, reuse=4))
    return tmp_path / "my.network"


def train(out, options):
    return main(["train", "--out", str(out), *options.split()])


def test_training_shows_progress_resumes_and_serves_a_search(out, capsys):
    assert train(out, "--game tic-tac-toe --rounds 2 --seed 5") == 0
    assert capsys.readouterr().out.count("optimal alone") == 2
    assert train(out, "--game tic-tac-toe --rounds 3") == 0
    first, progress, last = capsys.readouterr().out.splitlines()
    assert first.startswith("Resuming")
    assert progress.split()[:2] == ["round", "3"]
    assert "holds 3 rounds" in last
    assert (load(out).seed, load(out).games) == (5, 6)

    search = ["search", "--network", str(out), "--iterations", "20", "--json"]
    assert main([*search, "--game", "tic-tac-toe"]) == 0
    assert json.loads(capsys.readouterr().out)["iterations"] == 20
    assert main([*search, "--game", "connect-four"]) == 2
    assert "trained for Tic-tac-toe" in capsys.readouterr().err


def test_the_clock_ends_the_training(out, monkeypatch):
    monkeypatch.setattr(command, "monotonic", iter(range(100)).__next__)  # 3 readings a round
    assert train(out, "--game hex --size 3 --seconds 8") == 0
    assert (load(out).rounds, load(out).options) == (2, {"size": 3})


@pytest.mark.parametrize("kind", [signal.SIGINT, signal.SIGTERM])
def test_an_interruption_keeps_the_work_and_says_so_in_one_line(out, monkeypatch, capsys, kind):
    def interrupted_save(checkpoint, path):
        if checkpoint.rounds == 2:
            signal.raise_signal(kind)
        save(checkpoint, path)

    usual = signal.getsignal(kind)
    monkeypatch.setattr(command, "save", interrupted_save)
    with pytest.raises(SystemExit) as ending:
        train(out, "--game tic-tac-toe --rounds 9")
    printed = capsys.readouterr()
    assert ending.value.code == 128 + kind
    assert printed.out.splitlines()[-1].startswith(f"Interrupted: {out} holds 2 rounds")
    assert not printed.err
    assert load(out).rounds == 2
    assert signal.getsignal(kind) is usual


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--game go", "cannot learn Go"),
        ("--game ludo", "game cannot be 'ludo'"),
        ("--game othello --size 4", "no option 'size'"),
        ("--game hex --seconds -1", "seconds cannot be '-1'"),
        ("--game hex --rounds many", "rounds cannot be 'many'"),
        ("--game othello", "trained with --game hex, not othello"),
        ("--game hex --size 4", "trained with --size 3, not 4"),
        ("--game hex --seed 1", "trained with --seed 0, not 1"),
    ],
)
def test_bad_input_gets_one_line_and_leaves_the_file_alone(out, capsys, options, message):
    train(out, "--game hex --size 3 --rounds 0")
    before = out.read_bytes()
    assert train(out, options) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert message in line
    assert out.read_bytes() == before


def test_another_kind_of_file_is_never_overwritten(out, capsys):
    out.write_text("my thesis")
    assert train(out, "--game hex --rounds 0") == 2
    assert "is not a network" in capsys.readouterr().err
    assert out.read_text() == "my thesis"


def test_a_missing_folder_is_refused_before_training(out, capsys):
    assert train(out / "below", "--game hex --rounds 1") == 2
    printed = capsys.readouterr()
    assert "cannot be saved" in printed.err
    assert not printed.out

import json
import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from explainer.cli import main
from games import position
from mcts import Settings, search

CHECKOUT = Path(__file__).parents[2]


def run(capsys, *words):
    code = main(words)
    return code, *capsys.readouterr()


@pytest.mark.parametrize("c", ["0", "1,4"])
def test_json_is_the_summary(capsys, c):
    words = ["--game", "hex", "--size", "3", "--position", "A1, b2", "--iterations", "80"]
    code, out, _ = run(capsys, "search", *words, "--c", c, "--seed", "2", "--json")
    expected = search(position("hex", "a1 b2", size=3), Settings(iterations=80, c=c, seed=2))
    assert (code, json.loads(out)) == (0, expected.summary())


def test_the_table_names_the_best_move(capsys):
    _, out, _ = run(capsys, "search", "--position", "XX..O....", "--solver")
    assert out.splitlines()[0].split() == ["move", "visits", "reward", "proven", "mean"]
    assert out.endswith("c1, a proven draw.\n")
    assert (
        run(capsys, "search", "--position", "XXXOO....")[1] == "The game is over: a loss for O.\n"
    )


def test_a_file_gives_the_last_position_of_its_first_game(capsys, tmp_path):
    file = tmp_path / "games.sgf"
    file.write_text("(;GM[11]SZ[2];B[a1];W[b1])(;GM[11]SZ[2];B[b2])", encoding="utf-16")

    def moves(*words):
        out = run(capsys, "search", "--file", str(file), "--iterations", "9", "--json", *words)[1]
        return [move["move"] for move in json.loads(out)["moves"]]

    assert moves() == ["a2", "b2"]
    assert moves("--move", "1") == ["b1", "a2", "b2"]
    assert moves("--record", "2") == ["a1", "b1", "a2"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("search --game draughts", "'draughts'"),
        ("search --c nan", "c cannot be 'nan'"),
        ("search --c -1", "c cannot be '-1'"),
        ("search --c -1,5", "c cannot be '-1,5'"),
        ("search --iterations 99999999999", "to 10,000,000"),
        ("search --position d4", "'d4' is not a legal move"),
        ("search --size 3", "no option 'size'"),
        ("search --file missing.pgn", "Cannot read missing.pgn"),
        ("search --colour red", "--colour"),
        ("serch", "no command 'serch'"),
        ("--port http", "port cannot be 'http'"),
    ],
)
def test_bad_input_is_one_line_and_exit_2(capsys, words, message):
    code, out, err = run(capsys, *words.split())
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert message in err


def test_an_empty_file_is_refused(capsys, tmp_path):
    (tmp_path / "tree.txt").write_text("\n")
    code, _, err = run(capsys, "search", "--game", "tree", "--file", str(tmp_path / "tree.txt"))
    assert code == 2
    assert "is empty" in err


def test_a_busy_port_is_one_line(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        code, _, err = run(capsys, "--no-browser", "--port", str(port))
    assert (code, err.count("\n")) == (2, 1)
    assert f"port {port}" in err


def test_output_is_utf8_whatever_the_pipe_s_encoding(tmp_path):
    (tree := tmp_path / "tree.txt").write_text("root 1/2\n  α 1/1\n  β 0/1", encoding="utf-8")
    command = [sys.executable, "-m", "explainer", "search", "--iterations", "0"]
    options = {"env": os.environ | {"PYTHONIOENCODING": "cp1252"}, "capture_output": True}
    done = subprocess.run([*command, "--game", "tree", "--file", tree], cwd=CHECKOUT, **options)
    assert done.stdout.decode().rstrip().endswith("α.")
    refused = subprocess.run([*command, "--c", "α"], cwd=CHECKOUT, **options)
    assert "'α'" in refused.stderr.decode()

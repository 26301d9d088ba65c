"""Positions from --file."""

from pathlib import Path

import pytest

from explainer.cli import main
from explainer.commands.options import add_search_options, link_from
from explainer.commands.parser import Parser
from games import InputError

INPUTS = Path(__file__).parents[2] / "games" / "custom" / "inputs"
TREE = "root 37/100\n├── A 60/79\n├── B 1/10\n└── C 2/11"
KO = "(;SZ[4]AB[ac][bd][bb]AW[cd][cb][dc][bc];B[cc];W[];B[];W[bc])"  # passes lift it
VARIANT = '[Event "A"]\n[Variant "Chess960"]\n\n1. e4 *\n\n[Event "B"]\n\n1. e4 e5 *'


@pytest.fixture
def opened(tmp_path):
    def opened(contents, options="", encoding="utf-8"):
        (tmp_path / "file.txt").write_bytes(contents.encode(encoding))
        parser = Parser()
        add_search_options(parser)
        return link_from(parser.parse_args(["--file", f"{tmp_path}/file.txt", *options.split()]))

    return opened


@pytest.mark.parametrize(
    ("contents", "options", "game", "position"),
    [
        (TREE, "", "tree", TREE),
        (TREE, "--game tree", "tree", TREE),
        ("(37/100)\n  (63/100)", "--game tree", "tree", "(37/100)\n  (63/100)"),
        ("[4, 4, 5]\n", "--game connect-four", "connect-four", "4 4 5"),
        ("4 4 9", "--game connect-four --move 2", "connect-four", "4 4"),
        ("k11 a1", "--game hex --size 11 --move 1", "hex", "k11"),
        ('[Black "Ann"]\n1. F5 D6', "--game othello", "othello", "f5 d6"),
        ("1. e4 e5 2. Nf3 Z0 3. Nxe5 *", "--move 2", "chess", "e4 e5"),
        (VARIANT, "--record 2", "chess", "e4 e5"),
        ("(;KM[6500];B[aa])", "--komi 6.5", "go", "a19"),
        ((INPUTS / "resumed.sgf").read_text("utf-8"), "", "go", "e5 c7 pass pass c6 d7"),
        ("(;SZ[9];B[ee];W[];B[];W[];B[];B[cd];W[];B[];W[dc])", "", "go", "e5 pass c6 pass pass d7"),
        (KO, "", "go", "black:a2+b1+b3 white:c1+c3+d2+b2 c2 pass pass b2"),
        ("right\ndown", "--game gridworld", "gridworld", "right down"),
    ],
)
def test_a_file_opens(opened, contents, options, game, position):
    link = opened(contents, options)
    assert (link.game, link.position) == (game, position)


@pytest.mark.parametrize(
    ("contents", "options", "message"),
    [
        (VARIANT, "", "'Chess960'. --record chooses among the file's 2 games"),
        ("1. e4 e5 2. Nf3 Z0 3. Nxe5 *", "", "'Z0' is a null move.* up to move 3"),
        ("\\HS\n\\HE\n", "--game go", "format GIB"),
        ("4 4 5", "--game connect-four --record 2", "record cannot be '2'"),
        ("root 1/2\n  A 0/1\n  B", "", "Line 3"),
        ("SFX\nFFG", "--game gridworld", "The map has 'X'"),
        ("SFF\nFG", "", "same number of cells"),
        ("SFG", "--game gridworld --map SG", "--map gives another"),
        ("SFG", "--game nim", "holds a game of gridworld"),
    ],
)
def test_a_file_is_refused_by_name(opened, contents, options, message):
    with pytest.raises(InputError, match=message):
        opened(contents, options)


@pytest.mark.parametrize(
    ("contents", "options"),
    [
        ((INPUTS / "map-as-file.txt").read_text("utf-8"), "--game gridworld"),
        ("SFF\r\nFHF\r\nFFG\r\n\r\n", ""),
        ("s,f,f\nf,h,f\nf,f,g", "--game gridworld"),
        ('[\n  "SFF",\n  "FHF",\n  "FFG",\n]', ""),
    ],
)
def test_a_map_opens(opened, contents, options):
    link = opened(contents, f"{options} --slip 0.2")
    assert (link.game, link.options["map"], link.options["slip"]) == (
        "gridworld",
        "SFF/FHF/FFG",
        0.2,
    )


def test_the_declared_encoding_is_used(opened):
    text = "(;GM[1]CA[Shift_JIS]SZ[9];B[ee];W[cc]C[可能];B[gg])"
    assert opened(text, encoding="shift_jis").position == "e5 c7 g3"


def test_a_converted_komi_is_mentioned(opened, capsys):
    assert opened("(;KM[325]AP[foxwq];B[pd])").options["komi"] == 6.5
    assert capsys.readouterr() == ("", "mcts-explainer: KM[325] is read as a komi of 6.5 points.\n")


def test_an_ambiguous_c_is_refused(capsys):
    assert main(["search", "--c", "1,000"]) == 2
    assert "c = 1,000 is ambiguous" in capsys.readouterr().err

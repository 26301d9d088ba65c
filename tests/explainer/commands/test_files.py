"""Positions from --file."""

import pytest

from explainer.cli import main
from explainer.commands.options import add_search_options, link_from
from explainer.commands.parser import Parser
from games import InputError

TREE = "root 37/100\n├── A 60/79\n├── B 1/10\n└── C 2/11"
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
    ],
)
def test_a_file_is_refused_by_name(opened, contents, options, message):
    with pytest.raises(InputError, match=message):
        opened(contents, options)


def test_the_declared_encoding_is_used(opened):
    text = "(;GM[1]CA[Shift_JIS]SZ[9];B[ee];W[cc]C[可能];B[gg])"
    assert opened(text, encoding="shift_jis").position == "e5 c7 g3"


def test_a_converted_komi_is_mentioned(opened, capsys):
    assert opened("(;KM[325]AP[foxwq];B[pd])").options["komi"] == 6.5
    assert capsys.readouterr() == ("", "mcts-explainer: KM[325] is read as a komi of 6.5 points.\n")


def test_an_ambiguous_c_is_refused(capsys):
    assert main(["search", "--c", "1,000"]) == 2
    assert "c = 1,000 is ambiguous" in capsys.readouterr().err

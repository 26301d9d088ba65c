from pathlib import Path

import pytest

from games import InputError
from games.support.text import decode

LESSON = "mcts-explainer lesson 1\nstop:\nlink: game=nim\ncaption: {}\n"


@pytest.mark.parametrize("padding", ["", " "])  # only an even length can be taken for UTF-16
@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("e4", "utf-8"),
        ("e4", "utf-16"),
        ("\\HS\n\\HE\n", "ascii"),
        ("r ½/1\n└ A ½/1", "utf-8"),
        ("a≤b 1/2\n  β→γ 0/1", "utf-8"),
        ("β→γ 3/8\n  A 1/2", "utf-8"),
        ("β→γ 3/8\n  A 1/2", "utf-16-le"),
        ("(;SZ[9];B[];W[])", "utf-8"),
        ('[White "Hübner"]\n1. e4 {½–½} e5', "cp1252"),
        ("(;PB[Zoë];B[aa])", "latin-1"),
        ("root\n├── 围棋 1/2\n└── β 0/1", "utf-8"),
        ("root\n├── a 1/2\n└── b 0/1", "utf-16-le"),
        (LESSON.format("c·√(ln N/n)≈0.4, α≤β, 9×9"), "utf-8"),
        (LESSON.format("¿Qué? x×y ± 1°"), "cp1252"),
        ('# coding: latin-1\nTITLE = "Café"\n', "utf-8"),
        ('# coding: utf-8\nTITLE = "Café"\n', "cp1252"),
    ],
)
def test_moves_and_formulas_are_not_taken_for_another_encoding(text, encoding, padding):
    assert decode((text + padding).encode(encoding)) == text + padding


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_one_accent_at_the_end_of_a_large_file(encoding):
    text = "1. e4 e5 2. Nf3 Nc6 *\n" * 80_000 + "{Réti}"
    assert decode(text.encode(encoding)) == text


def test_names_in_an_unknown_encoding_leave_the_moves_readable():
    record = "(;GM[1]FF[4]CA[GB2312]SZ[9]KM[7.5]PB[小明];B[ee])"
    assert decode(record.encode("gb2312")).endswith("];B[ee])")


def test_an_empty_file_is_text_and_a_picture_is_not():
    assert decode(b"") == ""
    with pytest.raises(InputError, match="not text"):
        decode((Path(__file__).parents[3] / "docs" / "player.gif").read_bytes())

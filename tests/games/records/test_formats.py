import io
import random
from pathlib import Path

import pytest
from sgfmill import common, sgf, sgf_moves

from games import InputError, position
from games.records.formats import LARGEST, MOST_GAMES, read_records
from games.support.text import DEEPEST, decode
from mcts.negamax import negamax

chess = pytest.importorskip("chess")
pgn = pytest.importorskip("chess.pgn")

DATA = Path(__file__).parents[4] / "shared" / "data" / "records"
needs_data = pytest.mark.skipif(not DATA.is_dir(), reason="the outside records are absent")
ENDGAME = "k7/8/1K6/8/8/8/8/7R w - - 0 1"
PGN = f"""% a line for other programs
[Event "The \\"Open\\""]
[White "Réti"]
[Black "Bogoljubow"]

1.e4 {{a (long)

[%clk 0:01] remark}} 1...a6 (1... e5 2. f4 (2. Nf3 {{)}}) exf4) 2. e5!? $14 d5 ; (;B[aa])

3. exd6 e.p. +/- 1-0

[FEN "{ENDGAME}"]
1. Rh8# 1-0
"""
GO = """(;GM[1]SZ[9]KM[6,5]PB[Réti]PW[B]C[a \\] and a ) and (;]
AB[aa:bb][ii]AW[ee];AE[bb];W[hg](;B[];W[ac](;B[tt])(;B[cc]))(;B[dd]))"""
HEX = "(;GM[11]SZ[4];B[d2];W[swap-pieces];B[A1];W[resign])\n(;GM[11]AB[a1]PL[W])"


def opened(record):
    return position(record.game, record.read().after(None), **record.options)


def contents(text):
    return [record[:4] for record in read_records(text)]


def test_pgn():
    assert contents(PGN) == [
        ('Réti – Bogoljubow, The "Open"', "chess", {}, "e4 a6 e5 d5 exd6"),
        ("Game 2", "chess", {}, f"{ENDGAME} Rh8#"),
    ]
    no_results = read_records('[A "1"] e4 [A "2"] [A "3"] d4')
    assert [record.position for record in no_results] == ["e4", "", "d4"]


def test_fens():
    text = f'\n {ENDGAME}\n\n{ENDGAME[:-4]} bm Rh8#; id "1";\n{ENDGAME}\n1. Rh7\nKb8'
    records = read_records(text)
    assert [r.position for r in records] == [ENDGAME, ENDGAME[:-4], f"{ENDGAME} 1. Rh7\nKb8"]
    assert [opened(record).clock for record in records] == [0, 0, 2]


def test_go():
    text = "black:a9+b9+a8+j1 white:e5 turn:white h3 pass a7 pass"
    assert contents(GO) == [("Réti – B", "go", {"size": 9, "komi": 6.5}, text)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("From: a friend\n\n(;SZ[9];B[aa])", "a9"),
        ("(;SZ[9]HA[2]AB[cc][gg])", "black:c7+g3 turn:white"),
        ("(;SZ[9]HA[2];B[cc];B[gg];W[ee])", "black:c7+g3 turn:white e5"),
        ("(;SZ[9];B[];W[];B[])", "pass pass"),
        ("(;SZ[4];B[d2];W[swap-pieces];B[a1])", "d2 swap-pieces a1"),
        ("(;GM[11]SZ[4];B[d2];W[swap-pieces];W[a1])", "d2 a1"),
        ("(;GM[11]SZ[4];B[db];W[swap-sides];W[a1])", "d2 a1"),
    ],
)
def test_sgf_dialects(text, expected):
    assert read_records(text)[0].position == expected


def test_hex():
    swapped, set_up = read_records(HEX)
    assert opened(swapped).cells() == position("hex", "a1 b4", size=4).cells()
    assert set_up[:4] == ("Hex 11×11", "hex", {"size": 11}, "black:a1 turn:white")


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "latin-1"]
)
def test_encodings(encoding, newline):
    for text in (PGN, GO, ENDGAME):
        data = text.replace("\n", newline).encode(encoding)
        assert decode(data) == text
        assert read_records(data) == read_records(text)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "no game"),
        (b"\x89PNG\r\n\0\0", "not text"),
        ("e4".encode("utf-16")[:-1], "cut short"),
        ("1. e4 e5\n2. Sf3", "Line 2: 'Sf3' is not a chess move"),
        ("1. e4 e5 2. Ke3", "Move 3: 'Ke3'"),
        ("e4\n{ e5", "Line 2: '{' is never closed"),
        ("e4\n(d4 e5", r"Line 2: '\(' is never closed"),
        ("e4 ) e5", r"Line 1: '\)' is out of place"),
        ("[White Me]", "Line 1: .* must begin a tag"),
        ('[Variant "Atomic"] e4', "Line 1: .*'Atomic'"),
        (f"{ENDGAME}\n8/8/8 w", "Line 2: .*four to six fields"),
        ("(;SZ[9]\n;B[aa]", "Line 2: The SGF ends before"),
        ("(;SZ[9]\n;B[aa];W[b", "Line 2: The SGF cannot be read from"),
        ("(;SZ[9];B[aa]);W[bb])", "goes on after"),
        ("(;SZ[9];B)", "no values"),
        ("(;GM[2])", "GM cannot be '2'"),
        ("(;SZ[9:7])", "square"),
        ("(;SZ[9])\n(;GM[11]SZ[13])", "Line 2: Game 2: size cannot be '13'.* 2 to 11"),
        ("(;SZ[9];B[aa];W[jj])", "Move 2: 'jj' is not on the 9×9 board"),
        ("(;SZ[9];B[aa];B[bb])", "Move 2: Black moves twice"),
        ("(;SZ[9];B[aa]W[bb])", "two moves"),
        ("(;SZ[9];B[aa];W[aa])", "Move 2: .*taken"),
        ("(;SZ[9];B[aa];AB[bb])", "cannot follow move 1"),
        ("(;SZ[9];B[aa];PL[B])", "second turn"),
        ("(;SZ[9]AB[aa]AW[aa])", "both colours on a9"),
        ("(;AB[aa:ss][aa:ss][aa:ss])", "1,000 stones"),
        ("(;GM[11];B[a1];W[swap])", "Move 2: 'swap' is ambiguous"),
        pytest.param("e4 " + "(" * (DEEPEST + 1), "1,000 deep", id="deep PGN"),
        pytest.param("(;" * (DEEPEST + 1), "1,000 deep", id="deep SGF"),
        pytest.param("e4 * " * (MOST_GAMES + 1), "2,000 games", id="many"),
        pytest.param(" " * (LARGEST + 1), "2,000,000 bytes", id="large"),
    ],
)
def test_refusals(data, message):
    with pytest.raises(InputError, match=message):
        opened(read_records(data)[-1])


def test_an_illegal_move_spoils_only_its_own_game():
    bad, good = read_records("1. e5 * 1. e4 *")
    assert opened(good) == position("chess", "e4")
    with pytest.raises(InputError, match="Move 1: 'e5'"):
        opened(bad)


@pytest.mark.parametrize("text", [PGN, GO, HEX, ENDGAME], ids=["pgn", "go", "hex", "fen"])
def test_mangled_and_truncated_records_open_or_are_refused_in_one_line(text):
    rng, data = random.Random(0), text.encode()
    samples = [data[:length] for length in range(len(data))]
    for _ in range(600):
        start = rng.randrange(len(data))
        noise = bytes(rng.choices(b'()[]{};:"\\/ \n019abBW\0\xe9\xff', k=rng.randint(0, 2)))
        samples.append(data[:start] + noise + data[start + rng.randint(0, 3) :])
    refused = 0
    for sample in samples:
        try:
            for record in read_records(sample):
                opened(record)
        except InputError as error:
            assert "\n" not in str(error)
            refused += 1
    assert 0 < refused < len(samples)


@pytest.mark.outside_data
@needs_data
def test_outside_pgn_agrees_with_the_chess_library():
    files = sorted(DATA.glob("*.pgn"))
    assert files
    for file in files:
        stream = io.StringIO(file.read_text("utf-8-sig"))
        boards = [game.end().board() for game in iter(lambda s=stream: pgn.read_game(s), None)]
        ours = [opened(record).cells() for record in read_records(file.read_bytes())]
        assert ours == [position("chess", board.fen()).cells() for board in boards]


@pytest.mark.outside_data
@needs_data
def test_outside_go_agrees_with_sgfmill():
    data = (DATA / "20151005-Fan-Hui-AlphaGo.sgf").read_bytes()
    _, moves = sgf_moves.get_setup_and_moves(sgf.Sgf_game.from_bytes(data))
    (record,) = read_records(data)
    assert record.position.split() == [common.format_vertex(move).lower() for _, move in moves]
    assert record.options == {"size": 19, "komi": 7.5}


@pytest.mark.outside_data
@needs_data
def test_outside_hex():
    states = {
        file.stem: opened(read_records(file.read_bytes())[0]) for file in DATA.glob("[345m]*.sgf")
    }
    assert negamax(states["3x3-hein-02"]).proven == "win"
    assert [states[name].player for name in sorted(states)] == [1, 1, 1, 0]
    cells = states["mohex-yopt-1"].cells()
    assert (cells.count(1), cells.count(2), cells[14]) == (18, 18, 1)  # d2 stays Black's

"""Records as servers and editors really write them: each is read right, or refused by name."""

import pytest

from games import InputError
from games.records.formats import read_records

pytest.importorskip("chess")

ENDGAME = "k7/8/1K6/8/8/8/8/7R w - -"
GOLEM = "(;FF[4]EV[{}]PB[Ann]PW[Ben]SZ[11]SO[http://www.littlegolem.com];{})"


def outcomes(data, **given):
    """For each game, its last position or its message."""
    found = []
    for record in read_records(data, given):
        try:
            found.append(f"{record.game}: {record.read().after(None)}")
        except InputError as error:
            found.append(f"refused: {error}")
    return found


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (GOLEM.format("hex.mc.2020.jan.1.1", "W[cb];B[ff];W[dg]"), "hex: c2 f6 d7"),
        (GOLEM.format("null", "W[cb];B[swap];W[dg];B[resign]"), "hex: c2 swap-pieces d7"),
        (GOLEM.format("go11.ch.1", "B[cb]"), "go: c10"),
        (
            "(;GM[1]FF[4]SZ[19]KM[0]HA[0]AP[foxwq];B[pd];B[dp];W[dd])",
            "go: black:q16+d4 turn:white d16",
        ),
        ("(;SZ[9]HA[2];AB[cc];AB[gg];W[ee])", "go: black:c7+g3 turn:white e5"),
        ("(;SZ[9]HA[2];B[cc];W[];B[gg];W[ee])", "go: black:c7 turn:white pass g3 e5"),
        ("(;SZ[9]HA[1];B[cc])", "go: c7"),
        ("(;gm[1]sz[9];b[ee];w[cc])", "go: e5 c7"),
        ("(;Sz[9]C[b[aa\\] stays];Black[ee];White[cc])", "go: e5 c7"),
        ("(\nPB[Ann]\nPW[Ben]\n;B[pd];W[dp])", "go: q16 d4"),
        ("(;GM[1];SZ[9];B[ee])", "go: e5"),
        ("(;GM[1]SZ[9];B[ee];W[cc]PL[B];B[gg])", "go: e5 c7 g3"),
        ("(;GM[1]SZ[9];B[ee];PL[W]W[cc])", "go: e5 c7"),
        ("[from a forum] (;SZ[9];B[ee]C[as in (;GM[1\\])])", "go: e5"),
        (
            f'[Event "A"]\n[FEN "{ENDGAME} 0 1"]\n[Variant "From Position"]\n'
            f'[FEN "{ENDGAME} 0 1"]\n[SetUp "1"]\n\n1. Rh7 Kb8 *',
            f"chess: {ENDGAME} 0 1 Rh7 Kb8",
        ),
        ('[Event "A"]\n[Site "?"]\n[Event "B"]\n\n1. e4 *', "chess: e4"),
        (f'[fen "{ENDGAME}"]\n\n*', f"chess: {ENDGAME}"),
        ('Sent by a friend\n\n[Event "A"]\n\n1. e4 *\n\nBest wishes', "chess: e4"),
        (f"1. e4 {{unlike\n{ENDGAME}\n}} e5", "chess: e4 e5"),
        ("1. c4 c5 2. g3", "chess: c4 c5 g3"),
        (f"# mates in one\n{ENDGAME} bm Rh8#;\n", f"chess: {ENDGAME}"),
        (f'Mates\n\n1. {ENDGAME} c0 "easy"; bm Rh8#;\n// the end', f"chess: {ENDGAME}"),
        (f"FEN: {ENDGAME} bm Rh8#", f"chess: {ENDGAME}"),
        (f"{ENDGAME} hmvc 98; fmvn 70;", f"chess: {ENDGAME} 98"),
        (f"{ENDGAME}\n{{a long\nremark}}\n1. Rh7\n*", f"chess: {ENDGAME} Rh7"),
        ('[Black "Ann"]\n[White "Ben"]\n1. F5 D6\n2. C3 F3', "othello: f5 d6 c3 f3"),
        ('[Result "40-24"]\n1. c4 c5 2. d6 40-24', "othello: c4 c5 d6"),
        ('[Variant "Reversi"]\n1. d3 *', "othello: d3"),
        ("d3c3b3b2f5a3a1c1e3\n", "othello: d3 c3 b3 b2 f5 a3 a1 c1 pass e3"),
        ("S0 -/3\n  S1 1/3", "tree: S0 -/3\n  S1 1/3"),
        ("1. e4 e5\n 2. d4 d5 1/2-1/2", "chess: e4 e5 d4 d5"),
    ],
)
def test_dialects(text, expected):
    assert outcomes(text.encode()) == [expected]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("(;GM[1]FF[4]SZ[9]HA[2]KM[0.5];W[ee];B[ec])", "HA[2] promises 2 handicap stones"),
        ("(;SZ[9]HA[4];B[cc];B[gg];W[ee])", "places 2"),
        (GOLEM.format("havannah.in.size4.4", "W[E1]"), "Little Golem's 'havannah'"),
        (GOLEM.format("null", "W[E1]"), "Only Go and Hex"),
        ("(;SZ[9]KM[6.5];B[E5])", "'E5' is not on the 9×9 board"),
        ("(;size[9];black[ee])", "capitals"),
        ("(;SZ[9];B[ee]C[oops;W[cc];B[gg])", "runs on into ';W[cc]'"),
        ("1. e4 0000 2. d4", "'0000' is a null move"),
        ("1. Sf3 d5", "'Sf3' is not a chess move"),
        ('[Event "A"]\n(1. e4) *', "'(' is out of place"),
    ],
)
def test_refusals(text, message):
    (outcome,) = outcomes(text)
    assert outcome.startswith("refused")
    assert message in outcome


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\\HS\n\\[GAMEGONGJE=65\\]\n\\HE\n\\GS\nSTO 0 2 1 15 3\n\\GE", "format GIB"),
        ("Rated game\n19\nAnn 3D*\nBen 3D*\n0\n0\n7\n2\nPMABBQEEQ\nPMACWEQQE\n", "format NGF"),
        ("[Header]\nSize=19\n[Data]\nQD,B1,1,0", "format UGF"),
        ('{"moves": [[3, 3]]}', "format that can be read"),
        ("<html><body>Not found</body></html>", "format that can be read"),
        ("4453", "choose its game"),
    ],
)
def test_other_formats_are_not_taken_for_chess(text, message):
    with pytest.raises(InputError, match=message):
        read_records(text)


@pytest.mark.parametrize(
    ("properties", "komi"),
    [
        ("KM[325]HA[0]RU[Chinese]AP[foxwq]", 6.5),
        ("KM[375]HA[0]RU[Chinese]AP[GNU Go:3.8]AP[foxwq]", 7.5),
        ("KM[350]RU[Chinese]AP[foxwq]", 7),
        ("KM[650]RU[Japanese]AP[foxwq]", 6.5),
        ("KM[50]AP[foxwq]", 0.5),
        ("KM[750]", 7.5),
        ("KM[3.75]", 7.5),
        ("KM[-40.5]", -40.5),
    ],
)
def test_an_odd_komi_gets_a_note(properties, komi):
    (record,) = read_records(f"(;GM[1]FF[4]SZ[19]{properties};B[pd];W[dp])")
    assert record.options["komi"] == komi
    assert f"komi of {komi} points" in record.note


@pytest.mark.parametrize("properties", ["KM[6.50]", "KM[6½]AP[foxwq]", "KO[6.5]"])
def test_an_ordinary_komi_gets_none(properties):
    (record,) = read_records(f"(;{properties};B[pd])")
    assert (record.options["komi"], record.note) == (6.5, "")


@pytest.mark.parametrize(
    "properties", ["KM[65]", "KM[300]", "KM[6500]", "SZ[5]KM[30.5]", "KM[six]"]
)
def test_an_impossible_komi_is_refused_unless_another_is_given(properties):
    assert "komi" in outcomes(f"(;{properties};B[aa])")[0]
    assert read_records(f"(;{properties};B[aa])", {"komi": 7})[0].options["komi"] == 7


@pytest.mark.parametrize(
    ("declared", "actual", "name"),
    [
        ("Shift_JIS", "shift_jis", "可能"),  # the second byte of 能 is a backslash
        ("SJIS", "cp932", "髙ゾ"),  # and that of ゾ is a closing bracket
        ("GB2312", "gb2312", "小明"),
        ("gb2312", "gbk", "朴廷桓乗"),
        ("Big5", "big5", "成功"),
        ("EUC-KR", "euc_kr", "이세돌"),
        ("ISO-2022-JP", "iso2022_jp", "本因坊"),
        ("windows-1251", "cp1251", "Иван"),
        ("GB2312", "utf-8", "小明"),
        ("Shift_JIS", "utf-16", "可能"),
        ("UTF-16", "utf-8", "Zoë"),
        ("UTF-8", "cp1252", "Zoë"),
        ("no-such", "utf-8", "Ann"),
    ],
)
def test_text_is_decoded_before_it_is_parsed(declared, actual, name):
    text = f"(;GM[1]PB[{name}]CA[{declared}]SZ[9];B[ee];W[cc]C[{name}];B[gg])\r\n"
    (record,) = read_records(text.encode(actual))
    assert (record.title, record.position) == (f"{name} – ?", "e5 c7 g3")


def test_each_game_of_a_file_has_its_own_encoding():
    games = [f"(;GM[1]CA[{name}]PB[成功];B[aa])".encode(name) for name in ("big5", "gbk", "utf-8")]
    assert [record.title for record in read_records(b"\n".join(games))] == ["成功 – ?"] * 3


def test_a_move_is_not_lost_to_an_undeclared_encoding():
    (outcome,) = outcomes("(;GM[1]SZ[9];B[ee];W[cc]C[可能];B[gg])".encode("shift_jis"))
    assert "encoding" in outcome


PGN = '[Event "A"]\n[Site "?"]\n\n1. e4 {best} e5 *\n', "chess: e4 e5"
SGF = "(;GM[1]SZ[9];B[ee]C[best])", "go: e5"
EPD = f"{ENDGAME} bm Rh8#;", f"chess: {ENDGAME}"


@pytest.mark.parametrize(
    ("good", "bad", "message"),
    [
        (PGN, '[Event "B"]\n[Variant "Chess960"]\n\n1. e4 *\n', "Line 6: Game 2: .*'Chess960'"),
        (PGN, '[Event "B"]\n[FEN "8/8/8 w"]\n\n*\n', "four to six fields"),
        (PGN, '[Event "B"]\n\n1. e4 Z0 2. d4 *\n', "Line 8: 'Z0'"),
        (PGN, '[Event "B"]\n\n1. e4 {open 1-0\n', "never closed"),
        (PGN, '[Event "B"]\n\n1. e4 (1. d4 1-0', "never closed"),
        (PGN, '[Event "B"]\n\n1. e4 ) e5 *\n', "out of place"),
        (PGN, '[Event "B"]\n[White Me]\n[Black "You"]\n\n1. e4 *\n', "must begin a tag"),
        (PGN, '[Event "B\n[Black "You"]\n\n1. e4 *\n', "must begin a tag"),
        (SGF, "(;GM[2];B[d3])", "Line 2: Game 2: GM"),
        (SGF, "(;GM[1]SZ[25])", "size"),
        (SGF, "(;GM[1]SZ[9];B[aa];W[zz])", "'zz'"),
        (SGF, "(;GM[1]SZ[9];B[aa]", "Line 2: The SGF ends before"),
        (SGF, "(;GM[1]SZ[9];B[aa]C[cut sh", "cannot be read from"),
        (SGF, "(;GM[1]SZ[9];B[aa]);W[bb])", "goes on after"),
        (SGF, "(;GM[1]SZ[9];B)", "no values"),
        (EPD, "8/8/8 w", "Line 2: .*four to six fields"),
        (EPD, "8/8/8/8/8/8/8/8 w - -", "cannot arise"),
        (EPD, "oops", "Line 2: 'oops' is not a FEN"),
    ],
)
def test_a_bad_game_keeps_its_place_and_spoils_no_other(good, bad, message):
    text, expected = good
    first, second, third = read_records(f"{text}\n{bad}\n{text}")
    assert outcomes(f"{text}\n{bad}\n{text}")[::2] == [expected] * 2
    assert first.position == third.position
    with pytest.raises(InputError, match=message):
        second.read().after(None)


@pytest.mark.parametrize(
    ("text", "position"),
    [
        ("1. e4 e5 2. Nf3 Z0 3. Nxe5 *", "e4 e5"),
        ("1. e4 e5 2. Nf3 Ke3", "e4 e5"),
        ("1. e4 e5 2. Nf3 {cut sh", "e4 e5"),
        ("(;SZ[9];B[aa];W[bb];B[cc];B[dd])", "a9 b8"),
        ("(;SZ[9];B[aa];W[bb];B[cc];AE[aa])", "a9 b8"),
    ],
)
def test_a_game_opens_before_its_fault(text, position):
    reading = read_records(text)[0].read()
    assert reading.after("2") == position
    with pytest.raises(InputError, match="up to move 3"):
        reading.after(None)
    with pytest.raises(InputError, match="from 0 to 3") as refusal:
        reading.after("4")
    assert reading.fault in str(refusal.value)


def test_the_game_that_was_named_settles_a_doubt():
    assert outcomes("1. d3 c5 *", game="othello") == ["othello: d3 c5"]
    assert outcomes("(;SZ[5];B[ab])", game="hex") == ["hex: a2"]

import random
import sys
from collections import Counter

import numpy as np
import pytest

from games import InputError, position
from games.chess import GAME
from games.state import DRAW, FIRST, NO_MOVE, SECOND, UNDECIDED, move_buffer
from games.support.dice import Dice, seeded
from mcts import Settings, search
from mcts.negamax import negamax
from mcts.runner import compiler

chess = pytest.importorskip("chess")

KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -"
PINS = "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -"
PROMOTIONS = "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1"
CRAMPED = "4k2r/7p/p1p1p1pP/P1P1P1P1/8/8/8/4K2R w Kk - 0 1"  # repeats often
DANCE = "Nf3 Nf6 Ng1 Ng8 "
PRESETS = {preset.title: preset for preset in GAME.presets}


def perft(state, depth):
    moves = state.moves()
    return len(moves) if depth == 1 else sum(perft(state.play(move), depth - 1) for move in moves)


@pytest.mark.parametrize(
    ("fen", "counts"),
    [
        ("", [20, 400, 8902, 197281]),
        (KIWIPETE, [48, 2039, 97862]),
        (PINS, [14, 191, 2812, 43238]),
        (PROMOTIONS, [6, 264, 9467]),
    ],
)
def test_perft(fen, counts):
    assert [perft(position("chess", fen), depth + 1) for depth in range(len(counts))] == counts


def ending(board):
    if outcome := board.outcome():
        winner = {True: FIRST, False: SECOND, None: DRAW}[outcome.winner]
        return winner, outcome.termination.name
    if board.is_repetition(3):
        return DRAW, "REPETITION"
    return (DRAW, "FIFTY") if board.halfmove_clock >= 100 else (UNDECIDED, "")


def test_random_games_agree_with_the_chess_library():
    rng, endings = random.Random(0), Counter()
    stalemates, rooks = "k7/8/1K6/8/8/8/8/2Q5 w - -", "k7/8/8/8/8/8/1r6/2R1K3 w - -"
    for fen in [chess.STARTING_FEN, KIWIPETE, PINS, PROMOTIONS, CRAMPED, stalemates, rooks] * 5:
        state, board = position("chess", fen), chess.Board(fen)
        while state.winner() == UNDECIDED:
            moves = {state.label(move): move for move in state.moves()}
            assert sorted(moves) == sorted(move.uci() for move in board.legal_moves)
            typed = rng.choice(sorted(moves))
            if len(board.move_stack) > 1 and rng.random() < 0.1:  # go back, to repeat positions
                before = board.move_stack[-2].uci()
                typed = back if (back := before[2:4] + before[:2]) in moves else typed
            move, theirs = moves[typed], chess.Move.from_uci(typed)
            assert state.name(move) == board.san(theirs)
            assert state.parse(state.name(move)) == state.parse(typed) == move
            assert (state.source(move), state.target(move)) == (
                theirs.from_square,
                theirs.to_square,
            )
            assert state.weight(move) > 0
            assert 0 < state.evaluate() < 1
            state = state.play(move)
            board.push(theirs)
            assert (state.winner(), state.clock) == (ending(board)[0], board.halfmove_clock)
        drawn = [".PNBRQKpnbrqk"[piece] for piece in state.cells()]
        assert drawn == [str(board.piece_at(square) or ".") for square in range(64)]
        endings[ending(board)[1]] += 1
    assert set(endings) == {
        "CHECKMATE",
        "STALEMATE",
        "INSUFFICIENT_MATERIAL",
        "REPETITION",
        "FIFTY",
    }


def test_random_games_agree_with_open_spiel():
    game, rng = pytest.importorskip("pyspiel").load_game("chess"), random.Random(1)
    for _ in range(6):
        ours, theirs = position("chess"), game.new_initial_state()
        while not theirs.is_terminal():
            actions = theirs.legal_actions()
            assert len(ours.moves()) == len(actions)
            action = rng.choice(actions)
            ours = ours.play(ours.parse(theirs.action_to_string(action)))
            theirs.apply_action(action)
        assert ours.winner() == {1: FIRST, -1: SECOND, 0: DRAW}[theirs.returns()[1]]  # White


@pytest.mark.parametrize(
    ("text", "winner"),
    [
        (DANCE, UNDECIDED),
        (DANCE * 2, DRAW),
        (DANCE * 2 + "e4", UNDECIDED),  # nobody claimed the draw
        ("e4 e5 " + DANCE * 2, DRAW),  # no pawn could take en passant
        ("e4 a6 e5 d5 " + DANCE * 2, UNDECIDED),  # the first time, one could
        ("e4 e5 " + "Ke2 Ke7 Ke1 Ke8 " * 2, UNDECIDED),  # the first time, both could castle
        ("e4 e5 " + "Ke2 Ke7 Ke1 Ke8 " * 2 + "Ke2 Ke7", DRAW),
        # The same squares are filled three times, but king and rook have changed places.
        ("7k/8/8/8/8/8/8/KR6 w - - Kb2 Kg8 Ra1 Kh7 Kb1 Kh8 Kb2 Kg8 Kb1 Kh8", UNDECIDED),
        ("k7/8/1K6/8/8/8/8/7R w - - 99 90 Rh7", DRAW),
        ("k7/8/1K6/8/8/8/8/7R w - - 99 90 Rh8#", FIRST),
        ("k7/8/8/8/8/8/8/KN6 w - -", DRAW),
        ("k1b5/8/8/8/8/8/8/KB6 w - -", DRAW),
        ("kb6/8/8/8/8/8/8/KB6 w - -", UNDECIDED),
        ("k7/8/8/8/8/8/8/KNN5 w - -", UNDECIDED),
        ("f3 e5 g4 Qh4#", SECOND),
    ],
)
def test_endings(text, winner):
    assert position("chess", text).winner() == winner


def test_a_repeated_position_is_a_new_node():
    state = position("chess", "Nf3 Nf6 Ng1")
    trace = search(state, Settings(iterations=60, cutoff=2, force="Ng8"))
    again = trace.tree().children["Ng8"]
    assert again.state.cells() == position("chess").cells()
    assert (again.visits, len(again.children)) == (60, 20)
    assert len(list(trace.events())) == 240


def test_random_moves_are_legal_and_even():
    state, dice, moves = position("chess", PROMOTIONS), seeded(0), move_buffer()
    drawn = Counter(state.random_move(dice, moves) for _ in range(1800))
    assert sorted(drawn) == sorted(state.moves())
    assert all(240 < count < 360 for count in drawn.values())


def test_hints():
    state, moves = position("chess", PRESETS["Mate in one"].position), move_buffer()
    assert state.name(state.winning_move(moves)) == "Qxf7#"
    assert position("chess", "k7/8/1K6/8/8/8/8/1Q6 w - -").winning_move(moves) == NO_MOVE
    state = position("chess", PRESETS["A free queen"].position)
    assert state.name(max(state.moves(), key=state.weight)) == "Nxg5"
    assert state.play(state.parse("Nxg5")).evaluate() > 0.8
    assert position("chess").evaluate() == 0.5


def rollouts(state, dice: Dice, moves, plies):
    total = 0.0
    for _ in range(10):
        length, result = state.playout(dice, moves, plies)
        total += result
        for i in range(length):
            total += plies[i] * (i + 1)
    return total + state.evaluate() + state.weight(state.random_move(dice, moves))


@pytest.mark.slow
@pytest.mark.numba
@pytest.mark.parametrize("fen", ["", KIWIPETE, CRAMPED])
def test_compiled_rules_play_the_same_games(fen):
    state = position("chess", fen)
    buffers = np.zeros(1024, "i4"), np.zeros(20_000, "u2")
    compiled = compiler.compiled(rollouts, state, seeded(3), *buffers)
    assert compiled is not rollouts
    plain = rollouts(state, seeded(3), *(buffer.data for buffer in buffers))
    assert compiled(state, seeded(3), *buffers) == plain


@pytest.mark.parametrize(
    "text",
    [
        "1. e4 e5 2. Nf3 Nc6 3. Bb5 Nf6 4. O-O",
        "1.e4 1...e5 2.♘f3!? {best} Nc6 (2...d6) 3.Bb5 $1 Nf6 4.0-0 *",
        "e2e4, e7e5, G1F3, b8c6, Bf1-b5, g8f6, e1g1",
        "E4 e5 nf3 nc6 bb5 NF6 o-o",
        f"\ufeff{chess.STARTING_FEN}\r\n1. e4 e5 2. Nf3 Nc6 3. Bb5 Nf6 4. O-O",
        chess.STARTING_FEN[:-4] + " 1. e4 e5 Nf3 Nc6 Bb5 Nf6 O-O",
        chess.STARTING_FEN[:-2] + " e4 e5 Nf3 Nc6 Bb5 Nf6 O-O",
    ],
)
def test_ways_to_type_one_game(text):
    line = GAME.line(text)
    assert line.names == ("e4", "e5", "Nf3", "Nc6", "Bb5", "Nf6", "O-O")
    assert GAME.line(line.text()).state == line.state


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("e4 e5 Ke3", "Move 3: 'Ke3' is not a legal move"),
        ("e4 e5 Sf3", "Move 3: 'Sf3'"),
        ("e4 --", "Move 2: '--'"),
        ("d4 e5 Nf3 e4 Nd2", "Move 5: 'Nd2' is ambiguous"),
        ("b4 c5 Bxc5", "Move 3: 'Bxc5' is not"),
        ("k7/7P/8/8/8/8/8/K7 w - - h7h8", "Move 1: 'h7h8' is not"),
        ("f3 e5 g4 Qh4 a3", "the game is over"),
        ("k7/8/8/8/8/8/8/K7 w - - Kb1", "the game is over"),
        ("k7/8/8/8/8/8/8/K7", "four to six fields"),
        ("k7/8/8/8/8/8/K7 w - -", "cannot be read"),
        ("8/8/8/8/8/8/8/K7 w - -", "missing king"),
        ("k7/8/8/8/8/8/8/K6R w K -", "castling rights"),
        ("k7/8/8/8/8/8/8/R6K w - -", "not to move is in check"),
        ("e4 1-0 d4", "one game"),
    ],
)
def test_refusals(text, message):
    with pytest.raises(InputError, match=message):
        position("chess", text)


def test_without_the_library_it_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "chess", None)
    with pytest.raises(InputError, match="pip install"):
        position("chess")


def test_presets_make_their_points():
    states = {title: position("chess", preset.position) for title, preset in PRESETS.items()}
    assert len(states["Middlegame"].moves()) == 46
    answer = negamax(states["Hidden tactic"], depth_limit=3)
    assert (answer.best_move, answer.proven) == ("Qb8+", "win")
    assert search(states["A free queen"], Settings(cutoff=0)).summary()["best_move"] == "Nxg5"
    assert search(states["Mate in one"], Settings(cutoff=0)).summary()["best_move"] == "Qxf7#"

"""Chess. The rules are our own, so that they compile; the notation is the `chess` library's."""

from games.chess.history import BLANK, History
from games.chess.notation import read_fen, split_fen
from games.chess.state import Chess, arrive
from games.game import Game, Preset
from games.records.pgn_syntax import split_moves
from games.state import State

OPENING = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"


def start(fen: str = OPENING) -> Chess:
    return arrive(*read_fen(fen), History(0, BLANK))


def read_setup(opening: State, text: str) -> tuple[State, str, str]:
    fen, rest = split_fen(text.replace("\ufeff", ""))
    return start(fen) if fen else opening, fen, rest


GAME = Game(
    "chess",
    "Chess",
    start,
    "Moves such as 1. e4 e5 2. Nf3, or e2e4 e7e5 g1f3; a FEN may come first",
    read_setup=read_setup,
    split_moves=split_moves,
    browser_pace=8_000,
    presets=(
        Preset(
            "Middlegame",
            "With 46 moves and aimless rollouts, the iterations spread almost evenly.",
            "d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O Nf3 Nbd7 Rc1 c6 Bd3 dxc4 Bxc4 Nd5",
            {"iterations": 150},  # quick even before chess is compiled
        ),
        Preset(
            "Hidden tactic",
            "Qb8+ gives up the queen and mates. Alpha-beta sees it at depth 3; "
            "plain MCTS misses it in 10,000 iterations.",
            "4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 16",  # Morphy's Opera Game
        ),
        Preset(
            "Mate in one",
            "Qxf7# needs no rollout: it wins on every visit, so the visits gather there.",
            "e4 e5 Bc4 Nc6 Qh5 Nf6",
            fewest_iterations=250,
        ),
        Preset(
            "A free queen",
            "Random rollouts hardly notice Nxg5. Counting material in their place finds it.",
            "e4 e5 Nf3 Qg5",
            {"cutoff": 0},
        ),
    ),
)

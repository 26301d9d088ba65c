"""A user's rollout policy: a function of a position, its moves and dice that returns a move."""

from numbers import Integral

from games.state import State
from games.support.buffers import Ints
from games.support.validation import listing, quote
from mcts.plugins.calls import Caller
from mcts.plugins.dice import PlugInDice
from mcts.plugins.plugin import PlugIn


class Policy:
    def __init__(self, plug_in: PlugIn) -> None:
        self.call = Caller(plug_in, "dice")

    def move(self, state: State, buffer: Ints, dice: PlugInDice) -> int:
        """The function may return a move, or a move's name."""
        moves = [buffer[i] for i in range(state.rollout_moves(buffer))]
        answer = self.call(state, moves.copy(), dice)
        if type(answer) is int and answer in moves:  # as nearly always
            return answer
        legal = {state.name(move): move for move in state.moves()}
        if isinstance(answer, str) and answer in legal:
            return legal[answer]
        if (
            isinstance(answer, Integral)
            and not isinstance(answer, bool)
            and answer in legal.values()
        ):
            return int(answer)
        problem = (
            f"{quote(answer)}, which is not a legal move: it must return one of moves, "
            f"which are [{listing(map(str, moves), 8)}], or a move's name."
        )
        raise self.call.wrong_answer(answer, problem, state, moves, dice)

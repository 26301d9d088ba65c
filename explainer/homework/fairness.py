"""Whether rollouts are random: each legal move is as likely as the others, at every turn."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from math import log
from typing import NamedTuple

from explainer.homework.pictures import value_text
from explainer.homework.verdict import Mistake
from games.state import State, result_of

SURPRISE = 20  # by Chernoff's bound, fair dice stray so far with a chance below 2·e⁻²⁰
HINT = "Draw a new random number for every move. Can each of the legal moves come up, and as often?"
ROLLOUTS = "rollouts from this position"


class Choice(NamedTuple):
    move: str
    place: int  # among the legal moves
    among: int


Line = tuple[Choice, ...]


def check_choices(start: State, lines: list[Line]) -> None:
    """First the rollouts' first moves, which the board shows, and then all their choices."""
    if moves := start.moves():
        chances = {start.name(move): 1 / len(moves) for move in moves}
        require_fair((line[0].move for line in lines), chances, ROLLOUTS, "begin with")
    choices = [choice for line in lines for choice in line]
    for among in sorted({choice.among for choice in choices}):
        taken = (f"state.moves()[{each.place}]" for each in choices if each.among == among)
        chances = {f"state.moves()[{place}]": 1 / among for place in range(among)}
        require_fair(taken, chances, f"choices among {among} moves in {ROLLOUTS}", "take")


def check_games(start: State, lines: list[Line]) -> None:
    """One choice must not follow from another."""
    chances = {" ".join(moves): chance for moves, chance, _ in all_games(start)}
    games = (" ".join(choice.move for choice in line) for line in lines)
    require_fair(games, chances, ROLLOUTS, "play")


def check_results(start: State, results: list[float]) -> None:
    chances: dict[str, float] = defaultdict(float)
    for _, chance, result in all_games(start):
        chances[value_text(result)] += chance
    require_fair((value_text(float(each)) for each in results), chances, ROLLOUTS, "return")


def all_games(state: State) -> Iterator[tuple[list[str], float, float]]:
    """The moves of each, its chance and its result."""
    if not (moves := state.moves()):
        yield [], 1, result_of(state.winner())
    for move in moves:
        for rest, chance, result in all_games(state.play(move)):
            yield [state.name(move), *rest], chance / len(moves), result


def require_fair(seen: Iterable[str], chances: Mapping[str, float], what: str, verb: str) -> None:
    counts = Counter(seen)
    total = counts.total()

    def surprise(outcome: str) -> float:
        """The total, times the Kullback-Leibler divergence of its share from its chance."""
        count, mean = counts[outcome], total * chances[outcome]
        return sum(n * log(n / m) for n, m in ((count, mean), (total - count, total - mean)) if n)

    worst = max(chances, key=lambda outcome: (round(surprise(outcome), 6), counts[outcome]))
    if surprise(worst) > SURPRISE:
        message = f"Its moves are not random: of {total} {what}, {counts[worst]} {verb} {worst}."
        raise Mistake(message, f"about {total * chances[worst]:.0f}", f"{counts[worst]}", HINT)

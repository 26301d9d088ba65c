"""The four events of an iteration. Paths and moves are in the game's notation."""

from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True)
class Selection:
    phase: ClassVar[str] = "selection"
    iteration: int
    path: tuple[str, ...]  # from the root to the leaf


@dataclass(frozen=True)
class Expansion:
    phase: ClassVar[str] = "expansion"
    iteration: int
    added: tuple[str, ...]  # the leaf's new children, if any
    path: tuple[str, ...]  # to the node that simulation starts from


@dataclass(frozen=True)
class Simulation:
    phase: ClassVar[str] = "simulation"
    iteration: int
    moves: tuple[str, ...]
    reward: float  # for the side to move at the root; with one player, the rollout's return


@dataclass(frozen=True)
class Backpropagation:
    phase: ClassVar[str] = "backpropagation"
    iteration: int
    path: tuple[str, ...]
    rewards: tuple[float, ...]  # added to Q of the root, then of each node on the path


Event = Selection | Expansion | Simulation | Backpropagation
PHASES = (Selection.phase, Expansion.phase, Simulation.phase, Backpropagation.phase)

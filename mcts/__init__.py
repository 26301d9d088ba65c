"""Monte Carlo Tree Search that records every step.

Start reading at textbook.py, then phases.py. docs/architecture.md says which names are public.
"""

from mcts.network.file import load_network
from mcts.runner.runner import search
from mcts.settings import Settings
from mcts.trace.events import Backpropagation, Expansion, Selection, Simulation
from mcts.trace.trace import Trace

__all__ = [
    "Backpropagation",
    "Expansion",
    "Selection",
    "Settings",
    "Simulation",
    "Trace",
    "load_network",
    "search",
]

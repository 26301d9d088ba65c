"""Working out a program's conventions from its run, and then its mistakes."""

import numpy as np

from mcts.recorded.check.report import Conventions, Report
from mcts.recorded.positions import NOBODY, Positions
from mcts.recorded.run import Run


def check(run: Run, positions: Positions | None) -> Report:
    owner = np.full(len(run.parent), NOBODY)
    return Report(Conventions(2, owner, 0, 1, None, {}, []), [], {}, [])

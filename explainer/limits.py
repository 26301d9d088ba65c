"""The limits of one server, which a whole class shares, or of one tab of the site."""

import math

from games.support.browser import IN_BROWSER
from mcts.runner.limits import APP as APP
from mcts.value_iteration import STATES

REQUEST_BYTES = 200_000  # from the player
TEXT_BYTES = 4_000_000  # of a request that holds a lesson or a training
SEARCHES_AT_ONCE = 2  # on one server; the others queue
# Of finished searches, and as much again of those under way
CACHE_BYTES = 12_000_000 if IN_BROWSER else 250_000_000
# Of each kind: ground truths, and looks for transpositions. Each holds a large table.
TABLES = 2 if IN_BROWSER else 32
TRUTH_NODES = 500_000 if IN_BROWSER else math.inf  # beside each game's own budget
TRUTH_STATES = 50_000 if IN_BROWSER else STATES  # of value iteration
PAUSED_SECONDS = 10  # for which a search that nobody asks for can still be carried on

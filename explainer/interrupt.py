"""What Ctrl-C says. It imports nothing that takes time, as it comes before any handler."""

import sys

INTERRUPTED = 130


def interrupted() -> int:
    print("mcts-explainer: interrupted.", file=sys.stderr, flush=True)
    return INTERRUPTED

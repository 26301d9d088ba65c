"""Whose search runs now: those with the least work left go first, and the others queue.

There is no thread of its own. A search runs in the requests that wait for it, so it stops when
nobody does.
"""

from threading import Condition
from time import monotonic

from explainer import limits
from explainer.player.pieces import FIRST_LOOK, Progress, SearchInPieces

changed = Condition()
wanted: list[SearchInPieces] = []  # once for each request that waits


def work_on(search: SearchInPieces, seconds: float) -> Progress:
    """Run the search in its turn for about that long, or until it is over.

    Its first iteration is always run, so that there is a picture. Given any time at all, it is
    not cut off while it needs only a moment, as asking again would take longer.
    """
    deadline = monotonic() + seconds
    with changed:
        wanted.append(search)
    try:
        while take_turn(search, deadline, overtime=seconds > 0):
            try:
                search.advance()
            finally:
                with changed:
                    search.running = False
                    changed.notify_all()
        with changed:
            return search.progress._replace(behind=0 if may_run(search) else place_of(search))
    finally:
        with changed:
            wanted.remove(search)
            changed.notify_all()


def take_turn(search: SearchInPieces, deadline: float, overtime: bool) -> bool:
    with changed:
        while not search.progress.over:
            goes_on = not search.has_begun or (overtime and search.seconds_left < FIRST_LOOK)
            left = None if goes_on else deadline - monotonic()
            if left is not None and left <= 0:
                break
            if not search.running and may_run(search):
                search.running = True
                return True
            changed.wait(left)
        return False


def may_run(search: SearchInPieces) -> bool:
    return not search.has_begun or place_of(search) < limits.SEARCHES_AT_ONCE


def place_of(search: SearchInPieces) -> int:
    """How many searches come before it."""
    rivals = dict.fromkeys(other for other in wanted if other is search or not other.progress.over)
    return sorted(rivals, key=lambda other: other.seconds_left).index(search)

"""What the command line has set up for the app."""

from pathlib import Path

from explainer.link import Link

# A visit without a link opens here. Only column 4 wins, and the search favours 7 at first.
OPENING = "game=connect-four&position=535545&c=0.7&seed=1&iterations=5000&step=phase"
first_links = [Link.from_url(OPENING)]  # the command line may add one; the last counts
viewed: list[tuple[Path, Link]] = []  # the file of `view`, which a visit without a link opens

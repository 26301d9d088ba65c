"""What the command line has set up for the app."""

from pathlib import Path

from explainer.link import Link

# A visit without a link opens on a search whose tree grows lopsided.
OPENING = "game=connect-four&position=4435&c=0.35&seed=2&iterations=5000&step=phase"
first_links = [Link.from_url(OPENING)]  # the command line may add one; the last counts
viewed: list[tuple[Path, Link]] = []  # the file of `view`, which a visit without a link opens

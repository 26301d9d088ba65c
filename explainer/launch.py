"""The links that the pages open on, and what the command line has set up for the app."""

from pathlib import Path

from explainer.link import Link

# A visit without a link opens here. Only column 4 wins, and the search favours 7 at first.
OPENING = "game=connect-four&position=535545&c=0.7&seed=1&iterations=5000&step=phase"
# A deep, narrow tree that finds the opening's one win, beside a wide, shallow one that misses it
COMPARISON = (
    "game=connect-four&position=535545&seed=1&iterations=5000&c=0.2&b.c=2"
    "&at=5000&phase=backpropagation&beat=99&answer=true&view=tree&step=phase"
)
SECOND_SEARCH = {"b.c": "0.2"}  # for a link to Compare that names only one search
GAME = Link("connect-four")  # on Play

first_links = [Link.from_url(OPENING)]  # the command line may add one; the last counts
viewed: list[tuple[Path, Link]] = []  # the file of `view`, which a visit without a link opens
sites: list[str] = []  # the address of the course's site, which the page Homework links to

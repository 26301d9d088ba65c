"""A browser is slow at some games, so the site's menus begin those with fewer iterations."""

from explainer.link import Link, preset_link
from explainer.menus.own_settings import is_same_position
from explainer.searches import trace_of
from games.catalogue import find_game

SECONDS = 4  # that a first search should take at most
SAMPLE = 8  # iterations that tell the length of the rollouts
ROUND = 50


def suited(link: Link) -> Link:
    """It goes by counts and not by a clock, so that a whole class gets the same search."""
    if not (pace := find_game(link.game).browser_pace):
        return link
    moves = len(trace_of(link.changed(iterations=SAMPLE)).log.plies) / SAMPLE
    most = max(ROUND * round(SECONDS * pace / max(moves, 1) / ROUND), fewest_for(link))
    return link.changed(iterations=most) if most < link.settings.iterations else link


def fewest_for(link: Link) -> int:
    """The point of a named position must still show."""
    for i, preset in enumerate(find_game(link.game).presets):
        if preset.fewest_iterations and is_same_position(preset_link(link.game, i), link):
            return preset.fewest_iterations
    return ROUND

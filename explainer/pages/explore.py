"""The main page: one search to step through."""

from explainer import launch
from explainer.panels import player, position, results, settings


def show() -> None:
    session = player.session_for("explore", lambda: launch.first_links[-1])
    player.show(session)
    with player.menus():
        position.menu(session)
        settings.menu(session)
    results.show(session)

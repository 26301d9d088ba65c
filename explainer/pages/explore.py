"""The main page: one search to step through."""

from explainer import launch
from explainer.panels import position, results, settings
from explainer.player import fragment


def show() -> None:
    session = fragment.session_for("explore", lambda: launch.first_links[-1])
    fragment.player("explore", session)
    with fragment.menus():
        position.menu(session)
        settings.menu(session)
    results.show(session)

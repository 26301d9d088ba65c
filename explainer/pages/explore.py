"""The main page: one search to step through."""

from explainer import launch
from explainer.panels import position, results, settings
from explainer.player import fragment


def show() -> None:
    desk = fragment.desk_for("explore", lambda: launch.first_links[-1])
    fragment.player("explore", desk)
    with fragment.menus():
        position.menu(desk)
        settings.menu(desk)
    results.show(desk)

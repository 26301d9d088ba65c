"""The main page: one search to step through."""

from explainer import launch, stage
from explainer.panels import position, results, settings


def show() -> None:
    desk = stage.desk_for("explore", lambda: launch.first_links[-1])
    stage.player("explore", desk)
    with stage.menus():
        position.menu(desk)
        settings.menu(desk)
    results.show(desk)

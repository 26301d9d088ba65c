"""The parts of a page that player/js/hosts/app.js runs, and the orders that a page gives them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from time import time_ns
from typing import Any

import streamlit as st

from explainer.player.message import mapping_at
from games.support.validation import InputError
from visuals.player import bundle

PAGE = "page"  # the component through which the browser tells the page anything


def mount(name: str, data: object, key: str = "", *states: str, **parts: Any) -> Mapping[str, Any]:
    """Call the host's function `name` with `data`, and return the `states` that it has set.

    `parts` are the component's HTML and CSS.
    """
    script = f'new URL("api/app.js?{bundle.version("app")}", location.href)'
    js = f"const host = (await import({script})).default;\nexport default host.{name};"
    component = st.components.v2.component(f"mcts_{name}", js=js, **parts)
    callbacks: dict[str, Any] = {f"on_{state}_change": lambda: None for state in states}
    return component(key=key or name, data=data, **callbacks)


def told() -> Mapping[str, Any]:
    """The browser's last `visit` to an address, and its last `report`: see app/page.js."""
    state: Mapping[str, Any] = st.session_state.get(PAGE, {})
    return state


def now() -> int:
    """A number that is higher than any before it, even from before a restart."""
    return time_ns() // 1000


@dataclass
class Orders(ABC):
    """A page orders its player to show a link, and hears from it what it shows later."""

    order: int = field(default_factory=now)  # the latest
    report: Mapping[str, Any] = field(default_factory=dict)  # the last one heard

    def give_order(self) -> None:
        self.order = max(self.order + 1, now())

    def hear(self) -> None:
        """Take the browser's report, unless it is old news or the latest order overrules it."""
        report = mapping_at(told(), "report")
        if report.get("order") == self.order and report != self.report:
            self.report = report
            with suppress(InputError):
                self.follow(report)

    @abstractmethod
    def follow(self, report: Mapping[str, Any]) -> None: ...

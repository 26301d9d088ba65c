"""The settings that change less often than c and the rollout policy."""

from typing import Any

import streamlit as st

from explainer.link import Link
from explainer.link.search_spec import TRAINED, TRAINED_TITLE
from explainer.link.wording import DECLARED, changes_in_words
from explainer.networks import own_networks
from explainer.panels.fields import Fields, Holder, apply_edits
from explainer.text import brief, plain
from games.support.validation import Choice, OrNone, Switch, write
from mcts.plugins import files
from mcts.plugins.plugin import PlugIn
from mcts.runner.combinations import can_use
from mcts.selection import RULES
from mcts.settings import CHANGEABLE, MINIMAX, SETTINGS

COLUMNS = 2
TUNING = ("c", "rollout")  # the player has controls of its own for these
SEARCHES = {id: rule.title for id, rule in RULES.items()} | {id: id.capitalize() for id in MINIMAX}


def search_of(link: Link) -> str:
    return link.algorithm if link.minimax else str(link.settings.selection)


def searches_for(link: Link) -> dict[str, str]:
    """Those that have a meaning for the link's game."""
    state = link.line.state

    def fits(id: str) -> bool:
        if not state.has_rollouts and (id in MINIMAX or link.minimax):
            return id in MINIMAX and bool(link.minimax)  # a typed tree is for one kind of search
        return can_use(state, "selection", id) and not (id in MINIMAX and state.is_planning)

    own = {formula.id: formula.title} if (formula := link.settings.formula) else {}
    searches = SEARCHES | own | files.titles("selection")
    return {id: title for id, title in searches.items() if fits(id)}


def relevant(link: Link, *, tuning: bool) -> list[str]:
    """The settings that make a difference to the link's kind of search, in the menu's order."""

    def place(name: str) -> int:
        """c and the rollouts, then what plain UCT heeds, then the rest, and last the switches."""
        if isinstance(DECLARED[name].kind, Switch):
            return 3
        return 0 if name in TUNING else 1 if Link().heeds(name) else 2

    names = [name for name, setting in DECLARED.items() if setting.label and link.heeds(name)]
    if link.line.state.is_planning and "network" in names:  # no network can be trained for these
        names.remove("network")
    return sorted((name for name in names if tuning or name not in TUNING), key=place)


def as_parameters(name: str, value: Any) -> dict[str, Any]:
    """What a widget's new value means for the link."""
    if name == "search":
        return (
            {"algorithm": value} if value in MINIMAX else {"algorithm": "mcts", "selection": value}
        )
    if name == "network" and value == "none":
        return {"network": value, "mix": "", "rollout": "random"}
    return {"network": value, "selection": "puct"} if name == "network" else {name: value}


def form(link: Link, fields: Fields, names: list[str]) -> None:
    """The common settings, and the rare ones folded away unless one of them is in use."""
    settings = link.settings.at(int(link.view.get("at", 1)))
    values = {name: getattr(settings if name in SETTINGS else link, name) for name in names}
    rare = {name: values.pop(name) for name in names if DECLARED[name].advanced}
    grid(link, fields, {"search": search_of(link), **values})
    if rare:
        in_use = any(write(value) != Link().text(name) for name, value in rare.items())
        with st.expander("Advanced", expanded=in_use):
            grid(link, fields, rare)


def grid(link: Link, fields: Fields, values: dict[str, Any]) -> None:
    cells = [
        cell
        for _ in range(0, len(values), COLUMNS)
        for cell in st.columns(COLUMNS, vertical_alignment="bottom")
    ]
    for (name, value), cell in zip(values.items(), cells, strict=False):
        with cell:
            if name == "search":
                fields.choice(name, "Algorithm", value, searches_for(link))
            else:
                widget(link, fields, name, value)


def widget(link: Link, fields: Fields, name: str, value: Any) -> None:
    """A switch, a menu or a text field, as the setting's declaration calls for."""
    kind, label, hint, *_ = DECLARED[name]
    titles = {}
    if isinstance(kind, OrNone):
        kind, titles = kind.kind, {"": "Default"}
    if isinstance(kind, Switch):
        fields.switch(name, label, value, hint)
    elif isinstance(kind, Choice):
        titles |= {id: title for id, title in kind.titles if can_use(link.line.state, name, id)}
        if name == "network" and own_networks:
            titles["file"] = "Your file"
        if name == "network" and TRAINED.fullmatch(value):
            titles[value] = TRAINED_TITLE
        titles |= {value.id: value.title} if isinstance(value, PlugIn) else {}
        titles |= files.titles(name)
        titles.setdefault(write(value), write(value).title())
        fields.choice(name, label, write(value), titles)
    else:
        fields.text(name, label, brief(write(value)), hint)


def menu(holder: Holder, label: str = "Settings", *, tuning: bool = False) -> None:
    def changed(name: str, value: Any) -> Link:
        if name in CHANGEABLE:
            return holder.link.tuned(name, value)
        fresh = {"at": None} if name in ("iterations", "seconds") else {"script": None}
        return holder.link.changed(**as_parameters(name, value), **fresh)

    def apply(name: str, value: Any) -> None:
        holder.push(lambda: changed(name, value), jump=False)

    def undo_changes() -> None:
        apply_edits()  # what was typed came first
        apply("changes", None)

    with st.popover(label, key="settings-menu"):
        form(holder.link, Fields("settings", apply, holder), relevant(holder.link, tuning=tuning))
        if changes := holder.link.settings.changes:
            st.caption(plain(f"Changed during the search: {changes_in_words(changes)}."))
            st.button("Undo these changes", on_click=undo_changes)
        if holder.error:
            st.error(plain(holder.error))

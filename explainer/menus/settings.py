"""The settings that change less often than c and the rollout policy."""

from dataclasses import replace
from typing import Any, NamedTuple

from explainer.link import Link
from explainer.link.search_spec import TRAINED, TRAINED_TITLE
from explainer.link.wording import DECLARED, changes_in_words
from explainer.menus.field import Field
from explainer.networks import own_networks
from explainer.text import brief
from games.support.validation import Choice, OrNone, Switch, Whole, write
from mcts.plugins import files
from mcts.plugins.plugin import PlugIn
from mcts.runner.combinations import can_use
from mcts.runner.limits import APP
from mcts.selection import RULES
from mcts.settings import CHANGEABLE, MINIMAX, SETTINGS

TUNING = ("c", "rollout")  # the player has controls of its own for these
SHARED = ("seed", "seconds", "truth")  # by two searches that are compared
SEARCHES = {id: rule.title for id, rule in RULES.items()} | {id: id.capitalize() for id in MINIMAX}
UNDO_CHANGES = "Undo these changes"


class Form(NamedTuple):
    common: list[Field]
    rare: list[Field]  # folded away, unless one of them is in use
    uses_rare: bool


def form(link: Link, *, tuning: bool = False) -> Form:
    return form_of(link, relevant(link, tuning=tuning))


def second_form(link: Link) -> Form:
    """Of the second of two searches."""
    second = link.sides()[-1]
    return form_of(second, [name for name in relevant(second, tuning=True) if name not in SHARED])


def form_of(link: Link, names: list[str]) -> Form:
    settings = link.settings.at(int(link.view.get("at", 1)))
    values = {name: getattr(settings if name in SETTINGS else link, name) for name in names}
    rare = [name for name in names if DECLARED[name].advanced]
    search = Field("choice", "search", "Algorithm", search_of(link), searches_for(link))
    return Form(
        [search, *(field_of(link, name, values[name]) for name in names if name not in rare)],
        [field_of(link, name, values[name]) for name in rare],
        any(write(values[name]) != Link().text(name) for name in rare),
    )


def field_of(link: Link, name: str, value: Any) -> Field:
    """A switch, a menu or a text field, as the setting's declaration calls for."""
    kind, label, hint, *_ = DECLARED[name]
    titles = {}
    if isinstance(kind, OrNone):
        kind, titles = kind.kind, {"": "Default"}
    if isinstance(kind, Switch):
        return Field("switch", name, label, value, hint=hint)
    if not isinstance(kind, Choice):
        return Field("text", name, label, brief(write(value)), hint=hint)
    titles |= {id: title for id, title in kind.titles if can_use(link.line.state, name, id)}
    if name == "network" and own_networks:
        titles["file"] = "Your file"
    if name == "network" and TRAINED.fullmatch(value):
        titles[value] = TRAINED_TITLE
    titles |= {value.id: value.title} if isinstance(value, PlugIn) else {}
    titles |= files.titles(name)
    titles.setdefault(write(value), write(value).title())
    return Field("choice", name, label, write(value), titles)


def note_on_changes(link: Link) -> str:
    changes = link.settings.changes
    return f"Changed during the search: {changes_in_words(changes)}." if changes else ""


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
    if name == "iterations":  # a link alone may ask for more than the player can be given
        return {name: Whole(0, APP.iterations).read(name, value)}
    if name == "search":
        return (
            {"algorithm": value} if value in MINIMAX else {"algorithm": "mcts", "selection": value}
        )
    if name == "network" and value == "none":
        return {"network": value, "mix": "", "rollout": "random"}
    return {"network": value, "selection": "puct"} if name == "network" else {name: value}


def changed(link: Link, name: str, value: Any) -> Link:
    if name in CHANGEABLE:
        return link.tuned(name, value)
    fresh = {"at": None} if name in ("iterations", "seconds") else {"script": None}
    return link.changed(**as_parameters(name, value), **fresh)


def second_changed(link: Link, name: str, value: Any) -> Link:
    """The link names only those of the second search's settings that differ from the first's."""
    first, values = link.sides()[0], as_parameters(name, value)
    second = link.sides()[-1].changed(**values)
    changing = {change.name for change in first.settings.changes}
    differing = [
        n for n in {**link.versus, **values} if first.text(n) != second.text(n) or n in changing
    ]
    return replace(link, versus={n: second.text(n) for n in differing or [*values]})

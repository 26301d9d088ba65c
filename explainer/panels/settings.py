"""The settings that change less often than c and the rollout policy."""

from collections.abc import Sequence
from typing import Any

import streamlit as st

from explainer.compute.searches import own_networks
from explainer.link import Link
from explainer.panels.fields import Fields, Holder
from explainer.text import brief, plain
from games.support.validation import write
from mcts.settings import CHANGEABLE

SEARCHES = {
    "ucb1": "UCT",
    "rave": "RAVE",
    "puct": "PUCT",
    "flat": "Flat Monte Carlo",
    "minimax": "Minimax",
    "alpha-beta": "Alpha-beta",
}
CHOICES: dict[str, tuple[str, dict[Any, str]]] = {
    "rollout": ("Rollouts", {"random": "Random", "decisive": "Decisive", "heuristic": "Heuristic"}),
    "expansion": ("Expansion", {"one": "One child", "all": "All children"}),
    "rewards": ("Rewards", {"unit": "1, ½, 0", "signed": "+1, 0, −1"}),
    "final": ("Final move", {"visits": "Most visits", "mean": "Best mean"}),
    "ties": ("Ties", {"random": "At random", "first": "To the first"}),
    "logarithm": ("Logarithm of", {"parent": "Parent's visits", "root": "Root's visits"}),
    "priors": ("Priors", {"": "Default", "uniform": "Uniform", "heuristic": "Heuristic"}),
    "network": ("Network", {"none": "None", "shipped": "Shipped"}),
    "order": (
        "Move order",
        {"given": "As listed", "best": "Best first", "worst": "Worst first", "random": "Random"},
    ),
}
TEXTS = {
    "c": ("c", None),
    "iterations": ("Iterations", None),
    "seconds": ("Or seconds", "Search for this long. The link then holds the iterations reached."),
    "seed": ("Seed", None),
    "cutoff": ("Rollout length", "Stop after this many moves and ask the evaluation function."),
    "rave_k": ("RAVE's k", "The parent's visits at which β is ½."),
    "noise": ("Root noise", "The weight of Dirichlet noise. AlphaZero uses 0.25."),
    "mix": ("λ", "The rollout's weight beside the network's value. AlphaGo used 0.5."),
    "depth_limit": ("Depth limit", "0 searches to the end of the game."),
}
SWITCHES = {
    "solver": ("Solver", "Prove wins, draws and losses."),
    "shortcuts": ("Wins and blocks", "The solver sees immediate wins and forced blocks."),
    "truth": ("Ground truth", "Show each move's true value, where it can be solved."),
}


def search_of(link: Link) -> str:
    return link.settings.selection if link.algorithm == "mcts" else link.algorithm


def relevant(link: Link) -> list[str]:
    """The parameters that make a difference to the link's kind of search."""
    search = search_of(link)
    if link.algorithm != "mcts":
        return ["iterations", "seed", "depth_limit", "order", "truth"]
    applies = {
        "expansion": search in ("ucb1", "rave"),
        "logarithm": search in ("ucb1", "rave"),
        "final": search != "flat",
        "rave_k": search == "rave",
        "priors": search == "puct",
        "noise": search == "puct",
        "mix": link.network != "none",
        "shortcuts": link.settings.solver,
    }
    names = ["iterations", "seconds", "seed", "expansion", "rewards", "final", "ties", "logarithm"]
    names += [
        "cutoff",
        "network",
        "rave_k",
        "priors",
        "noise",
        "mix",
        "solver",
        "shortcuts",
        "truth",
    ]
    return [name for name in names if applies.get(name, True)]


def as_parameters(name: str, value: Any) -> dict[str, Any]:
    """What a widget's new value means for the link."""
    if name == "search":
        exact = value in ("minimax", "alpha-beta")
        return {"algorithm": value} if exact else {"algorithm": "mcts", "selection": value}
    if name == "network" and value == "none":
        return {"network": value, "mix": "", "rollout": "random"}
    return {"network": value, "selection": "puct"} if name == "network" else {name: value}


def form(link: Link, fields: Fields, names: list[str]) -> None:
    shown = link.settings.at(int(link.view.get("at", 1)))
    cells = [
        cell
        for _ in range(0, len(names) + 1, 3)
        for cell in st.columns(3, vertical_alignment="bottom")
    ]
    with cells[0]:
        fields.choice("search", "Search", search_of(link), SEARCHES)
    for name, cell in zip(names, cells[1:], strict=False):
        value = getattr(shown if hasattr(shown, name) else link, name)
        with cell:
            if name in TEXTS:
                fields.text(name, TEXTS[name][0], brief(write(value)), TEXTS[name][1])
            elif name in SWITCHES:
                fields.switch(name, SWITCHES[name][0], value, SWITCHES[name][1])
            else:
                label, titles = CHOICES[name]
                if name == "network" and own_networks:
                    titles = titles | {"file": "Your file"}
                value = write(value)
                fields.choice(
                    name, label, value, {**titles, value: titles.get(value, value.title())}
                )


def menu(holder: Holder, label: str = "Settings", more: Sequence[str] = ()) -> None:
    def changed(name: str, value: Any) -> Link:
        if name in CHANGEABLE:
            return holder.link.tuned(name, value)
        fresh = {"at": None} if name in ("iterations", "seconds") else {"script": None}
        return holder.link.changed(**as_parameters(name, value), **fresh)

    def apply(name: str, value: Any) -> None:
        holder.push(lambda: changed(name, value), jump=False)

    with st.popover(label, key="settings-menu"):
        form(holder.link, Fields("settings", apply), [*more, *relevant(holder.link)])
        if changes := holder.link.settings.changes:
            made = (f"{c.name} = {write(c.value) or 'none'} from {c.iteration:,}" for c in changes)
            st.caption(plain(f"Changes mid-search: {', '.join(made)}"))
            st.button("Undo these changes", on_click=apply, args=("changes", None))
        if holder.error:
            st.error(plain(holder.error))

"""The whole tree as a graphviz figure."""

from collections.abc import Sequence
from itertools import chain, islice

import graphviz
import numpy as np

from mcts.trace.any_trace import AnyTrace
from mcts.tree import NEVER, ROOT
from visuals.theme import PALETTES

CHANCE = {"shape": "hexagon", "style": "filled", "margin": "0"}


def busiest_nodes(trace: AnyTrace, most: int | None, path: Sequence[int] = ()) -> list[int]:
    """All of `path`, then the most visited nodes, each with its parent before it.

    A parent has at least its child's visits, except on the path of an unfinished iteration.
    """
    nodes = np.flatnonzero(np.asarray(trace.nodes.born) != NEVER)
    by_visits = nodes[np.argsort(-np.asarray(trace.nodes.visits)[nodes], kind="stable")]
    ranked = dict.fromkeys(chain(path, by_visits[:most].tolist()))
    return sorted(islice(ranked, most and max(most, len(path))))


def names_of(trace: AnyTrace, nodes: list[int]) -> dict[int, str]:
    """The move into each of `nodes`, which come parents first."""
    tree, states, names = (
        trace.nodes,
        {ROOT: trace.state},
        {ROOT: trace.state.node_name() or "root"},
    )
    for node in nodes[1:]:
        before, move = states[tree.parent[node]], tree.move[node]
        names[node] = before.name(move)
        if tree.child_count[node]:
            states[node] = before.play(move)
    return names


def literal(text: str) -> str:
    """Text that graphviz shows as it is: it would read backslashes and entities."""
    return str(graphviz.escape(text.replace("&", "&amp;")))


def tree_figure(
    trace: AnyTrace, most: int | None = None, path: Sequence[int] = ()
) -> graphviz.Digraph:
    """The tree, or its `most` busiest nodes, with `path` marked. Edge width shows visits."""
    tree, colours = trace.nodes, PALETTES["light"]
    figure = graphviz.Digraph(
        "search",
        graph_attr={"bgcolor": "transparent", "nodesep": "0.1", "ranksep": "0.4"},
        node_attr={
            "shape": "box",
            "style": "rounded,filled",
            "fillcolor": colours["paper"],
            "fontname": "Helvetica",
            "fontsize": "14",
            "margin": "0.06",
            "width": "0.4",
        },
        edge_attr={"arrowhead": "none", "color": "#8a8f98"},
    )
    nodes = busiest_nodes(trace, most, path)
    names = names_of(trace, nodes)
    marks = {node: {"penwidth": "3", "fillcolor": colours["accent-wash"]} for node in path}
    looks = {
        node: (CHANCE if trace.is_chance(node) else {}) | marks.get(node, {}) for node in nodes
    }
    label = literal(names[ROOT]) + "\\n" + trace.node_text(ROOT)
    figure.node(str(ROOT), graphviz.nohtml(label), **looks[ROOT])
    for node in nodes[1:]:
        label = literal(names[node]) + "\\n" + trace.node_text(node)
        colour = colours[trace.state.colours[tree.mover[node]]]
        style = {"color": colour, "fontcolor": colour, **looks[node]}
        figure.node(str(node), graphviz.nohtml(label), **style)
        width = 1 + 7 * tree.visits[node] / max(tree.visits[ROOT], 1)
        arrow = {"color": colours["accent"], "arrowhead": "normal"} if node in marks else {}
        words = {"label": text, "fontname": "Helvetica"} if (text := trace.edge_text(node)) else {}
        figure.edge(str(tree.parent[node]), str(node), penwidth=f"{width:.2f}", **arrow, **words)
    return figure

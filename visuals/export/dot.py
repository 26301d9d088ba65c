"""The whole tree as a graphviz figure."""

import graphviz
import numpy as np

from mcts.trace.any_trace import AnyTrace
from mcts.tree import NEVER, ROOT
from visuals.theme import PALETTES


def busiest_nodes(trace: AnyTrace, most: int | None) -> list[int]:
    """The most visited nodes, parents first: a parent has at least its child's visits."""
    nodes = np.flatnonzero(np.asarray(trace.nodes.born) != NEVER)
    by_visits = nodes[np.argsort(-np.asarray(trace.nodes.visits)[nodes], kind="stable")]
    return sorted(by_visits[:most].tolist())


def names_of(trace: AnyTrace, nodes: list[int]) -> dict[int, str]:
    """The move into each of `nodes`, which come parents first."""
    tree, states, names = trace.nodes, {ROOT: trace.state}, {ROOT: "root"}
    for node in nodes[1:]:
        before, move = states[tree.parent[node]], tree.move[node]
        names[node] = before.name(move)
        if tree.child_count[node]:
            states[node] = before.play(move)
    return names


def literal(text: str) -> str:
    """Text that graphviz shows as it is: it would read backslashes and entities."""
    return str(graphviz.escape(text.replace("&", "&amp;")))


def tree_figure(trace: AnyTrace, most: int | None = None) -> graphviz.Digraph:
    """The final tree, or its `most` busiest nodes. Edge width shows visits."""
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
    nodes = busiest_nodes(trace, most)
    names = names_of(trace, nodes)
    figure.node(str(ROOT), "root\\n" + trace.node_text(ROOT))
    for node in nodes[1:]:
        label = literal(names[node]) + "\\n" + trace.node_text(node)
        colour = colours[trace.state.colours[tree.mover[node]]]
        figure.node(str(node), graphviz.nohtml(label), color=colour, fontcolor=colour)
        width = 1 + 7 * tree.visits[node] / max(tree.visits[ROOT], 1)
        figure.edge(str(tree.parent[node]), str(node), penwidth=f"{width:.2f}")
    return figure

"""The tree as a TikZ picture, laid out here so that it needs no layout library."""

import unicodedata
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from games.support.validation import InputError
from mcts.trace.any_trace import AnyTrace
from mcts.tree import ROOT
from visuals.export.dot import busiest_nodes, names_of
from visuals.theme import PALETTES

# In cm
LETTER, WIDE_LETTER, PADDING, LINE, GAP = 0.19, 0.36, 0.35, 0.46, 0.7
FRAME = 13.5, 7.0  # the room under the title of a 16:9 Beamer frame
LARGEST = 550  # before it is shrunk to that room
MOST_NODES, LEAST_SCALE = 30, 0.89  # of the default figure, whose text then has 8 pt
CANDIDATES = 1000  # the busiest nodes, from which it is made
SPECIAL = {
    **{letter: "\\" + letter for letter in "#$%&_{}"},
    **{letter: f"{{{letter}}}" for letter in "-,'`<>[]"},  # braces prevent ligatures
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    '"': r"\textquotedbl{}",
    "≤": r"$\leq$",
    "≥": r"$\geq$",
}
PREAMBLE = r"""\documentclass[tikz, border=4pt]{standalone}
\usepackage{iftex}
\ifPDFTeX
  \usepackage[T1]{fontenc}
  \usepackage{lmodern}
%s\else
  \usepackage{fontspec}  %% for other scripts, add \setsansfont{a font that has them}
\fi
"""
# pdfLaTeX stops at a letter that it does not know. This shows a question mark instead.
STAND_IN = r"  \ifcsname u8:\detokenize{%s}\endcsname\else\DeclareUnicodeCharacter{%04X}{?}\fi"


def literal(text: str) -> str:
    letters = unicodedata.normalize("NFC", text)
    return "".join(SPECIAL.get(c, c) if c.isprintable() else " " for c in letters)


class Layout(NamedTuple):
    sideways: bool  # the root is on the left, and each label is one line
    centres: dict[int, tuple[float, float]]
    width: float
    height: float

    @property
    def scale(self) -> float:
        return min(1, FRAME[0] / self.width, FRAME[1] / self.height)

    def centre(self, node: int) -> tuple[float, float]:
        """On the slide. Sideways the levels spread out, or edges would cross the labels."""
        x, y = self.centres[node]
        spread = min(2, FRAME[0] / (self.scale * self.width)) if self.sideways else 1
        return spread * self.scale * x, self.scale * y


def width_of(text: str) -> float:
    wide = sum(c in "MWmw@%" or unicodedata.east_asian_width(c) in "WF" for c in text)
    return PADDING + WIDE_LETTER * wide + LETTER * (max(3, len(text)) - wide)


def note_on(trace: AnyTrace, node: int) -> str:
    """It stands where the edge enters the node."""
    return trace.edge_text(node).replace(" = ", "=")


def layout(trace: AnyTrace, labels: Mapping[int, tuple[str, str]], *, sideways: bool) -> Layout:
    """Each subtree gets the breadth that it needs, and its top stands in the middle."""
    notes = {node: width_of(note) for node in labels if (note := note_on(trace, node))}
    sizes = {  # across the levels' direction, and along it
        node: (LINE, width_of(" ".join(label)) + 2 * notes.get(node, 0))
        if sideways
        else (max(*map(width_of, label), notes.get(node, 0)), 2 * LINE)
        for node, label in labels.items()
    }
    parent, below, spans = trace.nodes.parent, dict.fromkeys((-1, *labels), 0.0), {}
    for node in reversed(list(labels)):
        spans[node] = max(sizes[node][0], below[node])
        below[parent[node]] += spans[node]
    free, across, depths, levels = {-1: 0.0}, {}, {-1: -1}, dict[int, float]()
    for node in labels:
        across[node] = free[parent[node]] + spans[node] / 2
        free[parent[node]] += spans[node]
        free[node] = across[node] - below[node] / 2
        depths[node] = depth = depths[parent[node]] + 1
        levels[depth] = max(levels.get(depth, 0), sizes[node][1] + GAP)
    ends = list(accumulate(levels.values()))
    along = {node: ends[depths[node]] - levels[depths[node]] / 2 for node in labels}
    if sideways:
        return Layout(
            True, {n: (along[n], -across[n]) for n in labels}, ends[-1] - GAP, spans[ROOT]
        )
    return Layout(False, {n: (across[n], -along[n]) for n in labels}, spans[ROOT], ends[-1] - GAP)


def fitted(trace: AnyTrace, labels: Mapping[int, tuple[str, str]]) -> Layout:
    """From the top down, unless sideways the text is clearly larger."""
    down, sideways = (layout(trace, labels, sideways=turned) for turned in (False, True))
    best = sideways if sideways.scale > 1.25 * down.scale else down
    if max(best.width, best.height) > LARGEST:
        raise InputError(
            f"{len(labels):,} nodes make a picture larger than TeX's limit of {LARGEST} cm. "
            "Choose fewer nodes."
        )
    return best


def labels_of(trace: AnyTrace, nodes: list[int]) -> dict[int, tuple[str, str]]:
    return {node: (name, trace.node_text(node)) for node, name in names_of(trace, nodes).items()}


def legible_nodes(trace: AnyTrace, path: Sequence[int]) -> list[int]:
    """`path`, then the busiest nodes for which a slide has room."""
    tree, labels = trace.nodes, labels_of(trace, busiest_nodes(trace, CANDIDATES, path))

    def scale_of(nodes: list[int]) -> float:
        return fitted(trace, {node: labels[node] for node in sorted(nodes)}).scale

    kept = list(path) or [ROOT]
    least = min(LEAST_SCALE, scale_of(kept))  # a long path is shown all the same
    for node in sorted(labels, key=lambda node: -tree.visits[node]):
        is_next = len(kept) < MOST_NODES and node not in kept and tree.parent[node] in kept
        if is_next and scale_of([*kept, node]) >= least:
            kept.append(node)
    return sorted(kept)


def tikz(trace: AnyTrace, most: int | None, path: Sequence[int] = ()) -> str:
    """A LaTeX document with `path` marked among the `most` busiest nodes. It fits a slide.

    None keeps every node, and 0 as many as stay legible.
    """
    tree = trace.nodes
    nodes = legible_nodes(trace, path) if most == 0 else busiest_nodes(trace, most, path)
    labels = labels_of(trace, nodes)
    places = fitted(trace, labels)
    scale, sideways = places.scale, places.sideways
    colours = {f"player{player}": colour for player, colour in enumerate(trace.state.colours)}
    lines = [
        rf"\definecolor{{{name}}}{{HTML}}{{{PALETTES['light'][colour][1:].upper()}}}"
        for name, colour in (colours | {"onpath": "accent"}).items()
    ]
    lines.append(f"% {len(nodes):,} of the tree's {len(busiest_nodes(trace, None)):,} nodes")
    shape = "inner ysep=1pt, inner xsep=3pt" if sideways else "align=center, inner sep=3pt"
    border = f"draw, line width={0.4 * scale:.2f}pt, rounded corners={2 * scale:.2f}pt"
    style = rf"{border}, fill=white, {shape}, font=\sffamily\small, scale={scale:.3f}"
    lines.append(rf"\begin{{tikzpicture}}[every node/.style={{{style}}}]")
    for node in nodes:
        x, y = places.centre(node)
        name, counts = map(literal, labels[node])
        colour = "black" if node == ROOT else f"player{tree.mover[node]}"
        mark = f", fill=onpath!15, line width={1.2 * scale:.2f}pt" if node in path else ""
        mark += ", rounded corners=0pt, chamfered rectangle" if trace.is_chance(node) else ""
        label = rf"\textbf{{{name}}}" + (" " if sideways else r"\\") + counts
        place = f"(n{node}) at ({x:.2f}, {y:.2f})"
        lines.append(rf"  \node[draw={colour}, text={colour}{mark}] {place} {{{label}}};")
    leaves, enters = ("east", "west") if sideways else ("south", "north")
    for node in sorted(nodes[1:], key=lambda node: node in path):  # the path lies on top
        width = scale * (0.4 + 4 * tree.visits[node] / max(tree.visits[ROOT], 1))
        pen, width = ("onpath, -stealth", max(width, scale)) if node in path else ("gray", width)
        ends = f"(n{tree.parent[node]}.{leaves}) -- (n{node}.{enters})"
        lines.append(rf"  \draw[{pen}, line width={width:.2f}pt] {ends};")
    note = f"node[draw=none, text=black, inner sep=1pt, anchor={leaves}]"
    for node in nodes:
        if words := note_on(trace, node):
            lines.append(rf"  \path (n{node}.{enters}) {note} {{{words}}};")
    shapes = [r"\usetikzlibrary{shapes.misc}"] if trace.state.has_chance else []
    body = "\n".join(
        [*shapes, r"\begin{document}", *lines, r"\end{tikzpicture}", r"\end{document}", ""]
    )
    foreign = sorted(letter for letter in set(body) if not letter.isascii())
    return PREAMBLE % "".join(STAND_IN % (letter, ord(letter)) + "\n" for letter in foreign) + body

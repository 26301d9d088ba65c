"""The tree as a TikZ picture, laid out here so that it needs no TikZ library."""

import unicodedata

from games.support.validation import InputError
from mcts.trace.any_trace import AnyTrace
from mcts.tree import ROOT
from visuals.export.dot import busiest_nodes, names_of
from visuals.theme import PALETTES

LETTER, PADDING, ROW = 0.19, 0.35, 1.6  # cm
LARGEST = 550  # cm: TeX cannot measure much more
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


def places(trace: AnyTrace, widths: dict[int, float]) -> dict[int, tuple[float, float]]:
    """Each subtree gets the width that it needs, and its top stands in the middle."""
    parent, below = trace.nodes.parent, dict.fromkeys((-1, *widths), 0.0)
    spans = {}
    for node in reversed(widths):
        spans[node] = max(widths[node], below[node])
        below[parent[node]] += spans[node]
    free, centres = {-1: 0.0}, {-1: (0.0, ROW)}
    for node in widths:
        x = free[parent[node]] + spans[node] / 2
        centres[node] = x, centres[parent[node]][1] - ROW
        free[parent[node]] += spans[node]
        free[node] = x - below[node] / 2
    if max(spans[ROOT], *(-y for _, y in centres.values())) > LARGEST:
        raise InputError(
            f"{len(widths):,} nodes make a picture larger than TeX's limit of {LARGEST} cm. "
            "Choose fewer nodes."
        )
    return centres


def tikz(trace: AnyTrace, most: int | None) -> str:
    """A LaTeX document with the `most` busiest nodes. Edge width shows visits."""
    tree, nodes = trace.nodes, busiest_nodes(trace, most)
    labels = {node: (name, trace.node_text(node)) for node, name in names_of(trace, nodes).items()}
    widths = {node: PADDING + LETTER * max(3, *map(len, labels[node])) for node in nodes}
    centres = places(trace, widths)
    lines = [
        rf"\definecolor{{player{player}}}{{HTML}}{{{PALETTES['light'][colour][1:].upper()}}}"
        for player, colour in enumerate(trace.state.colours)
    ]
    lines.append(f"% The {len(nodes):,} busiest of {len(busiest_nodes(trace, None)):,} nodes")
    style = r"draw, rounded corners, fill=white, align=center, inner sep=3pt, font=\sffamily\small"
    lines.append(rf"\begin{{tikzpicture}}[every node/.style={{{style}}}]")
    for node in nodes:
        (x, y), (name, counts) = centres[node], map(literal, labels[node])
        colour = "black" if node == ROOT else f"player{tree.mover[node]}"
        label = rf"\textbf{{{name}}}\\{counts}"
        lines.append(
            rf"  \node[draw={colour}, text={colour}] (n{node}) at ({x:.2f}, {y:.1f}) {{{label}}};"
        )
    for node in nodes[1:]:
        width = 0.4 + 4 * tree.visits[node] / max(tree.visits[ROOT], 1)
        ends = f"(n{tree.parent[node]}.south) -- (n{node}.north)"
        lines.append(rf"  \draw[gray, line width={width:.2f}pt] {ends};")
    body = "\n".join([r"\begin{document}", *lines, r"\end{tikzpicture}", r"\end{document}", ""])
    foreign = sorted(letter for letter in set(body) if not letter.isascii())
    return PREAMBLE % "".join(STAND_IN % (letter, ord(letter)) + "\n" for letter in foreign) + body

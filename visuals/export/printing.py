"""SVG to PDF, PNG and GIF, by Typst. It gets users' text as data, never as markup."""

import io
import json
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal
from xml.etree.ElementTree import Element, fromstring, tostring

FOLDER = Path(__file__).parent
# The layout assumes Arial's widths, which the first four have. The last is narrower, and is
# built into Typst. The machine's other fonts serve only for letters that all of these lack.
FAMILIES = ("Arial", "Helvetica", "Liberation Sans", "Arimo", "Libertinus Serif")
UNUSUAL_LETTER = re.compile(r"[^ -ſΑ-ωА-я–—‘’“”…›→−√∞≈≤≥]")  # one of those fonts may lack it
TRANSLATION = re.compile(r"translate\((\S+) (\S+)\)")
SCREEN = 96  # pixels an inch, at which a picture has its size in the player


@cache
def fonts() -> Any:
    import typst

    return typst.Fonts(include_system_fonts=True)


def typeset(
    template: str, data: object, kind: Literal["pdf", "png"], ppi: int = SCREEN
) -> list[bytes]:
    """One PDF, or a PNG for each page."""
    import typst

    inputs = {"data": json.dumps(data), "families": json.dumps(FAMILIES)}
    compiler = typst.Compiler(FOLDER / template, font_paths=fonts(), sys_inputs=inputs)
    output = compiler.compile(format=kind, ppi=ppi) or []
    return [output] if isinstance(output, bytes) else output


def drawing(svg: str) -> dict[str, Any]:
    """What drawing.typ takes. In an SVG, Typst cannot mix fonts, so such lines are lifted out."""
    root, lines = fromstring(svg), []
    size = {name: float(root.attrib[name]) for name in ("width", "height")}
    root.set("font-family", ", ".join(FAMILIES))
    waiting = [(root, 0.0, 0.0)]
    for element, x, y in waiting:
        if shift := TRANSLATION.match(element.get("transform", "")):
            x, y = x + float(shift[1]), y + float(shift[2])
        if element.tag.endswith("}text") and UNUSUAL_LETTER.search("".join(element.itertext())):
            lines.append(lifted(element, x, y))
            element.clear()
        waiting += [(child, x, y) for child in element]
    return {"svg": tostring(root, "unicode"), "lines": lines, **size}


def lifted(text: Element, x: float, y: float) -> dict[str, Any]:
    spans = [{**text.attrib, **span.attrib, "text": span.text or ""} for span in text.iter()]
    return {
        "x": x + float(text.attrib["x"]),
        "y": y + float(text.attrib["y"]),
        "size": float(text.attrib["font-size"]),
        "anchor": {"middle": 0.5, "end": 1}.get(text.get("text-anchor", ""), 0),
        "spans": spans,
    }


def pdf(svgs: Sequence[str]) -> bytes:
    return typeset("slides.typ", [drawing(svg) for svg in svgs], "pdf")[0]


def png(svg: str) -> bytes:
    """At twice the player's size, to stay sharp on a slide."""
    return typeset("slides.typ", [drawing(svg)], "png", 2 * SCREEN)[0]


def gif(svgs: Sequence[str], seconds: float = 1.0) -> bytes:
    """Loops for ever, and rests on its last frame."""
    from PIL import Image

    pages = typeset("slides.typ", [drawing(svg) for svg in svgs], "png")
    first, *rest = (Image.open(io.BytesIO(page)).convert("RGB").quantize() for page in pages)
    durations = [1000 * seconds] * len(rest) + [3000 * seconds]
    file = io.BytesIO()
    first.save(file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
    return file.getvalue()


def picture(svg: str, kind: str) -> bytes:
    """As "svg", "png" or "pdf"."""
    return png(svg) if kind == "png" else pdf([svg]) if kind == "pdf" else svg.encode()

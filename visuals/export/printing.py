"""SVG to PDF, PNG and GIF, by Typst. It gets users' text as data, never as markup."""

import io
import json
import re
from collections.abc import Iterable
from functools import cache
from itertools import chain, pairwise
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
    template: str, data: object, kind: Literal["pdf", "png"], ppi: int = SCREEN, tags: bool = True
) -> list[bytes]:
    """One PDF, or a PNG for each page."""
    import typst

    inputs = {"data": json.dumps(data), "families": json.dumps(FAMILIES)}
    compiler = typst.Compiler(FOLDER / template, font_paths=fonts(), sys_inputs=inputs)
    output = compiler.compile(format=kind, ppi=ppi, pdf_tags=tags) or []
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
            element.attrib.setdefault("font-size", root.get("font-size", ""))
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


def pdf(svgs: Iterable[str]) -> bytes:
    return typeset("slides.typ", [drawing(svg) for svg in svgs], "pdf")[0]


def joined(pdfs: Iterable[bytes]) -> bytes:
    """One PDF with the pages of all, and the title of the first."""
    from pypdfium2 import PdfDocument

    documents, file = map(PdfDocument, pdfs), io.BytesIO()
    with next(documents) as whole:
        for document in documents:
            with document:
                whole.import_pages(document)
        whole.save(file)
    return file.getvalue()


def png(svg: str, ppi: int = 2 * SCREEN) -> bytes:
    """By default at twice the player's size, to stay sharp on a slide."""
    return typeset("slides.typ", [drawing(svg)], "png", ppi)[0]


def gif(svgs: Iterable[str], seconds: float = 1.0) -> bytes:
    """Loops for ever, and rests on its last frame.

    Each frame is written as soon as it is drawn, whereas Pillow's `save` would hold them all.
    """
    from PIL import GifImagePlugin, Image, ImageChops

    parts, before = [], None
    for svg, following in pairwise(chain(svgs, [None])):
        frame = Image.open(io.BytesIO(png(svg or "", SCREEN))).convert("RGB")
        if before is None:
            parts += GifImagePlugin.getheader(frame.quantize(), info={"loop": 0})[0]
            box = (0, 0, *frame.size)
        else:
            box = ImageChops.difference(frame, before).getbbox() or (0, 0, 1, 1)
        duration = seconds * (1000 if following else 3000)
        change = frame.crop(box).quantize()
        parts += GifImagePlugin.getdata(
            change, box[:2], duration=duration, include_color_table=True
        )
        before = frame
    return b"".join([*parts, b";"])


def picture(svg: str, kind: str) -> bytes:
    """As "svg", "png" or "pdf"."""
    return png(svg) if kind == "png" else pdf([svg]) if kind == "pdf" else svg.encode()

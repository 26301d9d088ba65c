"""Exports use the machine's fonts, and must be whole on a machine that has none."""

import io
from pathlib import Path
from xml.etree import ElementTree

import pypdfium2
import pytest
import typst
from PIL import Image

from explainer.cli import main
from visuals.export import printing

SYMBOLS = "√ ∞ ≈ ≤ ≥ − ½ α β → × · … › Ünï Привет"
SENTENCE = "Blue picks 4 to explore: it has had only 78 of the 699 visits."
ARIAL_WIDTH = 519  # of SENTENCE, in pixels at size 20


@pytest.fixture(params=["none", "only DejaVu"], autouse=True)
def few_fonts(request, monkeypatch):
    folders = set()
    if request.param == "only DejaVu":  # it is wider than the layout allows
        found = [font for font in printing.fonts().fonts() if font.family == "DejaVu Sans"]
        folders = {Path(font.path) for font in found} or pytest.skip("needs DejaVu Sans")
    fonts = typst.Fonts(include_system_fonts=False, font_paths=list(folders))
    monkeypatch.setattr(printing, "fonts", lambda: fonts)


def line(words, style=""):
    text = f'<text x="0" y="30" fill="#000000" font-size="20" {style}>{words}</text>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="900" height="40">{text}</svg>'


def ink(svg):
    """How far to the right the drawing reaches, in the player's pixels."""
    image = Image.open(io.BytesIO(printing.png(svg))).convert("L")
    box = image.point(lambda shade: 255 * (shade < 128)).getbbox()
    return box[2] / 2 if box else 0


def printed(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return "".join("".join(page.get_textpage().get_text_range().split()) for page in document)


@pytest.mark.parametrize("style", ["", 'font-weight="bold"'])
def test_each_symbol_has_its_own_shape(style):
    symbols = [*SYMBOLS.split(), " ", "\U0010fffd"]  # no font has the last, so it is a box
    assert len({printing.png(line(symbol, style)) for symbol in symbols}) == len(symbols)
    assert printed(printing.pdf([line(SYMBOLS, style)])) == SYMBOLS.replace(" ", "")


def test_text_is_no_wider_than_the_layout_assumes():
    assert 0.8 * ARIAL_WIDTH < ink(line(SENTENCE)) <= ARIAL_WIDTH


def test_a_letter_that_no_font_has_leaves_a_mark_and_the_rest_of_its_line():
    assert ink(line("围棋")) > 0
    assert printed(printing.pdf([line("围棋 wins √2")])).endswith("wins√2")


def test_a_slide_and_a_worksheet_keep_their_words(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    options = "--iterations 50 --at 40 --svg a.svg --pdf a.pdf --worksheet w.pdf"
    assert main(["export", *options.split()]) == 0
    slide = printed("a.pdf")
    for text in ElementTree.parse("a.svg").findall(".//{*}text"):
        assert "".join("".join(text.itertext()).split()) in slide
    assert "c·√(lnN(parent)/N)" in printed("w.pdf") and "½foradraw" in printed("w.pdf")

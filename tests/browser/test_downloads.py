"""Downloads from the running app, clicked as people click them."""

import pypdfium2


def download(page, label):
    with page.expect_download() as started:
        page.get_by_role("button", name=label).click()
    return started.value.path().read_bytes()


def text_of(pdf):
    return "\n".join(sheet.get_textpage().get_text_range() for sheet in pypdfium2.PdfDocument(pdf))


def open_exports(page, open_player, link):
    player = open_player(link)
    page.get_by_role("tab", name="Export").click()
    page.get_by_role("button", name="Answer key").wait_for()
    return player


def test_numbers_count_without_enter(page, open_player):
    open_exports(page, open_player, "?iterations=30")
    page.get_by_label("Variants").fill("3")
    for label in ("Worksheet", "Answer key"):
        text = text_of(download(page, label))
        assert "Variant 3" in text and "Variant 4" not in text
    page.get_by_label("Pictures").fill("3")
    assert len(pypdfium2.PdfDocument(download(page, "A page a step"))) == 3

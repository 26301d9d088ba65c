"""The Game menu's part on the language model."""

from threading import Event

import pytest

from explainer.link import preset_link
from explainer.panels import language_model
from explainer.server.cache import cached_trace
from games.sentence import download
from games.support.validation import InputError
from tests.games.sentence.models import remove_extra, remove_files, use_toy_model

BUTTON = "Download the language model (271 MB)"


@pytest.fixture
def open_page(visit, monkeypatch):
    monkeypatch.setattr(language_model, "DOWNLOAD", language_model.Download())
    return lambda: visit("?" + preset_link("sentence", 0).url().partition("?")[2])


@pytest.mark.parametrize(
    ("remove", "cause"), [(remove_extra, "optional extra"), (remove_files, "not downloaded yet")]
)
def test_other_words_without_the_model_keep_the_last_search(open_page, monkeypatch, remove, cause):
    remove(monkeypatch)
    page = open_page()
    before = page.message["link"]
    assert len(page.all("button", BUTTON)) == (remove is remove_files)
    page.set("text_input", "Words to use", "walrus teapot")
    assert any("no recording" in error and cause in error for error in page.errors)
    assert page.message["link"] == before


def test_the_download_shows_its_progress(open_page, monkeypatch):
    def fetch(report):
        report(100)
        arrived.wait(60)
        monkeypatch.setattr(download, "cached_files", lambda: download.FILES)

    arrived = Event()
    remove_files(monkeypatch)
    monkeypatch.setattr(language_model, "download", fetch)
    page = open_page()
    page.click(BUTTON)
    page.wait_for(lambda: "Downloading: 100 of 271 MB" in page.text)
    arrived.set()
    page.wait_for(lambda: "is ready" in page.text)
    assert not page.all("button", BUTTON)


def test_what_was_refused_is_searched_once_the_model_is_there(open_page, monkeypatch):
    remove_files(monkeypatch)
    page, link = open_page(), preset_link("sentence", 0).changed(seed=5)
    page.set("text_input", "Words to use", "walrus kettle")
    with pytest.raises(InputError, match="not downloaded"):
        cached_trace(link)
    use_toy_model(monkeypatch)
    monkeypatch.setattr(download, "cached_files", lambda: download.FILES)
    page.run()
    assert not page.errors and page.message["link"]["words"] == "walrus kettle"
    assert cached_trace(link).iterations == 30


def test_a_failed_download_says_why_and_can_be_repeated(open_page, monkeypatch):
    def fetch(report):
        raise InputError("The disk is full.")

    remove_files(monkeypatch)
    monkeypatch.setattr(language_model, "download", fetch)
    page = open_page()
    page.click(BUTTON)
    page.wait_for(lambda: page.errors == ["The disk is full."])
    assert page.all("button", BUTTON) and page.message["sides"]

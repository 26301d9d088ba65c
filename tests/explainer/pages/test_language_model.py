"""The Game menu's part on the language model."""

import pytest

from explainer.link import preset_link
from explainer.player.cache import cached_trace
from games.sentence import download
from games.support.validation import InputError
from tests.games.sentence.models import remove_extra, remove_files, use_toy_model


@pytest.fixture
def open_page(visit):
    return lambda: visit("?" + preset_link("sentence", 0).url().partition("?")[2])


@pytest.mark.parametrize(
    ("remove", "cause"), [(remove_extra, "optional extra"), (remove_files, "not downloaded yet")]
)
def test_other_words_without_the_model_keep_the_last_search(open_page, monkeypatch, remove, cause):
    remove(monkeypatch)
    page = open_page()
    before = page.message["link"]
    page.set("text_input", "Words to use", "walrus teapot")
    assert any("no recording" in error and cause in error for error in page.errors)
    assert page.message["link"] == before


def test_the_page_names_the_command_and_offers_no_download(open_page, monkeypatch):
    remove_files(monkeypatch)
    page = open_page()
    assert "mcts-explainer download" in page.text.replace("\\", "")
    assert not [each.label for each in page.app.button if "download" in each.label.lower()]


def test_what_was_refused_is_searched_once_the_model_is_there(open_page, monkeypatch):
    remove_files(monkeypatch)
    page, link = open_page(), preset_link("sentence", 0).changed(seed=25)
    page.set("text_input", "Words to use", "walrus kettle")
    with pytest.raises(InputError, match="not downloaded"):
        cached_trace(link)
    use_toy_model(monkeypatch)
    monkeypatch.setattr(download, "cached_files", lambda: download.FILES)
    page.run()
    assert not page.errors and page.message["link"]["words"] == "walrus kettle"
    assert cached_trace(link).iterations == 30

"""What a worker makes is what the server itself would."""

import shutil
from functools import partial
from pathlib import Path

import pytest

from explainer import networks
from explainer.exports import files, lesson_html, lesson_page, search_export
from explainer.lessons import Lesson, Stop
from explainer.link import Link
from explainer.player import cache
from explainer.player.cache import SharedSearches, with_saved
from explainer.player.shown import Shown
from games import InputError
from games.catalogue import own_games
from games.custom.python_file import load_game
from mcts.network.checkpoint import untrained
from tests.waiting import until
from visuals.export.progress import silent

EXAMPLE = Path(__file__).parents[3] / "examples" / "dots_and_boxes.py"
pytestmark = pytest.mark.usefixtures("workers_at_usual_priority")


def made(export):
    watcher = object()
    progress = until(lambda: (progress := export.watch(watcher)).over and progress)
    export.queue.leave(watcher)
    return progress.error or progress.results[0]


def by_worker_and_here(url, function, **choices):
    link, make = Link.from_url(url), partial(function, files.Choices(**choices))
    here = make(Shown.of(link), silent)
    return made(search_export(SharedSearches(), link, make)), here


@pytest.fixture
def own_game(tmp_path):
    game = load_game(shutil.copy(EXAMPLE, tmp_path))
    yield game
    del own_games[game.id]


def test_a_user_s_own_game_is_exported(own_game):
    theirs, ours = by_worker_and_here(f"game={own_game.id}&iterations=20", files.events)
    assert theirs == ours


def test_an_own_game_that_was_edited_is_refused(own_game, tmp_path):
    with (tmp_path / EXAMPLE.name).open("a") as file:
        file.write("TITLE = 'Other rules'")
    theirs, _ = by_worker_and_here(f"game={own_game.id}&iterations=5", files.saved)
    assert theirs == "dots_and_boxes.py has changed since the app started. Restart the app."


def test_a_worker_searches_with_the_network_of_the_command_line(monkeypatch):
    monkeypatch.setattr(networks, "own_networks", [untrained("tic-tac-toe", seed=77).network])
    url = "selection=puct&network=file&iterations=101"
    theirs, ours = by_worker_and_here(url, files.page)
    assert theirs == ours


def test_a_trained_network_needs_no_data_folder(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("MCTS_EXPLAINER_DATA", str(tmp_path / "file"))
    name = networks.publish(untrained("tic-tac-toe", seed=78))
    stop = Stop(Link.from_url(f"selection=puct&network={name}&iterations=101"), "{{best}}")
    lesson = Lesson("Mine", (stop,))
    assert made(lesson_page(lesson)) == lesson_html(lesson).encode()


def test_a_saved_search_is_not_searched_again():
    link, other = Link.from_url("iterations=9"), Link.from_url("iterations=9&seed=5")
    searches = with_saved(link, cache.cached_trace(other))
    export = search_export(searches, link, partial(files.events, files.Choices()))
    assert made(export) == files.events(files.Choices(), Shown.of(other), silent)


def test_a_page_leaves_the_shared_cache_alone():
    link = Link.from_url("iterations=3&seed=4321")
    shares, export = [], search_export(SharedSearches(), link, partial(files.page, files.Choices()))
    assert export.make(shares.append).startswith(b"<!doctype html>")
    assert cache.recall(link) and not cache.recall(link.changed(c=0.5))
    assert shares == sorted(shares) and shares[-1] == pytest.approx(1)


def test_a_lesson_beyond_the_budget_is_refused_before_any_search():
    stops = tuple(Stop(Link.from_url(f"iterations=100000&seed={seed}")) for seed in range(200))
    with pytest.raises(InputError, match=r"20,000,000 iterations in all.* limit is 500,000"):
        lesson_page(Lesson("Huge", stops))
    assert lesson_page(Lesson("One search", stops[:1] * 200)).is_long

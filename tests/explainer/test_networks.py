import shutil
import subprocess
import sys

import pytest

from explainer import networks
from explainer.link import Link
from explainer.searches import trace_of
from games import position
from games.support.validation import InputError
from mcts import Settings, search
from mcts.network.checkpoint import untrained
from mcts.network.file import save

FIRST, SECOND, THIRD = (untrained("tic-tac-toe", seed=seed) for seed in range(3))


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("MCTS_EXPLAINER_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("MCTS_EXPLAINER_DATA", str(tmp_path / "data"))
    networks.trained.clear()
    return tmp_path / "cache"


def link_to(name):
    return Link.from_url(f"selection=puct&iterations=20&network={name}")


def expected(checkpoint):
    state, network = position("tic-tac-toe"), checkpoint.network
    return search(state, Settings(selection="puct", iterations=20), network=network).summary()


def test_a_name_means_one_network_here_and_in_another_process():
    first, second = networks.publish(FIRST), networks.publish(SECOND)
    assert trace_of(link_to(first)).summary() == expected(FIRST) != expected(SECOND)
    code = (
        "import sys; from explainer.searches import trace_of; from explainer.link import "
        "Link; print(trace_of(Link.from_url(sys.argv[1])).summary())"
    )
    command = [sys.executable, "-c", code, link_to(second).url()]
    assert subprocess.check_output(command, text=True).strip() == str(expected(SECOND))


def test_other_weights_under_a_name_are_refused_until_it_is_published_again():
    name = networks.publish(FIRST)
    networks.trained.clear()
    save(SECOND, networks.file_of(name))
    assert not networks.is_here(link_to(name))
    with pytest.raises(InputError, match=f"{name} is not on this server"):
        trace_of(link_to(name))
    networks.publish(FIRST)
    networks.trained.clear()
    assert trace_of(link_to(name)).summary() == expected(FIRST)


def left_by_an_earlier_version(cache, checkpoint):
    (cache / "networks").mkdir(parents=True, exist_ok=True)
    save(checkpoint, cache / "networks" / f"{networks.name_of(checkpoint)}.network")
    return networks.name_of(checkpoint)


def test_every_network_outlives_the_cache_folder(cache):
    old = left_by_an_earlier_version(cache, THIRD)
    names = {networks.publish(FIRST): FIRST, networks.publish(SECOND): SECOND, old: THIRD}
    shutil.rmtree(cache)
    networks.trained.clear()
    for name, checkpoint in names.items():
        assert trace_of(link_to(name)).summary() == expected(checkpoint)


def test_reading_one_network_from_the_cache_folder_rescues_all(cache):
    first, second = (left_by_an_earlier_version(cache, each) for each in (FIRST, SECOND))
    networks.find(first)
    assert {file.stem for file in networks.folder().iterdir()} == {first, second}


def test_a_full_folder_loses_nothing_and_says_so(monkeypatch):
    monkeypatch.setattr(networks, "ON_DISK", 2)
    warnings = []
    *kept, third = (networks.publish(each, warnings.append) for each in (FIRST, SECOND, THIRD))
    assert {file.stem for file in networks.folder().iterdir()} == set(kept)
    assert len(warnings) == 1 and "keeps 2 trained networks, its limit" in warnings[0]
    assert trace_of(link_to(third)).summary() == expected(THIRD)


def test_without_a_writable_folder_this_process_still_searches(cache, tmp_path):
    (tmp_path / "data").touch()
    warnings, old = [], left_by_an_earlier_version(cache, SECOND)
    assert trace_of(link_to(networks.publish(FIRST, warnings.append))).summary() == expected(FIRST)
    assert "will not last" in warnings[0]
    assert trace_of(link_to(old)).summary() == expected(SECOND)


@pytest.mark.parametrize("name", ["trained-../../networks/x", "trained-12", "my.network"])
def test_a_link_names_no_path(name):
    with pytest.raises(InputError, match="or a name from the AlphaZero page"):
        link_to(name)

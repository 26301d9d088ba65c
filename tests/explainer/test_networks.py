import os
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


def test_the_folder_keeps_the_most_recently_used(monkeypatch):
    monkeypatch.setattr(networks, "ON_DISK", 2)
    first, second = networks.publish(FIRST), networks.publish(SECOND)
    (networks.folder() / "mine.network").touch()
    for age, name in enumerate(("mine", first, second)):
        os.utime(networks.file_of(name), (age, age))
    networks.find(first)
    third = networks.publish(THIRD)
    assert {file.stem for file in networks.folder().iterdir()} == {"mine", first, third}


def test_without_a_writable_folder_this_process_still_searches(cache):
    cache.touch()
    assert trace_of(link_to(networks.publish(FIRST))).summary() == expected(FIRST)


@pytest.mark.parametrize("name", ["trained-../../networks/x", "trained-12", "my.network"])
def test_a_link_names_no_path(name):
    with pytest.raises(InputError, match="or a name from the AlphaZero page"):
        link_to(name)

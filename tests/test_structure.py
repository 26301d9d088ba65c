"""What keeps the source easy to read."""

import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from games import position
from games.catalogue import BUILT_IN
from mcts import Settings
from mcts.phases import run
from mcts.runner import Runner


def test_no_module_imports_itself_by_way_of_others():
    grimp = pytest.importorskip("grimp")  # it comes with import-linter
    graph = grimp.build_graph("explainer", "visuals", "recordings", "mcts", "games", cache_dir=None)
    for _, module in BUILT_IN.values():  # grimp sees imports inside functions, but none by name
        graph.add_import(importer="games.catalogue", imported=module)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert "mcts.phases" in TopologicalSorter(imports).static_order()


def files_called(settings):
    runner, files = Runner(position("tic-tac-toe"), settings), set()
    runner.storage.make_room(settings.iterations)
    search = runner.storage.search(runner.periods[1], runner.dice)
    sys.setprofile(lambda frame, *_: files.add(Path(frame.f_code.co_filename)))
    try:
        run(search, runner.state, settings.iterations)
    finally:
        sys.setprofile(None)
    return {f"{file.parent.name}/{file.name}" for file in files}


def test_plain_uct_calls_no_variant():
    plain = files_called(Settings(iterations=30, rollout="decisive", ties="first"))
    assert "mcts/selection.py" in plain
    assert not [file for file in plain if file.startswith("variants/")]
    assert "variants/solver.py" in files_called(Settings(iterations=30, solver=True))

"""Whatever goes wrong with the compiler, only speed suffers."""

import importlib
import sys
import threading
from collections import defaultdict

import pytest

from games import position
from games.support.bits import lowest_bit
from mcts import Settings, search
from mcts.negamax import negamax
from mcts.phases import run
from mcts.runner import Runner, compiler
from mcts.runner.compiler import compile_in_background


@pytest.fixture
def forgetful(monkeypatch):
    """As in a new process."""
    monkeypatch.setattr(compiler, "kernels", {})
    monkeypatch.setattr(compiler, "requested", {})
    monkeypatch.setattr(compiler, "uncompiled_seconds", defaultdict(float))


@pytest.fixture
def cache(forgetful, monkeypatch, tmp_path):
    monkeypatch.setenv("MCTS_EXPLAINER_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def compile_afresh(function=lowest_bit):
    compiler.kernels.clear()
    kernel = compiler.compiled(function, 1)
    assert kernel is not function
    return kernel


def cached_files(cache):
    return {file: file.stat().st_mtime_ns for file in cache.rglob("*.nb[ic]")}


@pytest.mark.numba
def test_a_second_process_loads_from_the_cache(cache):
    assert compile_afresh()(40) == 3
    files = cached_files(cache)
    assert files
    assert compile_afresh()(40) == 3
    assert cached_files(cache) == files


@pytest.mark.numba
@pytest.mark.parametrize("ending", [".nbi", ".nbc"])
@pytest.mark.parametrize("keep", [0, 0.5])
def test_a_corrupt_cache_is_rebuilt(cache, ending, keep):
    compile_afresh()
    (file,) = cache.rglob(f"*{ending}")
    size = file.stat().st_size
    file.write_bytes(file.read_bytes()[: int(size * keep)])
    assert compile_afresh()(40) == 3
    assert compile_afresh()(40) == 3
    assert all(file.stat().st_size > 0.9 * size for file in cache.rglob(f"*{ending}"))
    assert len(cached_files(cache)) == 2


@pytest.mark.numba
def test_an_unwritable_cache_folder(cache):
    cache.write_text("a file in the way stops even root")
    assert compile_afresh()(40) == 3


@pytest.mark.numba
def test_an_edit_is_never_answered_from_the_cache(cache, monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    for step in (1, 100):
        source = f"def helper():\n    return {step}\ndef add(n):\n    return n + helper()\n"
        (tmp_path / "edited_rules.py").write_text(source)
        importlib.invalidate_caches()
        monkeypatch.delitem(sys.modules, "edited_rules", raising=False)
        assert compile_afresh(importlib.import_module("edited_rules").add)(1) == 1 + step


def test_without_numba_everything_runs_uncompiled(forgetful, monkeypatch, caplog):
    state, settings = position("tic-tac-toe", "a1 b2"), Settings(iterations=50)
    expected = search(state, settings).log, negamax(state)
    monkeypatch.delenv("NUMBA_DISABLE_JIT", raising=False)
    monkeypatch.setitem(sys.modules, "numba", None)
    monkeypatch.delitem(sys.modules, "mcts.runner.numba_adapter", raising=False)
    monkeypatch.setattr(compiler, "WORTH_COMPILING", -1)
    assert compiler.compiled(lowest_bit, 1) is lowest_bit
    assert (search(state, settings).log, negamax(state)) == expected
    assert len(compiler.kernels) == 3
    assert caplog.text.count("numba did not load") == 1


def test_numba_switched_off(forgetful, monkeypatch):
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    assert compiler.compiled(lowest_bit, 1) is lowest_bit


@pytest.mark.numba
@pytest.mark.parametrize("python", [sys.executable, "missing-python"], ids=["process", "none"])
def test_compiling_in_the_background(cache, monkeypatch, tmp_path, python):
    from numba.core.event import install_recorder

    monkeypatch.setattr(sys, "executable", str(tmp_path / python))
    before = set(threading.enumerate())
    with compiler.one_at_a_time:
        compile_in_background(lowest_bit, 1)
        compile_in_background(lowest_bit, 1)
        (thread,) = set(threading.enumerate()) - before
        assert not compiler.kernels
    with install_recorder("numba:compile") as compiled_here:
        thread.join()
    assert bool(compiled_here.buffer) == (python == "missing-python")
    (kernel,) = compiler.kernels.values()
    assert kernel is not lowest_bit
    assert kernel(40) == 3


@pytest.mark.numba
def test_an_impatient_search_switches_over_when_the_compiler_is_done(forgetful, monkeypatch):
    state = position("tic-tac-toe")
    settings = Settings(iterations=1500, selection="rave").changed_at(700, c=0.2)
    jobs, plain = [], []
    monkeypatch.setattr(compiler, "compile_in_background", lambda *job: jobs.append(job))
    expected = Runner(state, settings, patient=False).finish()
    assert not compiler.kernels

    def watch(runner):
        plain.append(runner.kernel.choose() is run)
        if runner.done > 50:
            compiler.compiled(*jobs[0])

    trace = Runner(state, settings, patient=False).finish(watch)
    assert plain[0]
    assert not plain[-1]
    assert (trace.nodes, trace.log) == (expected.nodes, expected.log)


def test_a_short_search_does_not_compile(forgetful):
    state = position("tic-tac-toe")
    assert state.compiles
    search(state, Settings(iterations=20))
    assert not compiler.kernels


@pytest.mark.numba
def test_a_compiled_search_keeps_no_reference_to_its_columns():
    runner = Runner(position("tic-tac-toe"), Settings(iterations=50))
    runner.kernel.compile()
    assert runner.kernel.is_compiled
    before = sys.getrefcount(runner.storage.used)
    assert runner.finish().iterations == 50
    after = sys.getrefcount(runner.storage.used)
    assert after == before

"""Whatever goes wrong with the compiler, only speed suffers."""

import errno
import importlib
import subprocess
import sys
import threading
import time
from collections import defaultdict
from contextlib import suppress

import psutil
import pytest

from games import position
from games.support.bits import lowest_bit
from mcts import Settings, search
from mcts.negamax import negamax
from mcts.phases import run
from mcts.runner import Runner, compiler, disk_cache
from mcts.runner.compiler import compile_in_background
from mcts.runner.limits import PYTHON


@pytest.fixture
def forgetful(monkeypatch):
    """As in a new process."""
    monkeypatch.setattr(compiler, "kernels", {})
    monkeypatch.setattr(compiler, "requested", {})
    monkeypatch.setattr(compiler, "uncompiled_seconds", defaultdict(float))
    monkeypatch.setattr(compiler, "earlier_seconds", {})
    compiler.warn_once.cache_clear()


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
@pytest.mark.parametrize("keep", [0, 0.5])
def test_a_corrupt_cache_is_rebuilt(cache, keep):
    compile_afresh()
    (file,) = cached_files(cache)
    size = file.stat().st_size
    file.write_bytes(file.read_bytes()[: int(size * keep)])
    assert compile_afresh()(40) == 3
    assert compile_afresh()(40) == 3
    assert all(file.stat().st_size > 0.9 * size for file in cached_files(cache))
    assert len(cached_files(cache)) == 1


@pytest.mark.numba
@pytest.mark.parametrize("fault", ["unwritable", "full"])
def test_a_cache_that_keeps_nothing_costs_one_compilation_and_one_line(
    cache, monkeypatch, caplog, fault
):
    from numba.core.event import install_recorder

    def fill_disk(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    if fault == "full":
        monkeypatch.setattr(type(cache), "write_bytes", fill_disk)
    else:
        cache.write_text("a file in the way stops even root")
    with install_recorder("numba:compile") as compiled_here:
        assert compiler.compiled(lowest_bit, 1, elsewhere=True)(40) == 3
    assert not compiled_here.buffer
    assert compile_afresh()(40) == 3
    (line,) = caplog.messages
    assert line.startswith(f"Compiled code cannot be kept in {cache}: ")


@pytest.mark.numba
def test_a_program_waits_for_the_compiler_only_where_that_pays(cache, monkeypatch):
    def new_run_compiles(expected):
        compiler.kernels.clear()
        compiler.earlier_seconds.clear()
        kernel = compiler.Kernel(lowest_bit, 1, compiles=True, wait=True)
        return kernel.choose(expected) is not lowest_bit

    monkeypatch.setattr(compiler, "WORTH_WAITING", 30)
    assert [new_run_compiles(12) for _ in range(3)] == [False, False, True]
    assert [new_run_compiles(seconds) for seconds in (1, 3)] == [False, True]  # from the disk


def test_a_busy_machine_makes_a_search_seem_no_longer():
    runner = Runner(position("tic-tac-toe"), Settings(iterations=1000))
    runner.pace, runner.elapsed, runner.cpu_seconds = 0.05, 10, 1
    assert (runner.seconds_left, runner.work_left) == (50, 5)


def test_a_timed_search_ends_at_a_limit_with_a_line(caplog):
    limits = PYTHON._replace(iterations=40)
    trace = Runner(position("nim"), Settings(iterations=1, seconds=50), limits=limits).finish()
    assert trace.iterations == trace.settings.iterations == 40
    assert "reached the limit of 40 iterations" in caplog.text


@pytest.mark.numba
def test_the_compiler_ends_with_the_program_that_started_it(cache):
    program = (
        "from games import position; from mcts import Settings; from mcts.runner import Runner\n"
        "Runner(position('othello'), Settings(), wait_for_compiler=False).advance(); input()"
    )
    with subprocess.Popen([sys.executable, "-c", program], stdin=subprocess.PIPE) as parent:
        while not (children := psutil.Process(parent.pid).children()):
            assert parent.poll() is None
            time.sleep(0.1)
        time.sleep(2)  # until it has its job
        parent.kill()
    (child,) = children
    for _ in range(200):
        with suppress(psutil.NoSuchProcess):
            if child.status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.1)
                continue
        return
    child.kill()
    pytest.fail("the compiler lives on")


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
    monkeypatch.delattr("mcts.runner.numba_adapter", raising=False)
    monkeypatch.setattr(compiler, "WORTH_LOADING", -1)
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
    with disk_cache.one_compiler():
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

"""The policy as it is shipped. Whatever goes wrong with the compiler, only speed suffers."""

import importlib
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from filelock import FileLock

from games import position
from games.support.bits import count_bits, lowest_bit
from mcts import Settings, search
from mcts.runner import Runner, compiler
from mcts.runner.compiler import Kernel, compiled
from mcts.runner.limits import PYTHON
from mcts.trace.replay import replay_amaf, tree_after
from tests.compilers import compilers
from tests.waiting import until

LONG = 1000  # seconds of work to come


def forget():
    """As in a new process. The fixture `cache` puts the old compiler back."""
    compiler.COMPILER = compiler.Compiler()


def kept(cache):
    return list(cache.glob("*.compiled"))


def running(cache):
    """On Windows a launcher stands before each, so only the first of a pair counts."""
    found = compilers(MCTS_EXPLAINER_CACHE=str(cache))
    return [process for process in found if process.parent() not in found]


def held_back(cache):
    return FileLock(cache / "compiler.lock")


def output_of(program):
    return subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    )


def test_a_short_search_neither_imports_numba_nor_compiles(cache):
    program = (
        "import sys, games, mcts\n"
        "mcts.search(games.position('tic-tac-toe'), mcts.Settings(iterations=20))\n"
        "print('numba' in sys.modules)"
    )
    assert output_of(program).stdout == "False\n"
    assert not cache.exists()


@pytest.mark.numba
def test_short_calls_add_up(cache):
    with held_back(cache):
        for _ in range(2):
            kernel = Kernel(lowest_bit, 1)
            kernel.count(kernel.choose(), 0.6 * compiler.WORTH_COMPILING)
            assert not kernel.is_awaited
        assert kernel.choose() is lowest_bit
        assert kernel.is_awaited


@pytest.mark.numba
def test_the_code_is_kept_after_the_program_has_ended_and_the_next_loads_it(cache):
    program = (
        "from games.support.bits import lowest_bit; from mcts.runner.compiler import Kernel\n"
        f"print(Kernel(lowest_bit, 1).choose({LONG}) is lowest_bit)"
    )
    with held_back(cache):
        first = output_of(program)
        assert (first.stdout, first.stderr, kept(cache)) == ("True\n", "", [])
    until(lambda: kept(cache) and not running(cache))
    loaded = Kernel(lowest_bit, 1).choose(LONG)
    assert loaded is not lowest_bit
    assert loaded(40) == 3
    assert not running(cache)


@pytest.mark.slow
@pytest.mark.numba
def test_a_search_runs_while_it_is_compiled_and_switches_over(cache, monkeypatch):
    state, settings = position("tic-tac-toe"), Settings(iterations=PYTHON.iterations)
    runner = Runner(state, settings)
    with held_back(cache):
        while not runner.kernel.is_awaited:
            runner.advance()
        runner.advance()
        assert not runner.kernel.is_compiled
    until(lambda: not running(cache))
    runner.budget = runner.done + 500
    trace = runner.finish()
    assert runner.kernel.is_compiled
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    expected = search(state, replace(settings, iterations=runner.budget))
    assert (trace.nodes, trace.log) == (expected.nodes, expected.log)


@pytest.mark.numba
def test_searches_that_start_together_have_one_compiler_at_a_time(cache, caplog):
    functions = [lowest_bit, count_bits] * 4
    with ThreadPoolExecutor(len(functions)) as threads:
        with held_back(cache):
            chosen = threads.map(lambda function: Kernel(function, 1).choose(LONG), functions)
            assert list(chosen) == functions
            assert len(until(lambda: running(cache))) == 1
        kernels = list(threads.map(lambda function: compiled(function, 1), functions))
    assert not set(kernels) & set(functions)
    assert [kernel(40) for kernel in kernels] == [3, 2] * 4
    assert len(kept(cache)) == 2
    assert not caplog.messages


@pytest.mark.numba
def test_a_failure_is_said_once_and_tried_again_later(cache, caplog):
    kernel = Kernel(lowest_bit, 1)
    with held_back(cache):
        for _ in range(2):
            kernel.choose(LONG)
            compiler.COMPILER.running.process.kill()
            assert kernel.compile() is lowest_bit
            assert compiler.COMPILER.running is None
            kernel.status.failed_at -= compiler.RETRY_SECONDS + 1
    (line,) = caplog.messages
    assert line.startswith("Compiling failed, so searches are slow: the compiler ended with")
    assert kernel.compile() is not lowest_bit


@pytest.mark.numba
def test_damaged_code_is_made_anew(cache):
    compiled(lowest_bit, 1)
    (file,) = kept(cache)
    size = file.stat().st_size
    file.write_bytes(file.read_bytes()[: size // 2])
    forget()
    assert compiled(lowest_bit, 1) is not lowest_bit
    assert kept(cache) == [file]
    assert file.stat().st_size > 0.9 * size


@pytest.mark.numba
def test_a_cache_that_keeps_nothing_costs_one_line(cache, caplog):
    cache.write_text("a file in the way stops even root")
    kernel = compiled(lowest_bit, 1)
    assert kernel is not lowest_bit
    assert kernel(40) == 3
    (line,) = caplog.messages
    assert line.startswith(f"Compiled code cannot be kept in {cache}: ")


@pytest.mark.numba
def test_an_edit_after_the_import_mixes_no_old_code_with_new(cache, monkeypatch, tmp_path, caplog):
    def write(step):
        source = f"def helper():\n    return {step}\ndef add(n):\n    return n + helper()\n"
        (tmp_path / "edited_rules.py").write_text(source)

    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "edited_rules", raising=False)
    write(1)
    rules = importlib.import_module("edited_rules")
    write(100)
    assert compiled(rules.add, 1)(1) == 2
    assert "edited since it was imported" in caplog.text
    assert not kept(cache)

    kernel = compiled(importlib.reload(rules).add, 1)
    assert kernel is not rules.add
    assert kernel(1) == 101


def test_a_platform_without_threads_processes_numba_or_a_thread_clock_searches(cache):
    program = """
import subprocess, sys, threading, time
del time.thread_time, subprocess.Popen.__init__, threading.Thread.start
sys.modules["numba"] = sys.modules["filelock"] = None
from games import position
from mcts import Settings
from mcts.negamax import negamax
from mcts.runner import Runner
runner = Runner(position("tic-tac-toe"), Settings(iterations=50))
runner.kernel.compile()
print(runner.finish().summary(), negamax(position("tic-tac-toe", "a1 b2")).value)
"""
    expected, result = search(position("tic-tac-toe"), Settings(iterations=50)), output_of(program)
    assert result.stdout == f"{expected.summary()} 0.5\n"
    assert len(result.stderr.splitlines()) <= 1


@pytest.mark.numba
def test_without_a_process_to_compile_in_the_function_runs_as_it_is(cache, monkeypatch, caplog):
    monkeypatch.setattr(sys, "executable", str(cache / "missing-python"))
    assert compiled(lowest_bit, 1) is lowest_bit
    assert compiled(count_bits, 1) is count_bits
    assert len(caplog.messages) == 1


def test_numba_switched_off(cache, uncompiled):
    assert compiled(lowest_bit, 1) is lowest_bit
    assert not cache.exists()


@pytest.mark.parametrize("game", ["tic-tac-toe", "gridworld", "pig"])
def test_plain_uct_has_one_kernel_and_all_variants_share_another(game):
    def kernels(*settings):
        return {id(Runner(position(game), each).kernel.status) for each in settings}

    plain = kernels(Settings(), Settings(c=0, ties="first"), Settings().changed_at(9, c=3))
    variants = kernels(
        Settings(selection="puct"),
        Settings(expansion="all"),
        Settings().changed_at(9, rollout="heuristic"),
    )
    assert len(plain) == len(variants) == 1
    assert plain != variants


def test_a_busy_machine_makes_a_search_seem_no_longer():
    runner = Runner(position("tic-tac-toe"), Settings(iterations=1000))
    runner.pace, runner.elapsed, runner.cpu_seconds = 0.05, 10, 1
    assert (runner.seconds_left, runner.work_left) == (50, 5)


def test_a_timed_search_ends_at_a_limit_with_a_line(caplog, uncompiled):
    limits = PYTHON._replace(iterations=40)
    trace = Runner(position("nim"), Settings(iterations=1, seconds=50), limits=limits).finish()
    assert trace.iterations == trace.settings.iterations == 40
    assert "reached the limit of 40 iterations" in caplog.text


@pytest.mark.numba
def test_a_compiled_search_keeps_no_reference_to_its_columns():
    runner = Runner(position("tic-tac-toe"), Settings(iterations=50))
    runner.kernel.compile()
    assert runner.kernel.is_compiled
    before = sys.getrefcount(runner.storage.used)
    assert runner.finish().iterations == 50
    after = sys.getrefcount(runner.storage.used)
    assert after == before


@pytest.mark.slow
@pytest.mark.numba
def test_a_replay_that_waits_for_the_compiler_gives_the_same_tree(monkeypatch):
    state, settings = position("nim"), Settings(iterations=30, selection="rave")
    short = search(state, replace(settings, iterations=20)).nodes
    monkeypatch.setattr("mcts.trace.replay.PLY_SECONDS", LONG)
    earlier = tree_after(search(state, settings), 20, 20)
    statuses = compiler.COMPILER.statuses
    assert any(statuses[key].compiled for key in statuses if replay_amaf in key)
    assert earlier.amaf_visits[: len(short.parent)] == short.amaf_visits

"""Whatever one function does to its process, the other four are marked."""

import sys
from threading import Event

import psutil
import pytest

from explainer.grading import limits, process
from explainer.grading.marking import mark
from explainer.grading.submission import Submission
from explainer.homework import marking
from games.support.validation import InputError
from tests.explainer.grading.solutions import LINE, RIGHT, STARTER, in_expand
from tests.waiting import has_ended, until

HAS_LINES = sys.platform != "win32"
SLEEPER = "subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(600)'], {})"


def marks_of(source):
    return mark(Submission("Student A", "a.py", [], source), Event()).marks


def failures(source):
    return {name: each for name, each in marks_of(source).items() if not each.passed}


def test_the_verdicts_are_the_markers():
    verdicts = {v.function: (v.passed, v.text(), v.line) for v in marking.mark(STARTER)}
    assert marks_of(STARTER) == verdicts


@pytest.mark.parametrize(
    ("statement", "words", "line"),
    [
        ("os._exit(0)", "ended or crashed (exit code 0)", None),
        ("time.sleep(10**6)", "at the limit of", LINE),
        *(
            pytest.param(*case, marks=pytest.mark.slow)
            for case in [
                ("ctypes.string_at(0)", "crashed", LINE),
                ("sum(range(10**15))", "at the limit of 2 s", LINE),
                ("all(iter(lambda: os.write(1, b'x'), 0))", "limit of 2 s", LINE),
                ("x = b'x' * 400_000_000; sum(range(10**15))", "300 MB of memory", LINE),
            ]
        ),
    ],
)
def test_only_the_function_that_ends_or_hangs_fails(monkeypatch, statement, words, line):
    monkeypatch.setattr(limits, "MEGABYTES", 300)
    monkeypatch.setattr(limits, "FUNCTION_SECONDS", 60 if "MB" in words else 2)
    ((name, failure),) = failures(in_expand(statement)).items()
    assert name == "expand" and failure.message.startswith("expand fails. ")
    assert words in failure.message
    assert failure.line == line or not HAS_LINES


def test_a_file_that_ends_while_it_loads_fails_everywhere():
    marks = failures(RIGHT + "import os; os._exit(3)")
    assert len(marks) == 5 and all("cannot be loaded" in each.message for each in marks.values())


@pytest.mark.skipif(sys.platform == "win32", reason="Windows neither forks nor deletes open files")
@pytest.mark.parametrize(
    ("ending", "failed"),
    [("os.fork() and os.wait()", 0), ("shutil.rmtree(os.path.abspath(os.pardir))", 5)],
)
def test_a_fork_or_a_deleted_folder_does_not_end_the_marking(ending, failed):
    assert len(failures(f"{RIGHT}\nimport os, shutil\n{ending}")) == failed


def test_what_a_passed_function_adds_to_nodes_is_there_in_the_next_process():
    source = in_expand("os._exit(0)").replace("node.visits += 1", "node.visits += 1; node.seen = 1")
    source = source.replace("    assert node.parent\n", "    assert node.seen\n")
    assert [*failures(source)] == ["expand"]


def test_printing_reaches_nobody_and_changes_no_mark(capfd):
    forged = b'[true, "expand passes.", null]\n'
    statement = f"[os.write(fd, {forged}) for fd in (1, 2)]; print(1, file=sys.__stdout__); return"
    assert [*failures(in_expand(statement))] == ["expand"]
    assert capfd.readouterr() == ("", "")


def test_the_code_has_an_empty_folder_no_keyboard_no_numba_and_the_recorder(tmp_path, monkeypatch):
    (tmp_path / "helper.py").touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path, str(tmp_path)])
    checks = f"""
import importlib.util, os, sys
from recorder import Recorder
assert not os.listdir() and not os.read(0, 1) and "numba" not in sys.modules
assert not importlib.util.find_spec("helper")
open({str(tmp_path / "folder")!r}, "w").write(os.getcwd())
open("run.jsonl", "w").close()
"""
    assert not failures(RIGHT + checks)
    assert not (tmp_path / (tmp_path / "folder").read_text()).exists()


@pytest.mark.parametrize(
    ("options", "then", "failed"),
    [
        ("start_new_session=True", "threading.Thread(target=time.sleep, args=[600]).start()", 0),
        ("", "os._exit(0)", 5),
    ],
)
def test_nothing_that_it_starts_is_left(tmp_path, options, then, failed):
    note = f"open({str(tmp_path / 'pid')!r}, 'w').write(str({SLEEPER.format(options)}.pid))"
    assert len(failures(f"{in_expand('pass')}\n{note}\n{then}")) == failed
    assert until(lambda: has_ended(int((tmp_path / "pid").read_text())))


class Waiting:
    """A process that is ready to run, and seldom gets its turn."""

    def memory_info(self):
        return psutil.Process().memory_info()._replace(rss=0)

    def cpu_times(self):
        return 0, 0, 0, 0

    def status(self):
        return psutil.STATUS_RUNNING


def test_only_the_clock_limits_the_wait_for_a_busy_machine():
    meter, looks = limits.Meter(1), round(limits.CLOCK_SECONDS / limits.LOOK)
    assert not any(meter.excess([Waiting()]) for _ in range(looks - 1))
    assert [meter.excess([Waiting()]) for _ in range(2)][-1] == "60 s by the clock"


def test_a_process_that_cannot_start_is_not_the_students_fault(monkeypatch):
    monkeypatch.setattr(process.child, "__name__", "missing")
    with pytest.raises(InputError, match=r"could not start.*No module named missing"):
        marks_of(RIGHT)

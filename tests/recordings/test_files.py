"""Recordings and events as files: whole, as other programs save them, and damaged."""

import json
import math
import pickle
import random
import re
import shutil
import subprocess
import zlib
from pathlib import Path

import numpy as np
import pytest

from explainer.link.recorded import link_to_file
from games import InputError, position
from games.sentence import GUIDED
from games.support import nesting
from mcts import Settings, search
from mcts.runner import limits
from recordings import files, recorder
from recordings.files import builder, read_run, sizes
from recordings.trace import open_run
from tests.recordings.shapes import counts_of
from visuals.export.tables import events_jsonl

TESTS = Path(__file__).parents[1]
RECORDING = (TESTS / "recordings/golden/recording-version-1.jsonl").read_text()
EVENTS = (TESTS / "explainer/commands/golden/events.jsonl").read_text()
NESTED = '{"n":3,"w":1,"children":[{"move":"é","n":2,"w":1,"children":[{"move":1,"n":1,"w":0}]}]}'
HEADER = '{"format": "mcts-recording", "version": 1}\n'
MANUAL = (TESTS.parent / "docs/homework.md").read_text("utf-8")


def test_the_golden_recording():
    run = read_run(RECORDING)
    assert (run.header.game, run.header.position, run.iterations) == ("connect-four", "44", 12)
    assert counts_of(run, 2) == {(): (2, 1), (1,): (1, 0.5), (0,): (1, 0.5)}
    assert (run.rollouts[12], counts_of(run)[()][0], len(run.parent)) == ([0, 6], 12, 13)


def test_the_golden_events():
    assert counts_of(read_run(EVENTS), 2) == {(): (2, 0.5), ("a3",): (1, 0.5), ("b3",): (1, 1)}


def engine_counts(node, moves=()):
    yield moves, (node.visits, round(node.reward, 6))
    for move, child in node.children.items():
        yield from engine_counts(child, (*moves, move))


@pytest.mark.parametrize(
    ("game", "settings"),
    [
        *((game, {}) for game in ("tic-tac-toe", "nim", "hex", "othello", "p-game", "pig")),
        *(("tic-tac-toe", {"selection": rule}) for rule in ("rave", "puct", "flat")),
        ("tic-tac-toe", {"expansion": "all", "rewards": "signed"}),
        ("tic-tac-toe", {"force": "b2"}),
        ("connect-four", {"cutoff": 2}),
        ("nim", {"solver": True}),
        ("nim", {"solver": True, "shortcuts": True}),
        ("gridworld", {"discount": 0.9}),
        ("pig", {"expansion": "all"}),
        ("sentence", GUIDED | {"iterations": 20}),
    ],
)
def test_events_give_the_counts_of_the_engines_own_trace(game, settings):
    trace = search(position(game), Settings(**{"iterations": 60} | settings))
    run = read_run(events_jsonl(trace))
    assert (run.iterations, run.flaws) == (trace.iterations, [])
    start = trace.cursor().tree.children  # events name these only once they are visited
    assert bool(run.notes) == bool(start)
    for iteration in (1, trace.iterations // 2, trace.iterations):
        root = trace.tree(trace.event(iteration, "backpropagation"))
        unnamed = {(move,): (0, 0) for move in start}
        assert unnamed | counts_of(run, iteration) == dict(engine_counts(root))


def test_events_of_a_search_that_began_with_a_tree_say_so():
    trace = search(position("tree"), Settings(iterations=20))
    run, start = read_run(events_jsonl(trace)), dict(engine_counts(trace.cursor().tree))
    assert "began with more than its root" in run.notes[0]
    final = dict(engine_counts(trace.tree()))
    for moves, gained in counts_of(run).items():
        assert np.add(start.get(moves, (0, 0)), gained) == pytest.approx(final[moves])


def test_events_that_are_cut_at_any_byte_open_up_to_there():
    text = "".join(EVENTS.splitlines(keepends=True)[:8])
    for size in range(text.index("\n"), len(text)):
        assert read_run(text[:size]).iterations == text[: size + 1].count("\n") // 4


def pretty(text):
    return "\n".join(json.dumps(json.loads(line), indent=2) for line in text.splitlines())


@pytest.mark.parametrize("text", [RECORDING, EVENTS, NESTED], ids=["recording", "events", "nested"])
@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.encode("cp1252"),
        lambda text: "\n\n" + text.replace("\n", " \n\n"),
        lambda text: text.replace("\n", ""),
        pretty,
    ],
)
def test_files_as_other_programs_save_them(text, saved):
    run = read_run(saved(text))
    assert (counts_of(run), run.notes) == (counts_of(read_run(text)), [])


def test_ids_may_be_any_numbers_or_text_and_counts_come_in_any_order():
    line = {"added": [["0x7f", 0, 4], [9, "0x7f", [1, 2]]], "iteration": 1}
    line["counts"] = [[9, 5, 5], [9, 1.0, 1], ["0x7f", 1, 0], [0, 1, None]]
    run = read_run(HEADER + json.dumps(line))
    assert counts_of(run) == {(): (1, None), (4,): (1, 0), (4, (1, 2)): (1, 1)}
    assert (run.updates.node.tolist(), run.flaws) == ([0, 1, 2], [])


@pytest.mark.parametrize(("values", "total"), [("totals", 0.5), ("means", 2)])
def test_the_header_may_say_what_the_rewards_are(values, total):
    header = HEADER.replace("}", f', "values": "{values}"}}')
    assert counts_of(read_run(header + '{"iteration": 0, "counts": [[0, 4, 0.5]]}')) == {
        (): (4, total)
    }


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b" \n", "The file is empty"),
        ((TESTS / "explainer/link/golden/version-1.mcts").read_bytes(), "This is a saved search"),
        (pickle.dumps({"visits": 1, "children": [0]}), "not text|is not a recording"),
        (Path(__file__).read_bytes(), "is not a recording, .* starts with {"),
        ("[1, 2]", "is not a recording"),
        ("{'visits': 1}", "damaged: expecting property name .* at line 1, column 2"),
        (NESTED[:-3], "the JSON is cut short"),
        ('{"children": [' * 100_000, "nested too deeply"),
        ('{"n": ' + "9" * 5000 + "}", "a number is too long"),
        (NESTED + "\n" + NESTED, "must hold one tree, or start with the line"),
        (RECORDING.partition("\n")[2], "start with the line .*mcts-recording"),
        (RECORDING * 2, "Line 15: A second recording starts here"),
        (HEADER.replace("1", "3"), "version 3, .* upgrade"),
        (HEADER.replace("}", ', "reward_of": "X"}'), "reward_of cannot be 'X'"),
        (HEADER + '{"played": {}}', "Line 2: A move cannot be"),
        (EVENTS.replace('"version": 1', '"version": 2'), "version 2, .* upgrade"),
        (HEADER.replace("}", ', "players": 3}'), "players cannot be 3"),
        (HEADER + 'Iteration 1\n{"iteration": 1}', "Line 2: the JSON is damaged"),
        (HEADER + '{"iteration": 1\n{"iteration": 2}', "Line 2: the JSON is damaged"),
        (HEADER + "[]", "Line 2: a JSON object"),
        (HEADER + '{"iteration": 2}', "Line 2: iteration cannot be 2: it must be 1, the next"),
        (HEADER + '{"iteration": 1, "count": []}', "'count' is not iteration, added, counts"),
        (HEADER + '{"iteration": 1, "counts": [[7, 1, 1]]}', "The node 7 was never added"),
        (
            HEADER + '{"iteration": 1, "counts": [0, 1, 1]}',
            r"counts must be a list of \[id, visits",
        ),
        (HEADER + '{"iteration": 1, "added": [[1, 0, 0.5]]}', "A move cannot be 0.5"),
        (HEADER + '{"iteration": 1, "added": [[1, 0, []]]}', r"A move cannot be \[\]"),
        (HEADER + '{"iteration": 1, "rollout": [[]]}', r"A move cannot be \[\]"),
        (HEADER + '{"warning": "!"}\n' * 11, "at most 10 warnings"),
        (re.sub(r"\[(\d+),\d+,[\d.]+\]\]", r"[\1,1,1,1]]", RECORDING), "Line 2: counts must"),
        (EVENTS.replace("[0.5, 0.5]", "[0.5]"), "Line 4: rewards must have one number for"),
        (EVENTS.replace("[0.5, 0.5]", f"[0.5, {10**400}]"), "Line 4: rewards must be numbers"),
        (EVENTS.replace("expansion", "simulation"), "Line 2: phase cannot be 'simulation'"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_gets_a_message(data, message):
    with pytest.raises(InputError, match=message):
        read_run(data)


@pytest.mark.parametrize(
    ("counts", "message"), [('"one", 1', "No node has a whole"), ("1, null", "No visited node has")]
)
def test_a_recording_without_any_count_is_refused(counts, message):
    line = f'{{"iteration": 1, "added": [[1, 0, 0]], "counts": [[0, {counts}], [1, {counts}]]}}'
    with pytest.raises(InputError, match=message):
        read_run(HEADER + line)


@pytest.mark.parametrize(
    ("module", "name", "limit", "message"),
    [
        (files, "MOST_BYTES", 100, "larger than the limit of 100 bytes"),
        (builder, "MOST_NODES", 5, "Line 7: The tree has more than"),
        (builder, "LONGEST_ROLLOUT", 1, "Line 3: A rollout holds at most 1 moves"),
        (builder, "MOST_ROLLOUT_MOVES", 1, "Line 3: .* at most 1 different moves"),
        (limits, "APP", limits.APP._replace(iterations=5), "Line 8: .* at most 5 iterations"),
    ],
)
def test_the_limits(module, name, limit, message, monkeypatch):
    monkeypatch.setattr(module, name, limit)
    with pytest.raises(InputError, match=message):
        read_run(RECORDING)


def test_a_small_saved_recording_of_a_huge_line_is_refused_unparsed(monkeypatch):
    line = '{"iteration": 1, "rollout": [' + "[]," * 30_000_000 + "[]]}"
    data = b"mcts-explainer recording 1\n" + zlib.compress(f"{{}}\n{HEADER}{line}".encode(), 1)
    monkeypatch.setattr(files, "Objects", None)
    with pytest.raises(InputError, match="at most 5,000,000 lists and objects"):
        link_to_file(data)


@pytest.fixture(params=[7, 1000])
def small_limits(request, monkeypatch):
    monkeypatch.setattr(sizes, "LIMITS", {"lists and objects": 30, "values": 100})
    monkeypatch.setattr(nesting, "CHARACTERS_AT_ONCE", request.param)


@pytest.mark.parametrize(
    "around",
    [HEADER + '{"rollout": [%s0]}', HEADER + "[%s0]", EVENTS + '{"path": [%s0]}', '{"n": [%s0]}'],
    ids=["recording", "bare", "events", "nested"],
)
@pytest.mark.parametrize("item", ["[],", "{},\n", "[", '{"a":', "0,", '"}]",', r'"\"}]\\",'])
def test_a_huge_value_is_refused_whatever_it_is_made_of(around, item, small_limits):
    with pytest.raises(InputError, match="One line, or one tree, holds at most"):
        read_run(around % (item * 100))


def test_the_limits_are_for_each_value_and_not_for_its_strings(small_limits):
    warning = json.dumps({"warning": '[{,\\"' * 100})
    assert read_run(pretty(RECORDING) + warning).iterations == 12
    sizes.require_parsable(2 * json.dumps([[]] * 29))
    with pytest.raises(InputError, match="30 lists"):
        sizes.require_parsable(json.dumps([[]] * 30))


def test_a_browser_refuses_deep_json_unparsed(monkeypatch):
    monkeypatch.setattr(sizes, "DEEPEST_HERE", sizes.DEEPEST)
    monkeypatch.setattr(files, "Objects", None)
    sizes.require_parsable(2 * ('{"children": [' * 500 + "]}" * 500))
    with pytest.raises(InputError, match=r"nested too deeply: .* at most 1,000 brackets"):
        read_run(HEADER + '{"children": [' * 500 + "{}" + "]}" * 500)


def test_an_empty_tuple_is_recorded_as_text():
    assert [recorder.plain(move) for move in ((), (1,))] == ["()", [1]]


ODD = [None, True, -1, 0, 1, 0.5, 2**31, 10**400, 1e308, math.nan, -math.inf, [], [[]], {}, [0, 0]]
ODD += ["", "7", "<script>", "\x1b[2J\n\ud800", {"\x1b": {}}, [None] * 3, "x" * 1000]


def with_odd_value(value, choices):
    """One value somewhere inside is replaced, or one key or item is dropped."""
    if not value or not isinstance(value, list | dict) or choices.random() < 0.1:
        return choices.choice(ODD)
    value = value.copy()
    key = choices.choice(list(value) if isinstance(value, dict) else range(len(value)))
    value[key] = with_odd_value(value[key], choices)
    if choices.random() < 0.1:
        del value[key]
    return value


def damaged(text, choices):
    lines = text.splitlines()[:16]
    index = choices.choice([0, choices.randrange(len(lines))])
    if choices.random() < 0.75:
        lines[index] = json.dumps(with_odd_value(json.loads(lines[index]), choices))
        return "\n".join(lines).encode()
    data = "\n".join(lines).encode()
    start = choices.randrange(len(data))
    return data[:start] + choices.randbytes(choices.randrange(3)) + data[start + index :]


@pytest.mark.parametrize("text", [RECORDING, EVENTS, NESTED], ids=["recording", "events", "nested"])
def test_a_damaged_file_gives_one_line_or_a_sound_run(text):
    opened = 0
    for seed in range(1500):
        try:
            run = read_run(damaged(text, random.Random(seed)))
        except InputError as error:
            assert str(error).isprintable() and len(str(error)) < 400, seed
            continue
        opened += 1
        assert (run.parent < np.arange(len(run.parent))).all(), seed
        assert (run.updates.visits >= 0).all() and not np.isinf(run.updates.reward).any(), seed
        texts = *run.moves, *run.notes, *run.header.taken.values(), *run.header.attributes
        texts += tuple(flaw.problem for flaw in run.flaws)
        assert " ".join(" ".join(map(str, texts)).split()).isprintable(), seed
    assert 100 < opened < 1400


def example(language):
    return re.search(f"```{language}\n(.*?)```", MANUAL, re.DOTALL)[1]


def test_the_manuals_files_open():
    assert counts_of(read_run(example("jsonl")))[()] == (2, 0.5)
    assert counts_of(read_run(example("json")))["b2",] == (2, 1.5)


def test_the_manuals_program_in_cpp_writes_a_recording(tmp_path):
    if not (compiler := shutil.which("g++")):
        pytest.skip("g++ is not installed")
    program = example("cpp") + (Path(__file__).parent / "nim.cpp").read_text()
    (tmp_path / "main.cpp").write_text(program)
    for command in ([compiler, "-std=c++17", "main.cpp", "-o", "main"], [tmp_path / "main"]):
        subprocess.run(command, cwd=tmp_path, check=True, timeout=300)
    trace = open_run((tmp_path / "run.jsonl").read_bytes())
    assert (trace.iterations, trace.run.notes, trace.report.findings) == (500, [], [])
    assert sum(move["visits"] for move in trace.summary()["moves"]) == 500


def test_the_manual_lists_the_usual_names():
    for role, names in recorder.USUAL_NAMES.items():
        assert f"| {role.capitalize()} | `{'`, `'.join(names.split())}` |" in MANUAL

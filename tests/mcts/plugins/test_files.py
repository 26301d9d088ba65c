import pickle
import sys

import pytest

from games import position
from games.support.validation import InputError
from mcts import Settings, search
from mcts.plugins import files, imports
from tests.plug_ins import UCB1, write_plug_in  # noqa: F401

# ruff: noqa: F811

SELECTION = "import math, random, sys\n\ndef selection(child, c):\n    if child.visits < 3:\n        return {'a': 1 / child.visits}\n    "  # noqa: E501
ROLLOUT = "import random\n\ndef rollout(state, moves, dice):\n    if len(moves) > 5:\n        return moves[0]\n    "  # noqa: E501
MISTAKES = {
    SELECTION + "return 1 / 0": r"selection\(\) failed in line 6: ZeroDivisionError",
    SELECTION + "return child.wins": r"selection\(\) failed in line 6: AttributeError.*'wins'",
    SELECTION + "sys.exit(3)": r"selection\(\) failed in line 6: SystemExit: 3",
    SELECTION + "raise ValueError('a\\nb')": r"selection\(\) failed in line 6: ValueError: a b",
    SELECTION + "return selection(child, c)": r"selection\(\) failed in line \d: RecursionError",
    SELECTION + "return {'a': math.nan}": r"selection\(\) in line 6 returned nan as the term 'a'",
    SELECTION
    + "return {'a': '1'}": r"selection\(\) in line 6 returned '1' as the term 'a': it must",
    SELECTION + "return {'a': True}": r"selection\(\) in line 6 returned True as the term",
    SELECTION + "return {'a': (-1) ** 0.5}": r"selection\(\) in line 6 returned .*j\) as the term",
    SELECTION + "return {'a': 10**400}": r"selection\(\) in line 6 returned a number that long",
    SELECTION
    + "return 1, 2": r"selection\(\) in line 6 returned \(1, 2\): it must return a number",
    SELECTION + "return {}": r"selection\(\) in line 6 returned {}: it must return a number",
    SELECTION + "c += 1": r"selection\(\) in line 6 returned None",
    SELECTION
    + "return {'b': 1}": r"selection\(\) in line 6 returned the terms 'b', but earlier 'a'",
    SELECTION + "return {'a': random.random()}": r"selection\(\) in line 3 uses the module random",
    "def selection(child):\n  return float('nan')": r"selection\(\) in line 2 returned nan, which",
    "def selection(child):\n  return dict(a=1e999, b=-1e999)": r"selection\(\) in line 2 .*-inf",
    "def selection(child):\n  return {1: 1}": r"selection\(\) in line 2 .*by text",
    "def selection(child):\n  return dict.fromkeys('abcdefg', 1)": r"selection\(\) .*at most 6",
    ROLLOUT + "return 99": r"rollout\(\) in line 6 returned 99, which is not a legal move",
    ROLLOUT + "return 'z9'": r"rollout\(\) in line 6 returned 'z9', which is not a legal move",
    ROLLOUT + "return moves": r"rollout\(\) in line 6 returned \[.*not a legal move",
    ROLLOUT + "return moves[7]": r"rollout\(\) failed in line 6: IndexError",
    ROLLOUT + "return random.choice(moves)": r"rollout\(\) in line 3 uses the module random.*dice",
    "x = 1\ndef selection(child:": r"loading failed: SyntaxError.*line 2",
    "x = 1\nraise SystemExit": "loading failed in line 2: SystemExit$",
    "def score(child): pass": r"it must define selection\(child, c\), rollout\(",
    "x = 1\ndef rollout(state): pass": r"rollout\(\) in line 2 must be a function of \(state, m",
    "selection = 3": "selection must be a function",
    UCB1 + "TITLE = 3": "TITLE cannot be 3",
}


def search_with(file, iterations=200):
    own = dict.fromkeys(file.functions, file.id)
    return search(position("tic-tac-toe"), Settings(iterations=iterations, **own))


@pytest.mark.parametrize(("source", "message"), MISTAKES.items(), ids=range(len(MISTAKES)))
def test_a_mistake_gets_one_line_with_its_file_function_and_line(write_plug_in, source, message):
    with pytest.raises(InputError, match=rf"^mine\.py: {message}") as caught:
        search_with(files.load_plugin(write_plug_in(source)))
    assert "\n" not in str(caught.value)


def test_text_can_only_choose_among_the_loaded_files(write_plug_in):
    path = write_plug_in("open(__file__ + '.ran', 'w').close()\n" + UCB1)
    for text in (str(path), f"plugin-{path}", "mine", "mine.py", "plugin-", "os.system"):
        with pytest.raises(InputError, match="selection cannot be"):
            Settings(selection=text)
    with pytest.raises(InputError, match=r"^plugin-mine is not loaded: .* --plugin FILE.py"):
        search(position("nim"), Settings(selection="plugin-mine"))
    assert not path.with_suffix(".py.ran").exists()
    files.load_plugin(path)
    with pytest.raises(InputError, match="flat, plugin-mine"):
        Settings(selection="mine")
    with pytest.raises(InputError, match=r"mine.py: it has no function rollout\(\)"):
        search(position("nim"), Settings(rollout="plugin-mine"))


def test_two_files_cannot_share_an_id(write_plug_in):
    files.load_plugin(write_plug_in(UCB1, "my_rule.py"))
    with pytest.raises(InputError, match="would both be plugin-my-rule"):
        files.load_plugin(write_plug_in(UCB1, "My-Rule.py"))


def test_each_save_is_a_new_version_and_settings_keep_the_one_that_they_read(write_plug_in):
    path = write_plug_in(UCB1)
    versions, old = [files.load_plugin(path).version], Settings(selection="plugin-mine")
    files.reload_changed()
    assert files.versions() == versions
    for source in ("def selection(child): return 1", "def selection(", None, UCB1):
        write_plug_in(source) if source else path.unlink()
        files.reload_changed()
        versions += files.versions()
        assert files.titles("selection") == {"plugin-mine": "Mine"}
        assert bool(Settings(selection="plugin-mine").selection.fault) == (
            "return" not in str(source)
        )
        assert search(position("nim"), pickle.loads(pickle.dumps(old))).scores.names[0] == "mean"
    assert len(set(versions)) == 5


@pytest.mark.parametrize("module", ["my_terms", "my_parts.terms"])
def test_an_edit_of_a_module_that_it_imports_is_a_new_version(module, write_plug_in, monkeypatch):
    monkeypatch.setattr(imports, "sources", {})
    monkeypatch.setattr(sys, "path", [*sys.path])
    path = write_plug_in(f"from {module} import NAME\ndef selection(child): return {{NAME: 1}}")
    imported = path.parent / f"{module.replace('.', '/')}.py"
    imported.parent.mkdir(exist_ok=True)
    imported.write_text("NAME = 'a'")
    versions = [files.load_plugin(path).version]
    for source, name in (("NAME = 'b'", "b"), ("NAME = (", None), ("NAME = 'c'", "c")):
        imported.write_text(source)
        for _ in range(2):
            files.reload_changed()
            versions += files.versions()
        settings = Settings(selection="plugin-mine", iterations=20)
        if name:
            assert search(position("nim"), settings).scores.names == (name,)
        else:
            assert "SyntaxError" in settings.selection.fault
    assert len(set(versions)) == 4

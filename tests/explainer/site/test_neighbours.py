import pytest

from explainer.site.neighbours import neighbours
from games import InputError

FILES = {
    "mine.py": """
import json, games.state
try:
    from . import top
except ImportError:
    import top
def rollout(state, moves, dice):
    from rules import later
if __name__ == "__main__":
    import solutions
""",
    "top.py": "import mine, loose.part",
    "loose/part.py": "",
    "rules/__init__.py": "",
    "rules/later.py": "from . import goal\nfrom .board import *",
    "rules/goal.py": "",
    "rules/board.py": "",
}
UNUSED = ("solutions.py", "json.py", "games.py", "rules/marks.py")


def test_a_file_brings_what_it_imports_at_any_time_and_nothing_else(tmp_path):
    for name, text in (FILES | dict.fromkeys(UNUSED, "")).items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    found = {path.relative_to(tmp_path).as_posix() for path in neighbours(tmp_path / "mine.py")}
    assert found == set(FILES) - {"mine.py"}

    (tmp_path / "rules" / "goal.py").write_text("def")
    with pytest.raises(InputError, match=r"goal\.py cannot be imported.*line 1"):
        neighbours(tmp_path / "mine.py")

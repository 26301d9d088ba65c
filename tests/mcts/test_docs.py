import doctest
import re
from dataclasses import fields
from pathlib import Path

import pytest

from mcts import Settings
from mcts.settings import CHANGEABLE

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize(
    "page",
    ["python.md", "searches.md", "planning.md", "own-game.md", "how-mcts-works.md", "../README.md"],
)
def test_the_examples_run(page):
    blocks = re.findall(r"```pycon\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted
    assert not failed


def test_every_setting_is_described():
    text = (DOCS / "python.md").read_text("utf-8")
    assert [field.name for field in fields(Settings) if f"\n| `{field.name}` | " not in text] == []
    changing = text.split("### Changing")[1].split("```")[0]
    assert [name for name in CHANGEABLE if f"`{name}`" not in changing] == []

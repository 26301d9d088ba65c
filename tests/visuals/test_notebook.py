import ast
import json
import subprocess
import sys
from pathlib import Path

import pytest

import visuals
from games import position
from mcts import Settings, search

CHECKOUT = Path(__file__).parents[2]


def cell_values(path):
    """As Jupyter runs them: one namespace, and each cell's value is its last expression."""
    names = {}
    for cell in json.loads(path.read_text(encoding="utf-8"))["cells"]:
        if cell["cell_type"] == "code":
            *statements, last = ast.parse("".join(cell["source"])).body
            exec(compile(ast.Module(statements, []), cell["id"], "exec"), names)
            yield eval(compile(ast.Expression(last.value), cell["id"], "eval"), names)


def test_the_example_runs_and_its_claims_hold():
    first, visits, second, (path, terms) = cell_values(CHECKOUT / "examples" / "tour.ipynb")
    assert all(player._repr_html_().startswith("<iframe") for player in (first, second))
    assert visits[0.3]["c1"] > visits[1.4]["c1"] > visits[10]["c1"]
    assert max(visits[1.4], key=visits[1.4].get) == "c1"
    assert terms[path[0]].score == max(each.score for each in terms.values())


def test_show_refuses_what_it_cannot_show():
    trace = search(position("tic-tac-toe"), Settings(iterations=5))
    with pytest.raises(ValueError, match="needs a trace"):
        visuals.show(trace.summary())
    with pytest.raises(ValueError, match="from 1 to 5"):
        visuals.show(trace, at=6)


@pytest.mark.parametrize(
    ("module", "also"), [("visuals", {"numpy"}), ("explainer.commands.export", set())]
)
def test_heavy_libraries_wait_for_an_export(module, also):
    code = f"import sys, {module}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=CHECKOUT, text=True).split()
    assert not {"typst", "py_mini_racer", "PIL", "streamlit", "numba", *also} & set(loaded)

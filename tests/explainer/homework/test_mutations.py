"""Every single change that two mutation tools make to the five functions. -s prints the counts."""

import ast
from contextlib import suppress

import pytest

from explainer.homework import FUNCTIONS
from explainer.homework.marking import mark
from explainer.homework.program import EndlessLoop, Program
from games import position
from tests.explainer.test_homework import definitions, solution

STARTS = [("tic-tac-toe", "X...O...X"), ("tic-tac-toe", ""), ("connect-four", ""), ("nim", "")]


def by_cosmic_ray(code):
    plugins = pytest.importorskip("cosmic_ray.plugins")
    from cosmic_ray.mutating import mutate_code

    for kind in map(plugins.get_operator, plugins.operator_names()):
        place = 0
        while not kind.arguments() and (mutant := mutate_code(code, kind(), place)):
            place += 1
            yield mutant


def by_mutmut(code):
    tool = pytest.importorskip("mutmut.mutation.file_mutation")
    module, mutations, *_ = tool.create_mutations("solution.py", code)
    return [tool.deep_replace(module, m.original_node, m.mutated_node).code for m in mutations]


def mutants(code):
    """Without repeats, and without those that are no Python."""
    found = set()
    for mutant in (*by_cosmic_ray(code), *by_mutmut(code)):
        with suppress(SyntaxError):
            found.add(ast.unparse(ast.parse(mutant)))
    return sorted(found)


def behaviour(source):
    """The trees that it grows, or how it fails. The marking has no part in this."""

    def tree(node):
        return node.move, node.visits, node.reward, [tree(child) for child in node.children]

    program = Program(source, "mutant", FUNCTIONS)
    try:
        with program.running():
            program.run()
            return [tree(program.names["search"](position(*start), 150)) for start in STARTS]
    except (Exception, EndlessLoop) as error:
        return type(error)


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore::SyntaxWarning")
@pytest.mark.parametrize("function", FUNCTIONS)
def test_a_mutation_is_laid_on_its_function(function, tmp_path, monkeypatch):
    (tmp_path / "src").mkdir()  # mutmut looks for one
    monkeypatch.chdir(tmp_path)
    code, usual, passed, caught = definitions(solution())[function], behaviour(solution()), [], 0
    for mutant in mutants(code):
        source = solution().replace(code, mutant)
        failed = [verdict.function for verdict in mark(source) if not verdict.passed]
        if behaviour(source) == usual:
            assert failed == [], mutant
        elif failed:
            assert failed == [function], mutant
            caught += 1
        else:
            passed.append(mutant)
    print(f"{function}: {caught} of {caught + len(passed)} caught")
    assert caught
    assert all("untried.pop(-1)" in mutant for mutant in passed), passed  # which is right too

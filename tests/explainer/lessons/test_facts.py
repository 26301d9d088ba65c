import sys

import pytest

from explainer.lessons.facts import decimal


@pytest.mark.parametrize(
    ("number", "text"),
    [(0.125, "0.13"), (-0.001, "0.00"), (-0.0, "0.00"), (-1234.5, "−1,234.50"), (3, "3.00")],
)
def test_numbers_are_written_without_the_module_that_pyodide_lacks(number, text, monkeypatch):
    monkeypatch.setitem(sys.modules, "_pydecimal", None)
    assert decimal(number) == text

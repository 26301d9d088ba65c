import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.support import nesting
from games.support.text import DEEPEST

TEXTS = st.text('[]{},"\\é', max_size=6)
VALUES = st.recursive(TEXTS, lambda inner: st.lists(inner) | st.dictionaries(TEXTS, inner))


def depth_of(value):
    if isinstance(value, str):
        return 0
    return 1 + max(map(depth_of, value.values() if isinstance(value, dict) else value), default=0)


@settings(derandomize=True, deadline=None, database=None)
@given(VALUES)
def test_the_depth_is_that_of_the_parsed_value(value):
    text = json.dumps(value, ensure_ascii=False)
    assert max(marks.depths.max(initial=0) for marks in nesting.marks_in(text)) == depth_of(value)
    assert nesting.json_or_none(text.encode()) == value


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("bracket", ["[", '{"\\"]∢":'])
def test_deep_json_never_reaches_the_parser(bracket, encoding, monkeypatch):
    monkeypatch.setattr(nesting, "json", None)
    assert nesting.json_or_none((bracket * (DEEPEST + 1)).encode(encoding)) is None

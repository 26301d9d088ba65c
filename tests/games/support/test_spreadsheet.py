import csv
import io

import pytest

from games.support.spreadsheet import csv_text


def cell(value):
    return next(csv.DictReader(io.StringIO(csv_text([{"a": value}], "\r\n"), newline="")))["a"]


@pytest.mark.parametrize("text", ["=1+1", "+1", "-a", "@x", " =1", "\n@x", "\tb", "\rb"])
def test_what_a_spreadsheet_might_run_gets_an_apostrophe(text):
    assert cell(text) == f"'{text}"


@pytest.mark.parametrize("value", ["a=1", " b", "Qb8+", -1, -0.5])
def test_other_text_and_numbers_stay_as_they_are(value):
    assert cell(value) == str(value)

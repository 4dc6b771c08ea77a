"""A table remembers the row numbers that its spreadsheet shows."""

import json

import pandas as pd
import pytest

from logitlab.tables import read_table, sheet_rows


@pytest.fixture
def table(tmp_path):
    (tmp_path / "data.csv").write_bytes(b'Survey\n\nname,x\n"A\nB",1\n\n,\nC,2\nD,3\n\nE,4\n')
    return read_table(tmp_path / "data.csv")


def test_rows_keep_their_numbers_through_filtering_and_sorting(table):
    assert table.index.equals(pd.RangeIndex(4))
    assert sheet_rows(table).tolist() == [4, 7, 8, 10]
    chosen = table[table["x"] > 1].sort_values("x", ascending=False)
    assert sheet_rows(chosen["name"]).to_dict() == {3: 10, 2: 8, 1: 7}


def test_there_are_no_numbers_for_other_rows(table):
    assert sheet_rows(pd.DataFrame({"x": [1]})) is None
    assert sheet_rows(table[table["x"] > 1].reset_index(drop=True)) is None
    assert sheet_rows(table.set_index("name")) is None
    assert sheet_rows(pd.concat([table, table])) is None


def test_the_numbers_can_be_saved_with_the_table(table):
    assert json.loads(json.dumps(table.attrs)) == table.attrs

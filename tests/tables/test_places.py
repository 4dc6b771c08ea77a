"""A table remembers the row numbers that its spreadsheet shows."""

import json
import pickle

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


@pytest.mark.parametrize(
    "then",
    [
        lambda t: t,
        lambda t: t[1:],
        lambda t: t.sample(frac=1, random_state=1),
        lambda t: t.assign(x=[1, 2, 3, 4]),
        lambda t: t.rename(columns=str.upper),
        lambda t: t["x"],
    ],
)
def test_there_are_no_numbers_once_sorted_rows_are_renumbered(table, then):
    assert sheet_rows(then(table.sort_values("x", ascending=False).reset_index(drop=True))) is None


def test_mending_a_cell_keeps_the_numbers(table):
    table.loc[1, "x"] = 20
    assert sheet_rows(table.assign(y=0)).tolist() == [4, 7, 8, 10]


def test_a_saved_table_holds_no_cell_that_was_left_out(tmp_path):
    (tmp_path / "data.csv").write_bytes(b"name,x\nAmal,1\nBimal,2\n")
    table = read_table(tmp_path / "data.csv")[["x"]]
    assert json.loads(json.dumps(table.attrs)) == table.attrs
    assert b"Amal" not in pickle.dumps(table)
    assert sheet_rows(pickle.loads(pickle.dumps(table))) is None

"""Workbooks and SPSS files.

The files in saved/ hold made-up data. LibreOffice 7.4 saved one workbook as each marks.* file, and
PSPP 1.6 saved survey.sav by running survey.sps.
"""

import zipfile
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

from logitlab.tables import read_table, sheet_rows

pytestmark = pytest.mark.filterwarnings("error")

SAVED = Path(__file__).with_name("saved")
MARKS = pd.DataFrame(
    {
        "District": ["ගාල්ල", "ගාල්ල", "ගාල්ල", "Kandy"],
        "Name": ["Amal", "Bimal", "Chamal", "Dilini"],
        "Class": ["11E1", "11E2", "11S1", "11E1"],
        "Marks Maths": ["absent", 62, 35, 80],
        "Marks Science": [45, 70, 50, 91],
        "Attended": [0.85, 0.625, 1, 0.07],
        "Fee": [45000, 8500.5, 120000, 900],
        "Ratio": [9, np.nan, 12.5, 13],
        "Paid on": pd.to_datetime(["2024-01-31", "2024-02-01", "2024-02-02", "2024-03-04"]),
    }
)


@pytest.fixture
def book(tmp_path):
    def book(rows, merges=(), **cells):
        workbook = openpyxl.Workbook()
        for row in rows:
            workbook.active.append(row)
        for place, value in cells.items():
            workbook.active[place] = value
        for merge in merges:
            workbook.active.merge_cells(merge)
        workbook.save(tmp_path / "book.xlsx")
        return tmp_path / "book.xlsx"

    return book


def edited(path, part, old, new):
    copy = path.with_stem("edited")
    with zipfile.ZipFile(path) as source, zipfile.ZipFile(copy, "w") as target:
        assert old in source.read(part)
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new if name == part else old))
    return copy


@pytest.mark.parametrize("kind", ["xlsx", "ods", "xls", "csv"])
def test_one_workbook_gives_one_table_however_it_is_saved(kind):
    options = {"fill_down": ["District"]} if kind == "csv" else {}
    table = read_table(SAVED / f"marks.{kind}", **options)
    assert_frame_equal(table, MARKS, check_exact=True)
    assert sheet_rows(table).tolist() == [5, 6, 7, 8]


def test_a_csv_cannot_tell_merged_cells_from_gaps():
    with pytest.raises(ValueError, match=r"'District' is blank in row 6.*fill_down="):
        read_table(SAVED / "marks.csv")
    assert read_table(SAVED / "marks.csv", fill_down=[])["District"].isna().sum() == 2


def test_only_merged_cells_are_filled(book):
    rows = [("town", "a", "b"), ("Galle", 1, 2), (None, "absent"), (None, 5, 6), (None, 7, 8)]
    table = read_table(book(rows, ["A2:A3", "B3:C3"]))
    assert table["town"].fillna("").tolist() == ["Galle", "Galle", "", ""]
    assert table["b"].tolist() == [2, "absent", 6, 8]


@pytest.mark.parametrize("kind", ["xlsx", "ods", "xls"])
def test_a_hidden_sheet_is_read_when_it_is_named(kind):
    assert read_table(SAVED / f"marks.{kind}", sheet="Lists").to_dict("list") == {"class": ["11E1"]}


def test_stored_numbers_among_words_are_as_the_sheet_shows_them(book):
    path = book([("room", "id"), ("A1", 1), (12, 2), ("B", True), ("C", 4)])
    assert read_table(path).to_dict("list") == {
        "room": ["A1", "12", "B", "C"],
        "id": [1, 2, "TRUE", 4],
    }
    assert read_table(path, text=["id"])["id"].tolist() == ["1", "2", "TRUE", "4"]


def test_a_formula_with_no_stored_value_is_not_a_gap(book):
    path = book([("x", "y"), (1, 2), (3, "=A3*2")])
    with_zero = edited(path, "xl/worksheets/sheet1.xml", b"</f>", b"</f><v>0</v>")
    for unworked in (path, with_zero):
        with pytest.raises(ValueError, match="B3 holds a formula"):
            read_table(unworked)
    assert len(read_table(path, last_row=2)) == 1


def test_a_stray_cell_far_away_is_named_before_the_sheet_is_loaded(book, monkeypatch):
    path = book([("x", "y"), (1, 2)], Z1048576=1)
    monkeypatch.setattr("python_calamine.CalamineWorkbook.get_sheet_by_name", None)
    with pytest.raises(ValueError, match=r"Z1048576, past the limit"):
        read_table(path)


def test_a_stray_cell_that_was_emptied_no_longer_counts(book):
    path = book([("x", "y"), (1, 2)], Z1048576=7)
    assert read_table(edited(path, "xl/worksheets/sheet1.xml", b"<v>7</v>", b"")).shape == (1, 2)


def test_an_xls_file_is_bounded_before_it_is_opened(monkeypatch):
    monkeypatch.setattr("logitlab.tables.limits.MAX_CELLS", 20)
    monkeypatch.setattr("logitlab.tables.workbook.CalamineWorkbook", None)
    with pytest.raises(ValueError, match=r"as far as I\d+, past the limit.*new workbook"):
        read_table(SAVED / "marks.xls")


def test_an_ods_file_is_bounded_by_its_cells_too(read, tmp_path):
    (path := tmp_path / "marks.ods").write_bytes((SAVED / "marks.ods").read_bytes())
    row = b"<table:table-row "
    with pytest.raises(ValueError, match="past the limit of 10,000,000 cells"):
        read_table(
            edited(
                path,
                "content.xml",
                row + b'table:style-name="ro1">',
                row + b'table:number-rows-repeated="200000">',
            )
        )


def test_an_spss_file_gives_labels_as_text_and_declared_missing_values_as_gaps():
    table = read_table(SAVED / "survey.sav")
    assert table.astype(object).where(table.notna(), None).to_dict("list") == {
        "id": [1, 2, 3, 4],
        "sex": ["පුරුෂ", "ස්ත්‍රී", None, "ස්ත්‍රී"],
        "age": [34, None, 51, None],
        "mood": ["low", 2, "high", None],
        "town": ["ගාල්ල", None, "Kandy", "Kandy"],
        "code": ["007", "NA", None, "010"],
        "seen": [*pd.to_datetime(["2024-01-31", "2024-02-01", "2024-02-02"]), None],
    }
    assert table.attrs["labels"] == {"sex": "Sex of the respondent"}
    assert sheet_rows(table).tolist() == [1, 2, 3, 4]


@pytest.mark.parametrize("name", ["survey.sav", "marks.xlsx", "marks.ods", "marks.xls"])
def test_a_file_cut_short_is_refused(read, name):
    with pytest.raises(ValueError, match="cannot be opened"):
        read((SAVED / name).read_bytes()[:700], name=name)

"""A file as people really save it gives the clean table, or a message that names the cause."""

import datetime
import unicodedata
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

from logitlab import LogisticRegression, load_dataset, paths, read_table

CLEAN = pd.DataFrame(
    {
        "නගරය": ["කොළඹ", "Galle, Fort", "None", "ශ්‍රී පුර"],
        "income": [125000, 900, 1250000, 42000],
        "bmi": [21.5, np.nan, 1234.25, -0.125],
        "ill": ["ඔව්", "නැහැ", "ඔව්", "නැහැ"],
    }
)
CSV = CLEAN.to_csv(index=False, lineterminator="\n")
TSV = CLEAN.to_csv(index=False, lineterminator="\n", sep="\t")
EUROPEAN = CLEAN.to_csv(index=False, lineterminator="\n", sep=";", decimal=",")

SAVED = {
    "clean": CSV.encode(),
    "byte-order mark": CSV.encode("utf-8-sig"),
    "Excel's Unicode text": TSV.replace("\n", "\r\n").encode("utf-16"),
    "old Mac line ends": CSV.replace("\n", "\r").encode(),
    "decimal commas": EUROPEAN.encode(),
    "quoted decimal commas": CLEAN.to_csv(index=False, decimal=",").encode(),
    "Excel's sep line": f"sep=;\n{EUROPEAN}".encode(),
    "thousands": CSV.replace("1250000", '"1,250,000"').replace("42000", '"42,000"').encode(),
    "lakhs": TSV.replace("125000\t", "1,25,000\t").encode(),
    "European thousands": EUROPEAN.replace("42000", "42.000").replace("1234,", "1.234,").encode(),
    "spaced thousands": EUROPEAN.replace("42000", "42\u202f000").encode(),
    "title": f"Clinic survey\n\n{CSV}".encode(),
    "padded title": f'"Survey, 2024",,,\nYear,2024,,\n,,,\n{CSV}'.encode(),
    "empty rows": CSV.replace("\n", "\n,,,\n\n").encode(),
    "empty columns": "".join(f",{line},,\n" for line in CSV.splitlines()).encode(),
    "stray spaces": TSV.replace("\t", " \t\u00a0").replace("\n", " \n").encode(),
    "row of totals": f"{CSV}Total,1417900,,\n".encode(),
    "accountant's minus": CSV.replace("-0.125", "(0.125)").encode(),
    "marked gap": CSV.replace("900,,", "900,N/A,").encode(),
    "typographic minus": CSV.replace("-", "−").encode(),
    "decomposed vowel signs": unicodedata.normalize("NFD", CSV).encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_each_way_of_saving_gives_the_clean_table(read, way):
    assert_frame_equal(read(SAVED[way]), CLEAN)


@pytest.mark.parametrize("path", sorted(paths.DATASETS.glob("*.csv")), ids=lambda path: path.stem)
def test_the_bundled_files_read_as_pandas_reads_them(path):
    wanted = load_dataset(path.stem)
    if path.stem == "sinhala_words":  # kept as published, with split vowel signs and a stray space
        wanted["word"] = wanted["word"].str.normalize("NFC").str.strip("\u200b")
    assert_frame_equal(read_table(path), wanted)


def test_a_workbook_with_a_title_and_an_empty_sheet(tmp_path):
    with pd.ExcelWriter(tmp_path / "DATA.xlsx") as writer:
        pd.DataFrame().to_excel(writer, sheet_name="empty")
        CLEAN.to_excel(writer, sheet_name="දත්ත", index=False, startrow=3, startcol=1)
        writer.sheets["දත්ත"]["A1"] = "Clinic survey"
        writer.sheets["දත්ත"]["C5"] = " 125,000 "
        writer.sheets["දත්ත"]["C7"] = "1,250,000"
    assert_frame_equal(read_table((tmp_path / "DATA.xlsx").rename(tmp_path / "D.XLSX")), CLEAN)


def test_a_workbook_with_two_tables_asks_which(tmp_path):
    with pd.ExcelWriter(tmp_path / "data.xlsx") as writer:
        CLEAN[:2].to_excel(writer, sheet_name="old", index=False)
        CLEAN.to_excel(writer, sheet_name="new", index=False)
    with pytest.raises(ValueError, match=r"sheet=.*'old', 'new'"):
        read_table(tmp_path / "data.xlsx")
    assert_frame_equal(read_table(tmp_path / "data.xlsx", sheet="new"), CLEAN)


def test_dates_and_truths_in_any_spelling(read, tmp_path):
    clean = read("day,ok,x\n2024-01-31,True,1\n2024-02-01,False,2\n")
    assert [dtype.kind for dtype in clean.dtypes] == ["M", "b", "i"]
    assert_frame_equal(read("day;ok;x\n31/01/2024;TRUE;1\n01/02/2024;false;2\n"), clean)
    book = openpyxl.Workbook()
    for row in [
        ("day", "ok", "x"),
        (datetime.date(2024, 1, 31), True, 1),
        (datetime.date(2024, 2, 1), False, 2),
    ]:
        book.active.append(row)
    book.save(tmp_path / "data.xlsx")
    assert_frame_equal(read_table(tmp_path / "data.xlsx"), clean)
    with pytest.warns(UserWarning, match="'day' is left as text"):
        assert read("day,x\n01/02/2024,1\n")["day"][0] == "01/02/2024"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("x;y\n1,234;0\n5,678;1\n", "'x'.*'1,234'.*decimal="),
        ("x;y\n1.234;0\n5.678;1\n", "'x'.*'1.234'.*decimal="),
        ("1,2\n3,4\n", "Row 1 looks like data"),
        ("Q1,Q2\nHeight?,Mass?\n170,60\n180,70\n", "Row 2 could be column names"),
        ("x,x\n1,2\n", "Repeated"),
        ("x,y\n1,2\n1,000,3\n4,5\n", "Row 3 has more values than the header.*column C"),
        ("x,y\n" + "1,2\n" * 500 + "1,000,000,3\n", "do not line up, from row 502"),
        ('x,y\n1,2\n"3,4\n5,6\n', "row 3.*stray quote"),
        ('x,y\n1,2\n"3,4\n5,6\n"7,8\n9,0\n', "row 3.*stray quote"),
        ("x,y\ncafé,1\n".encode("cp1252"), "not UTF-8"),
        ("x,y\n1,2\n".encode("utf-16-le"), "not UTF-8"),
        ("x,y\n", "No rows"),
        ("", "no table"),
        ("x," * 20000, "past the limit"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_doubtful_file_is_refused_with_its_cause(read, content, message):
    with pytest.raises(ValueError, match=message):
        read(content)


def test_options_settle_a_doubt(read):
    assert read("x;y\n1,234;0\n", decimal=",")["x"][0] == 1.234
    assert read("x;y\n1,234;0\n", decimal=".")["x"][0] == 1234
    assert list(read("town,2019\nGalle,5\n", header_row=1)) == ["town", "2019"]
    assert read("x,y\ncafé,1\n".encode("cp1252"), encoding="cp1252")["x"][0] == "café"


def test_a_stray_word_is_reported_by_column_and_row_when_fitting(read):
    table = read("dose;ill\n1,5;0\n2,5;1\nනැත;0\n0,5;1\n")
    with pytest.raises(ValueError, match="'dose' holds 'නැත' in row 2"):
        LogisticRegression().fit(table[["dose"]], table["ill"])


def test_a_stray_word_in_the_first_row_is_not_taken_for_a_header(read):
    assert read("a,b\n1,lost\n2,3\n4,5\n")["b"].tolist() == ["lost", 3, 5]


def test_missing_broken_and_oversized_files(read, tmp_path, monkeypatch):
    with pytest.raises(ValueError, match="no file at"):
        read_table(tmp_path / "absent.csv")
    with pytest.raises(ValueError, match="cannot be opened"):
        read("x,y\n1,2\n", name="renamed.xlsx")
    monkeypatch.setattr("logitlab.tables.limits.MAX_MB", 1)
    with pytest.raises(ValueError, match="limit of 1 MB"):
        read("x,y\n" + "1,2\n" * 300_000)
    with zipfile.ZipFile(tmp_path / "packed.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("sheet.xml", " " * 2**21)
    with pytest.raises(ValueError, match="limit of 1 MB"):
        read_table(tmp_path / "packed.xlsx")

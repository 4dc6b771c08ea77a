"""The report, in a notebook and in both kinds of file."""

import os
import re
from html import unescape

import docx
import numpy as np
import pytest

from logitlab import analyse, load_dataset, set_language
from logitlab.analysis.report import numerals

pytestmark = pytest.mark.filterwarnings("error:Glyph")  # a letter that no font has

HOSTILE = "<script>alert(1)</script> `$x^$` {0} &amp;"


@pytest.fixture(scope="module")
def result():
    table = load_dataset("titanic").assign(days=lambda t: 365.25 * t["age"])
    settings = {"numbers": ["days"], "categories": ["sex", "class"]}
    return analyse(table, "survived", "yes", interactions=[("sex", "class")], **settings)


def test_findings_come_first_with_a_sentence_for_each_odds_ratio(result):
    findings, checks = repr(result).split("\nChecks\n")
    assert len(re.findall(r"\([\d.]+ to [\d.]+\)\.", findings)) == len(result.coefficients) - 1
    per_thousand = np.exp(1000 * result.coefficients.loc["days", "coef"])
    assert (
        f"1,000 in “days” multiplies the odds of “survived = yes” by {per_thousand:.3f}" in findings
    )
    assert (
        "Among rows with “class = 3rd”, the odds of “survived = yes” for “sex = female” are "
        "4.05 times those for “male” (2.62 to 6.23)."
    ) in findings
    assert findings.count("not settled") == 1 and findings.count("| 1 | reference") == 2
    for name in ("training rows", "AIC", "BIC", "Nagelkerke", "Hosmer", "sensitivity 61.4%"):
        assert name in checks


@pytest.mark.parametrize(
    ("edition", "headings"),
    [("en", ["Findings"]), ("si", ["සොයාගැනීම්"]), ("en-si", ["Findings", "සොයාගැනීම්"])],
)
def test_both_files_in_each_edition(result, tmp_path, edition, headings):
    set_language(edition)
    result.save(tmp_path / "report.DOCX")
    file = docx.Document(str(tmp_path / "report.DOCX"))
    assert next(p for p in file.paragraphs if p.style.name == "Heading 1").text.split() == headings
    assert (len(file.tables), len(file.inline_shapes)) == (4, 2)
    cells = [cell.text for cell in file.tables[0].rows[3].cells]
    assert cells == ["sex = female", "1.398", "0.221", "6.33", "< 0.001", "4.05", "2.62 – 6.23"]

    result.save(str(tmp_path / "report.html"))
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert all(heading in page for heading in headings) and page.count("<table") == 4
    sources = re.findall(r'(?:src="|href="|url\()([^;]*)', page)
    assert sources == ["data:font/ttf"] * ("si" in edition) + ["data:image/png"] * 2


def test_the_students_words_stay_text_and_their_rows_stay_out(tmp_path):
    table = load_dataset("titanic").replace({"female": HOSTILE + "\x07", "yes": HOSTILE})
    table = table.rename(columns={"age": HOSTILE}).assign(name="Nimal Perera")
    result = analyse(table, "survived", HOSTILE, [HOSTILE], ["sex"])
    page = result._repr_html_()
    assert "<script" not in page and "<code" not in page and "Nimal" not in page
    assert f">sex = {HOSTILE}<" in unescape(page)
    result.save(tmp_path / "report.docx")
    names = docx.Document(str(tmp_path / "report.docx")).tables[0].columns[0].cells
    assert [cell.text for cell in names[2:4]] == [HOSTILE, f"sex = {HOSTILE}"]


@pytest.mark.parametrize("name", ["report.docx", "report.html"])
def test_a_failed_write_leaves_the_old_file_whole(result, tmp_path, monkeypatch, name):
    def full_disk(_file):
        raise OSError(28, "No space left on device")

    (tmp_path / name).write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match=r"Could not write .*No space left"):
        result.save(tmp_path / name)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


@pytest.mark.parametrize(("unit", "rise"), [(1, "1"), (1e-9, "0.00000001"), (1e4, "100,000")])
def test_a_sentence_suits_the_size_of_its_number(unit, rise):
    table = load_dataset("titanic").assign(age=lambda t: unit * t["age"])
    ratio = "0.9921" if unit == 1 else "0.924"
    sentence = f"rise of {rise} in “age” multiplies the odds of “survived = yes” by {ratio} ("
    assert sentence in repr(analyse(table, "survived", "yes", ["age"]))


def test_another_ending_is_refused(result, tmp_path):
    with pytest.raises(ValueError, match=r"\.docx or \.html"):
        result.save(tmp_path / "marks.xlsx")


@pytest.mark.parametrize(
    ("values", "texts"),
    [
        ((12.156, 8.779, 16.83), ["12.2", "8.78", "16.8"]),
        ((1.00002, 1.000011, 1.000031), ["1.00002", "1.00001", "1.00003"]),
        ((0.9, 0.81, 0.9997), ["0.9000", "0.8100", "0.9997"]),
        ((1e9, 0, np.inf), ["1.00e+09", "0.00", "∞"]),
    ],
)
def test_rounding_never_hides_which_side_of_1_an_interval_ends(values, texts):
    assert numerals.ratios(*values) == texts

"""From a file to a header and a body of cells."""

import codecs
import csv
import io
import zipfile
from collections import Counter
from itertools import islice
from pathlib import Path

import pandas as pd
from python_calamine import CalamineError

from logitlab.language import translator
from logitlab.tables import values
from logitlab.tables.header import SAMPLE_ROWS, find_header, name_columns
from logitlab.tables.places import remember_rows

_ = translator(__name__)

MAX_MB = 200
MAX_COLUMNS = 16_384  # as in Excel
SEPARATORS = "\t;,|"  # a tie goes to the first: commas also turn up inside numbers
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")


def read_table(
    path: str | Path,
    *,
    sheet: str | None = None,
    decimal: str | None = None,
    header_row: int | None = None,
    encoding: str | None = None,
) -> pd.DataFrame:
    """The table in a CSV, TSV or Excel file, however it was saved.

    Where a file could mean two things, a ValueError names the option that settles it.
    """
    path = Path(path).expanduser()
    if not path.is_file():
        raise ValueError(
            _("There is no file at {path}. Check its name and folder.", path=path.resolve())
        )
    if decimal not in (None, ".", ","):
        raise ValueError(_('Pass decimal="." or decimal=",".'))
    require_within_limit(path.stat().st_size)
    if path.suffix.lower() in WORKBOOKS:
        table, marks = read_workbook(path, sheet, header_row), set[str]()
    else:
        table, marks = read_text(decode(path, encoding), decimal, header_row)
    return remember_rows(values.tidy(table, decimal, marks))


def require_within_limit(size: int, columns: int = 0) -> None:
    if size > MAX_MB * 2**20 or columns > MAX_COLUMNS:
        raise ValueError(
            _(
                "The file is past the limit of {mb} MB or {columns} columns. Keep only what you need.",
                mb=MAX_MB,
                columns=MAX_COLUMNS,
            )
        )


def read_workbook(path: Path, sheet: str | None, header_row: int | None) -> pd.DataFrame:
    try:
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                require_within_limit(sum(part.file_size for part in archive.infolist()))
        sheets = pd.read_excel(
            path, None, header=None, dtype=object, na_filter=False, engine="calamine"
        )
    except (CalamineError, zipfile.BadZipFile):
        raise ValueError(
            _("This workbook cannot be opened. Save it again as .xlsx, with no password.")
        ) from None
    filled = [name for name, cells in sheets.items() if cells.size] or list(sheets)[:1]
    if sheet not in sheets and (sheet is not None or len(filled) > 1):
        raise ValueError(_("Choose a sheet with sheet=, from: {names}.", names=filled))
    cells = sheets[sheet or filled[0]]
    rows = cells.head(SAMPLE_ROWS).to_numpy().tolist()
    header = find_header(rows, header_row)
    return name_columns(cells.set_axis(cells.index + 1).iloc[header + 1 :], rows[header])


def decode(path: Path, encoding: str | None) -> str:
    content = path.read_bytes()
    is_utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    not_text = _(
        'This is not UTF-8 text. In Excel, save it as "CSV UTF-8" or as .xlsx. '
        'If you know its encoding, pass it, as in encoding="cp1252".'
    )
    try:
        text = content.decode(encoding or ("utf-16" if is_utf16 else "utf-8-sig"))
    except UnicodeError:
        raise ValueError(not_text) from None
    if "\0" in text:
        raise ValueError(not_text)
    return text


def first_rows(lines: list[str], separator: str) -> list[list[str]]:
    return list(csv.reader(lines, delimiter=separator, skipinitialspace=True))


def regularity(rows: list[list[str]]) -> int:
    """How many rows a separator splits into the same number of cells."""
    return max(Counter(len(row) for row in rows if len(row) > 1).values(), default=0)


def read_text(
    text: str, decimal: str | None, header_row: int | None
) -> tuple[pd.DataFrame, set[str]]:
    """The table, and the decimal marks that its first rows prove."""
    stream = io.StringIO(text, newline=None)
    lines = list(islice(stream, SAMPLE_ROWS))
    try:
        samples = {separator: first_rows(lines, separator) for separator in SEPARATORS}
        separator = max(samples, key=lambda s: regularity(samples[s]) or (s == ",") / 2)
        rows = samples[separator]
        width = max(map(len, rows), default=0)
        require_within_limit(0, width)
        header = find_header(rows, header_row)
        marks = values.marks_proved_by(cell for row in rows[header + 1 :] for cell in row)
        stream.seek(0)
        list(islice(csv.reader(stream, delimiter=separator, skipinitialspace=True), header + 1))
        # pandas parses numbers far quicker than we can, but only when told their decimal mark.
        likely = {decimal} if decimal else marks or ({"."} if separator == "," else set())
        body = pd.read_csv(
            stream,
            sep=separator,
            names=range(width + 1),
            decimal=min(likely, default="."),
            dtype=None if len(likely) == 1 else object,
            skipinitialspace=True,
            keep_default_na=False,
            na_values=[""],
            low_memory=False,
            skip_blank_lines=False,
        )
    except (csv.Error, pd.errors.ParserError) as error:
        raise ValueError(
            _(
                "The rows do not line up. Look for a stray quote, or a value with an unquoted "
                "separator in it. Counting from the header: {error}",
                error=str(error).strip(),
            )
        ) from None
    if isinstance(body.index, pd.RangeIndex):
        body.index += header + 2
    return name_columns(body, rows[header]), marks

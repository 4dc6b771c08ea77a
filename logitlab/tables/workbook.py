"""The cells of one sheet of a workbook."""

import zipfile
import zlib
from collections.abc import Collection
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import ParseError

import numpy as np
import pandas as pd
from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    CellError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from logitlab.language import listing, translator
from logitlab.tables.cells import as_text, filled
from logitlab.tables.columns import Evidence
from logitlab.tables.limits import BOTTOM_ROWS, TOP_ROWS, require_few_cells, require_within_limit
from logitlab.tables.places import column_letters
from logitlab.tables.survey import Merge, Survey, survey_ods, survey_xls, survey_xlsx

_ = translator(__name__)

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")


class Sheet:
    def __init__(self, path: Path, name: str | None) -> None:
        try:
            self.survey, rows = load(path, name)
        except CalamineError, zipfile.BadZipFile, zlib.error, ParseError, KeyError:
            raise ValueError(
                _("This workbook cannot be opened. Save it again as .xlsx, with no password.")
            ) from None
        self.merges: list[Merge] = self.survey.merges
        self.rows = {
            n: [cell if type(cell) is float else plain(cell) for cell in row]
            for n, row in enumerate(rows, 1)
            if row.count("") < len(row)
        }
        self.top = [filled(self.rows.get(n + 1, ())) for n in range(TOP_ROWS)]
        self.bottom = {n: filled(self.rows[n]) for n in list(self.rows)[-BOTTOM_ROWS:]}

    def body(
        self, first: int, last: int | None, decimal: str | None, text: Collection[int]
    ) -> tuple[pd.DataFrame, Evidence]:
        for i, j in self.survey.unworked:
            if first <= i + 1 <= (last or i + 1):
                raise ValueError(
                    _(
                        "Cell {cell} holds a formula whose value was never stored. Open the file "
                        "in Excel or LibreOffice, recalculate it and save it again.",
                        cell=f"{column_letters(j)}{i + 1}",
                    )
                )
        rows = {n: row for n, row in self.rows.items() if first <= n <= (last or n)}
        body = pd.DataFrame(list(rows.values()), index=list(rows), dtype=object)
        return body.infer_objects(), Evidence(decimal)


def plain(cell: Any) -> float | str:
    """A number as it is, NaN for an empty cell, and anything else as a CSV would hold it."""
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, int):
        return float(cell)
    return str(cell.value if isinstance(cell, CellError) else cell).replace("\0", "") or np.nan


def load(path: Path, name: str | None) -> tuple[Survey, list[list[Any]]]:
    content, surveys, is_ods = path.read_bytes(), {}, False
    if content.startswith(b"PK"):
        with zipfile.ZipFile(path) as archive:
            require_within_limit(sum(part.file_size for part in archive.infolist()))
            is_ods = "content.xml" in archive.namelist()
            surveys = survey_ods(archive) if is_ods else survey_xlsx(archive)
        loaded_at_once = list(surveys.values()) if is_ods else []
    else:
        loaded_at_once = survey_xls(content)
    for survey in loaded_at_once:
        require_few_cells(survey.rows, survey.columns)
    with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as book:
        name = choose_sheet(book, surveys, name)
        survey = surveys.get(name, Survey())
        require_few_cells(survey.rows, survey.columns)
        sheet = book.get_sheet_by_name(name, load_merged_cells=not is_ods)
    require_few_cells(sheet.total_height + 1, sheet.total_width + 1)  # a survey can miss
    if not is_ods:
        survey.merges = sheet.merged_cell_ranges
    return survey, sheet.to_python(skip_empty_area=False, preserve_errors=True)


def choose_sheet(book: CalamineWorkbook, surveys: dict[str, Survey], wanted: str | None) -> str:
    """The sheet that is named, or else the only visible one that holds anything."""

    def holds_cells(name: str) -> bool:
        if name in surveys and surveys[name].rows:
            return True
        return book.get_sheet_by_name(name, load_merged_cells=False).height > 0

    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    named = [sheet.name for sheet in sheets if sheet.name == wanted] or [
        sheet.name for sheet in sheets if as_text(sheet.name) == as_text(wanted or "")
    ]
    if named:
        return named[0]
    used = [sheet for sheet in sheets if holds_cells(sheet.name)] or sheets[:1]
    visible = [sheet.name for sheet in used if sheet.visible == SheetVisibleEnum.Visible]
    if wanted is None and len(visible) == 1:
        return visible[0]
    names = visible or [sheet.name for sheet in used]
    raise ValueError(_("Choose a sheet with sheet=, from: {names}.", names=listing(names, most=30)))

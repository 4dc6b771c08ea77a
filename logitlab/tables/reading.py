"""From a file to a table: its cells, then its header and its last row, then each column's type."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import pandas as pd

from logitlab.language import listing, translator
from logitlab.tables.cells import Row, as_text, filled
from logitlab.tables.footer import Tail
from logitlab.tables.header import find_header
from logitlab.tables.limits import require_within_limit
from logitlab.tables.merged import require_no_lost_merges, spread
from logitlab.tables.places import column_letters, remember_rows
from logitlab.tables.spss import SPSS_FILES, read_spss
from logitlab.tables.text_file import TextFile
from logitlab.tables.tidying import narrowed, with_types, without_empty_rows
from logitlab.tables.workbook import WORKBOOKS, Sheet

_ = translator(__name__)


def read_table(
    path: str | Path,
    *,
    sheet: str | None = None,
    decimal: str | None = None,
    header_row: int | Sequence[int] | None = None,
    encoding: str | None = None,
    first_row: int | None = None,
    last_row: int | None = None,
    text: Sequence[str] = (),
    fill_down: Sequence[str] | None = None,
) -> pd.DataFrame:
    """The table in a CSV, TSV, workbook or SPSS file, however it was saved.

    Where a file could mean two things, a ValueError names the option that settles it.
    Rows are numbered as the spreadsheet shows them. `text` names columns to keep as they are
    written, and `fill_down` those in which a blank means the same as above.
    """
    path = Path(path).expanduser()
    if not path.is_file():
        raise ValueError(
            _("There is no file at {path}. Check its name and folder.", path=path.resolve())
        )
    if decimal not in (None, ".", ","):
        raise ValueError(_('Pass decimal="." or decimal=",".'))
    header = as_list(header_row)
    if not all(
        pd.api.types.is_integer(n) and n > 0
        for n in header + as_list(first_row) + as_list(last_row)
    ):
        raise ValueError(_("header_row=, first_row= and last_row= take row numbers, from 1."))
    require_within_limit(path.stat().st_size)
    if path.suffix.lower() in SPSS_FILES:
        if header or first_row or last_row or text or fill_down:
            raise ValueError(_("An SPSS file states its own layout. Pass only its path."))
        return remember_rows(read_spss(path, encoding))

    source = Sheet(path, sheet) if path.suffix.lower() in WORKBOOKS else TextFile(path, encoding)
    names, first = find_header(source.top, sorted(header) or None, first_row)
    if last_row is not None and last_row < first:
        raise no_rows()
    kept = positions(as_list(text), names)

    @cache
    def table_to(last: int | None) -> pd.DataFrame:
        cells, evidence = source.body(first, last, decimal, kept)
        cells = without_header_copies(without_empty_rows(cells), names)
        cells = spread(cells, source.merges, names) if source.merges else cells
        return with_types(under_names(cells, names), evidence, [names[j] for j in kept])

    bottom = {n: row for n, row in source.bottom.items() if n >= first and row != names}
    table = table_to(last_row or Tail(bottom, names, table_to).row_above_notes())
    if table.empty:
        raise no_rows()
    if fill_down is None and source.merges is None:
        require_no_lost_merges(table)
    if groups := [names[j] for j in positions(as_list(fill_down), names)]:
        table = narrowed(table.assign(**{name: table[name].ffill() for name in groups}))
    return remember_rows(table)


def as_list(option: Any) -> list[Any]:
    """An option that takes several values also takes one."""
    return [] if option is None else list(option) if pd.api.types.is_list_like(option) else [option]


def positions(wanted: list[str], names: Row) -> list[int]:
    """A heading that was wrapped in its cell can be given with a space for the line break."""
    known = {" ".join(name.split()): j for j, name in names.items()}
    known |= {name: j for j, name in names.items()}
    if unknown := [name for name in wanted if as_text(name) not in known]:
        raise ValueError(
            _(
                "There is no column {name!r}. The columns are: {known}.",
                name=unknown[0],
                known=listing([" ".join(name.split()) for name in names.values()], most=60),
            )
        )
    return [known[as_text(name)] for name in wanted]


def no_rows() -> ValueError:
    return ValueError(_("No rows that match the header follow it."))


def without_header_copies(cells: pd.DataFrame, names: Row) -> pd.DataFrame:
    """A list made for printing, or joined from several files, has its header again and again."""
    if cells.empty or len(names) < 2 or any(cells[j].dtype.kind != "O" for j in names):
        return cells
    alike = cells[cells[min(names)] == names[min(names)]]
    return cells.drop([n for n, *row in alike.itertuples() if filled(row) == names])


def under_names(cells: pd.DataFrame, names: Row) -> pd.DataFrame:
    """The cells under their names. Columns with neither a name nor a value are dropped."""
    if cells.empty:
        raise no_rows()
    labels = dict(names)
    for j in sorted(set(range(cells.shape[1])) - set(names)):
        texts = ((n, as_text(cell)) for n, cell in cells[j].dropna().items())
        row, value = next(((n, text) for n, text in texts if text), (0, ""))
        if value and j < max(names):
            spare = f"column_{j + 1}"
            labels[j] = spare + "_" * (spare in names.values())
        elif value:
            raise ValueError(
                _(
                    "Row {row} has more values than the header has names: {value!r} is left over in "
                    "column {column}. Name that column, or put quotes round values that hold the "
                    "separator.",
                    row=row,
                    value=value,
                    column=column_letters(j),
                )
            )
    kept = sorted(labels)
    return cells[kept].set_axis([labels[j] for j in kept], axis=1)

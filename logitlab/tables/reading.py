"""From a file to a table: its cells, then its header and its last row, then each column's type."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import pandas as pd

from logitlab.language import listing, translator
from logitlab.tables.cells import Row, as_text, filled
from logitlab.tables.columns import Evidence, narrowed, with_types, without_empty_rows
from logitlab.tables.footer import Tail
from logitlab.tables.header import find_header
from logitlab.tables.limits import require_within_limit
from logitlab.tables.merged import require_no_lost_merges, spread
from logitlab.tables.places import column_letters, remember_rows
from logitlab.tables.spss import SPSS_FILES, read_spss
from logitlab.tables.text_file import TextFile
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
    def cells_to(last: int | None) -> tuple[pd.DataFrame, Evidence]:
        body, evidence = source.body(first, last, decimal, kept)
        return under_names(without_empty_rows(body), names), evidence

    @cache
    def table_to(last: int | None) -> pd.DataFrame:
        # Read afresh, since a note below would have made text of a column of numbers.
        cells, evidence = cells_to(last)
        cells = spread(cells, source.merges, names) if source.merges else cells
        return with_types(named_or_used(cells, names), evidence, [names[j] for j in kept])

    table = table_to(last_row or Tail(cells_to(None)[0], table_to).row_above_notes())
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
    known = {name: j for j, name in names.items()}
    if unknown := [name for name in wanted if as_text(name) not in known]:
        raise ValueError(
            _(
                "There is no column {name!r}. The columns are: {known}.",
                name=unknown[0],
                known=listing(known, most=60),
            )
        )
    return [known[as_text(name)] for name in wanted]


def no_rows() -> ValueError:
    return ValueError(_("No rows that match the header follow it."))


def under_names(body: pd.DataFrame, names: Row) -> pd.DataFrame:
    """Without the copies of its header that a list for printing, or joined from files, has."""
    if len(body) and len(names) > 1 and all(body[j].dtype.kind == "O" for j in names):
        alike = body[body[min(names)] == names[min(names)]]
        body = body.drop([n for n, *cells in alike.itertuples() if filled(cells) == names])
    if body.empty:
        raise no_rows()
    taken = set(names.values())
    spares = (f"column_{j + 1}" for j in range(body.shape[1]))
    labels = [names.get(j, spare + "_" * (spare in taken)) for j, spare in enumerate(spares)]
    return body.set_axis(labels, axis="columns")


def named_or_used(body: pd.DataFrame, names: Row) -> pd.DataFrame:
    """Without the columns that have neither a name nor a value."""
    unused = []
    for j in sorted(set(range(body.shape[1])) - set(names)):
        cells = body.iloc[:, j].dropna().items()
        row, value = next(((n, as_text(cell)) for n, cell in cells if as_text(cell)), (0, ""))
        if not value:
            unused.append(body.columns[j])
        elif j > max(names):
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
    return body.drop(columns=unused)

"""How large a file may be, and how much of it is searched."""

from logitlab.language import translator
from logitlab.tables.places import column_letters

_ = translator(__name__)

TOP_ROWS = 120  # the header is looked for in these
BOTTOM_ROWS = 40  # and totals and notes in these
MAX_MB = 200
MAX_COLUMNS = 16_384  # as in Excel
MAX_CELLS = 10_000_000  # a sheet takes memory for its empty cells too


def require_within_limit(size: int = 0, columns: int = 0) -> None:
    if size > MAX_MB * 2**20 or columns > MAX_COLUMNS:
        raise ValueError(
            _(
                "The file is past the limit of {mb} MB or {columns} columns. Keep only what you need.",
                mb=MAX_MB,
                columns=MAX_COLUMNS,
            )
        )


def require_few_cells(rows: int, columns: int) -> None:
    if rows * columns > MAX_CELLS:
        raise ValueError(
            _(
                "The cells reach as far as {corner}, past the limit of {most:,} cells. There may be "
                "a stray cell anywhere in that row or column. Copy just the table into a new "
                "workbook, and read that. Save a table that is really so large as CSV.",
                corner=f"{column_letters(columns - 1)}{rows}",
                most=MAX_CELLS,
            )
        )

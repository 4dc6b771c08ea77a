"""Reading a student's own CSV, workbook or SPSS file into a tidy table."""

from logitlab.tables.places import sheet_rows
from logitlab.tables.reading import read_table

__all__ = ["read_table", "sheet_rows"]

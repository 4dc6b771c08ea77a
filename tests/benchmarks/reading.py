"""`read_table` beside pandas, which is told the format that `read_table` must work out."""

import tempfile
from functools import partial
from pathlib import Path

import pandas as pd

from logitlab import load_dataset, read_table
from tests.benchmarks.timing import heading, medians, row


def main():
    heading("file", "rows", "read_table, ms", "pandas, ms", "time / pandas")
    formats = {"plain.csv": {}, "european.csv": {"sep": ";", "decimal": ","}, "book.xlsx": None}
    with tempfile.TemporaryDirectory() as folder:
        for name, options in formats.items():
            for m in (200, 20_000 if options is None else 500_000):
                table = load_dataset("diabetes").sample(m, replace=True, random_state=0)
                path = Path(folder) / name
                if options is None:
                    table.to_excel(path, index=False)
                    peer = partial(pd.read_excel, path)
                else:
                    table.to_csv(path, index=False, **options)
                    peer = partial(pd.read_csv, path, **options)
                ours, theirs = medians({"ours": partial(read_table, path), "pandas": peer}).values()
                row(name, f"{m:,}", ours, theirs, ours / theirs)

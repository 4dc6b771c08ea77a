"""`read_table` beside pandas, which is told the format that `read_table` must work out.

Reading grows linearly if the time for each row is the same at both sizes. The course does not
install pyarrow, but pandas keeps text in it where it is there, so the last column tries that too.
"""

import tempfile
from functools import partial
from operator import truediv
from pathlib import Path

import numpy as np
import pandas as pd

from logitlab import load_dataset, read_table
from tests.benchmarks.timing import heading, medians, row


def plain(path, table, **options):
    table.to_csv(path, index=False, **options)
    return partial(pd.read_csv, path, **options)


def register(path, table):
    """Names, kinds, dates and incomes in thousands, between a title and a note."""
    rng, m = np.random.default_rng(0), len(table)
    days = pd.date_range("2020-01-01", periods=1500).strftime("%d/%m/%Y")
    extra = {
        "name": [f"Pupil {i}" for i in range(m)],
        "town": rng.choice(["කොළඹ", "Galle", "Kandy"], m),
        "seen": rng.choice(days, m),
        "income": [f"{income:,}" for income in rng.integers(10**6, size=m)],
    }
    rows = pd.concat([pd.DataFrame(extra), table], axis=1).to_csv(index=False)
    path.write_text(f"Register\n\n{rows}Source: the office\n", encoding="utf-8", newline="")
    dates = {"parse_dates": ["seen"], "date_format": "%d/%m/%Y"}
    return partial(pd.read_csv, path, skiprows=2, nrows=m, thousands=",", **dates)


def numbered(path, table):
    """A note lies under a column in which every number differs."""
    path.write_text(table.to_csv(index_label="id") + "Source: the office\n", "utf-8", newline="")
    return partial(pd.read_csv, path, nrows=len(table))


def named(path, table):
    """The hardest kind: every name differs, and each must be tidied."""
    return plain(path, table.assign(name=[f"ST{i}" for i in range(len(table))]))


def sinhala(path, table):
    """The same in Sinhala, with a stray space here and there."""
    names = [f"නිමල් පෙරේරා {i}" + " " * (i % 100 == 0) for i in range(len(table))]
    return plain(path, table.assign(name=names))


def wide(path, table):
    """Each column has a fixed cost, which pandas does not pay."""
    numbers = np.random.default_rng(0).random((len(table), 500)).round(4)
    return plain(path, pd.DataFrame(numbers).add_prefix("x"))


def workbook(path, table):
    table.to_excel(path, index=False)
    return partial(pd.read_excel, path)


FILES = {
    "plain.csv": (plain, 320_000),
    "european.csv": (partial(plain, sep=";", decimal=","), 320_000),
    "register.csv": (register, 320_000),
    "numbered.csv": (numbered, 320_000),
    "named.csv": (named, 320_000),
    "sinhala.csv": (sinhala, 320_000),
    "wide.csv": (wide, 4_000),
    "book.xlsx": (workbook, 8_000),
}


def times(path, peer, storage):
    with pd.option_context("mode.string_storage", storage):
        return medians({"ours": partial(read_table, path), "pandas": peer}, seconds=1).values()


def main():
    heading("file", "rows", "read_table, ms", "µs a row", "pandas, ms", "time / pandas", "pyarrow")
    with tempfile.TemporaryDirectory() as folder:
        for name, (save, most) in FILES.items():
            for m in (200, most // 4, most):
                table = load_dataset("diabetes").sample(m, replace=True, random_state=0)
                path = Path(folder) / name
                peer = save(path, table.reset_index(drop=True))
                ours, theirs = times(path, peer, "python")
                with_pyarrow = truediv(*times(path, peer, "pyarrow"))
                row(name, f"{m:,}", ours, 1000 * ours / m, theirs, ours / theirs, with_pyarrow)

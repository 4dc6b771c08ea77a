"""From words to features, and a table that stores only its ones."""

import unicodedata
from collections import Counter
from collections.abc import Sequence

import numpy as np

from .arrays import Vector


def tidy(word: str) -> str:
    """One spelling for each word: vowel signs in one piece, and no invisible characters."""
    visible = "".join(c for c in word.strip() if unicodedata.category(c) != "Cf")
    return unicodedata.normalize("NFC", visible)


def letter_runs(word: str, longest: int) -> set[str]:
    """The set of all runs of 1 to `longest` characters in the word, with < before it and > after."""
    marked = "<" + word + ">"
    return {marked[i : i + n] for n in range(1, longest + 1) for i in range(len(marked) - n + 1)}


def commonest(bags: Sequence[set[str]]) -> list[str]:
    """Every run, starting with the one that is in most bags. Ties go in alphabetical order."""
    counts = Counter(run for bag in bags for run in bag)
    return sorted(counts, key=lambda run: (-counts[run], run))


class SparseTable:
    """A table of zeros and ones that stores only the row and the column of each 1."""

    def __init__(self, rows: Vector, columns: Vector, shape: tuple[int, int]) -> None:
        self.rows, self.columns, self.shape = rows, columns, shape

    def __len__(self) -> int:
        return self.shape[0]

    def __matmul__(self, w: np.ndarray) -> np.ndarray:  # Python calls this for X @ w
        if w.ndim == 2:  # a column of weights for each class
            return np.column_stack([self @ column for column in w.T])
        return np.bincount(self.rows, w[self.columns], len(self))  # add up each row's weights

    @property
    def T(self) -> "SparseTable":
        return SparseTable(self.columns, self.rows, self.shape[::-1])


def encode(bags: Sequence[set[str]], vocabulary: Sequence[str]) -> SparseTable:
    """A row per bag and a column per run of the vocabulary: 1 where the bag holds that run."""
    column_of = {run: j for j, run in enumerate(vocabulary)}
    found = [sorted(column_of[run] for run in bag if run in column_of) for bag in bags]
    rows = np.repeat(np.arange(len(bags)), [len(columns) for columns in found])
    columns = np.array([j for columns in found for j in columns], dtype=int)
    return SparseTable(rows, columns, (len(bags), len(vocabulary)))

"""What rows and columns are called. Arrays need no pandas, so this never imports it."""

from typing import Any

import numpy as np


def is_pandas(data: Any) -> bool:
    return hasattr(data, "iloc")


def is_frame(data: Any) -> bool:
    return is_pandas(data) and data.ndim == 2


def is_plain_number(dtype: Any) -> bool:
    """Whether NumPy computes with it as it is: a bool, an integer, or a float up to 64 bits."""
    return isinstance(dtype, np.dtype) and dtype.kind in "biuf" and dtype.itemsize <= 8


def row_name(data: Any, position: Any) -> Any:
    """A row's index label in pandas, and otherwise its position from 0."""
    return data.index[[position]].tolist()[0] if is_pandas(data) else int(position)


def column_names(X: Any, n: int) -> list[Any]:
    return X.columns.tolist() if is_frame(X) else [f"x{j}" for j in range(n)]

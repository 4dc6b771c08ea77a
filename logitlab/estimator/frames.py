"""A pandas table, or an array of mixed things, as a matrix of numbers."""

import numpy as np
import pandas as pd

from logitlab.estimator.naming import column_names, is_plain_number, row_name
from logitlab.language import listing, translator
from logitlab.scratch import Matrix, Vector

_ = translator(__name__)

# Plain get_dummies would make a redundant column, and count each gap as the reference.
ENCODE = _(
    "For categories, use logitlab.analyse. Or drop the rows with gaps, then use "
    "pd.get_dummies(X, drop_first=True), which makes the first kind the reference."
)


def as_numbers(column: pd.Series) -> Vector:
    if column.dtype.kind in "biuf":
        return column.to_numpy(float, na_value=np.nan)
    if isinstance(column.dtype, pd.CategoricalDtype) and not set(column.dtype.categories) <= {0, 1}:
        raise ValueError(
            _(
                "Column {name!r} holds categories, and their codes are not amounts. {advice}",
                name=column.name,
                advice=ENCODE,
            )
        )
    values = column.astype(object)
    numbers = pd.to_numeric(values, errors="coerce")
    strays = (numbers.isna() & values.notna()).to_numpy()
    if numbers.dtype.kind == "c":
        raise ValueError(_("Complex data not supported: X must hold real numbers."))
    if strays.any():
        first = strays.argmax()
        raise ValueError(
            _(
                "Column {name!r} holds {value!r} in row {row!r}, which is not a number. "
                "Correct it, or drop the column. {advice}",
                advice=ENCODE,
                name=column.name,
                value=values.iloc[first],
                row=row_name(column, first),
            )
        )
    return numbers.to_numpy(float, na_value=np.nan)


def frame_as_matrix(table: pd.DataFrame | np.ndarray) -> Matrix:
    if isinstance(table, np.ndarray):
        table = pd.DataFrame(table, columns=column_names(table, table.shape[1]))
    if table.columns.has_duplicates:
        twice = table.columns[table.columns.duplicated()].tolist()
        raise ValueError(
            _("Give each column its own name. Repeated: {names}.", names=listing(twice))
        )
    dtypes = table.dtypes.tolist()
    if all(map(is_plain_number, dtypes)):
        return table.to_numpy(np.result_type(*set(dtypes)))
    matrix = np.empty(table.shape, order="F")
    for j, (_name, column) in enumerate(table.items()):
        matrix[:, j] = as_numbers(column)
    return matrix

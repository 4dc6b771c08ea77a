"""Turning what the user passes into clean arrays, or saying exactly what is wrong with it."""

from typing import Any

import numpy as np

from logitlab.estimator.naming import column_names, is_frame, is_pandas, is_plain_number, row_name
from logitlab.language import listing, translator
from logitlab.scratch import Matrix, Vector

_ = translator(__name__)

MAX_COLUMNS = 2000  # the Hessian has a cell for each pair of columns


def as_array(values: Any) -> np.ndarray:
    """Like np.asarray, but a masked value stays missing and a list's numbers stay numbers."""
    if isinstance(values, np.ma.MaskedArray):
        return np.where(np.ma.getmaskarray(values), np.nan, values.data.astype(object))
    array = np.asarray(values)
    if array.dtype.kind == "U" and not all(
        isinstance(v, str) for v in np.array(values, object).flat
    ):
        return np.array(values, object)
    return array


def as_matrix(X: Any) -> Matrix:
    """X as numbers, not copied if it already is. It may still have gaps."""
    if hasattr(X, "toarray"):
        raise ValueError(_("X is a sparse matrix. Pass X.toarray() instead."))
    table = X if is_frame(X) else as_array(X)
    if table.ndim != 2:
        raise ValueError(
            _(
                "X needs a row per example and a column per feature, but its shape is {shape}. "
                "Reshape your data: for one feature, use table[['name']] or x.reshape(-1, 1).",
                shape=table.shape,
            )
        )
    if 0 in table.shape:
        raise ValueError(
            _(
                "X is empty: {m} row(s) and {n} feature(s) (shape={shape}) while a minimum of 1 is required.",
                m=table.shape[0],
                n=table.shape[1],
                shape=table.shape,
            )
        )
    if table.shape[1] > MAX_COLUMNS:
        raise ValueError(
            _(
                "X has {n} columns; the limit is {limit}. Use fewer.",
                n=table.shape[1],
                limit=MAX_COLUMNS,
            )
        )
    if not is_frame(table) and is_plain_number(table.dtype):
        return table
    from logitlab.estimator.frames import frame_as_matrix  # brings pandas

    return frame_as_matrix(table)


def require_finite(matrix: Matrix, X: Any) -> None:
    if np.isfinite(matrix).all():
        return
    row, column = divmod(int(np.isfinite(matrix).argmin()), matrix.shape[1])
    raise ValueError(
        _(
            "Column {name!r} has a missing or infinite value (NaN or inf), first in row {row!r}. "
            "Drop such rows with dropna(), or fill them with fillna().",
            name=column_names(X, matrix.shape[1])[column],
            row=row_name(X, row),
        )
    )


def gaps_in(vector: Vector) -> Vector:
    if vector.dtype.kind in "biuf":
        return ~np.isfinite(vector)
    if vector.dtype.kind in "SU":
        return np.zeros(len(vector), bool)
    import pandas as pd  # it knows every spelling of a gap among objects and dates

    return pd.isna(vector)


def refuse_gaps(vector: Vector, name: str, values: Any) -> None:
    missing = gaps_in(vector)
    if missing.any():
        raise ValueError(
            _(
                "{name} has a missing or infinite value (NaN or inf), first in row {row!r}. "
                "Drop that row from both X and {name}.",
                name=name,
                row=row_name(values, missing.argmax()),
            )
        )


def per_row(values: Any, name: str, X: Any, m: int) -> Vector:
    """y or sample_weight, as a flat vector with a value for each of the m rows of X."""
    if values is None:
        raise ValueError(_("The model requires y to be passed, but the target y is None."))
    vector = as_array(values)
    if vector.shape not in [(m,), (m, 1)]:
        raise ValueError(
            _(
                "X has {m} rows, so {name} needs {m} values. Its shape is {shape}.",
                name=name,
                m=m,
                shape=vector.shape,
            )
        )
    if is_pandas(X) and is_pandas(values):
        ours, theirs = X.index, values.index
        if not ours.equals(theirs) and ours.isin(theirs).all() and theirs.isin(ours).all():
            raise ValueError(
                _(
                    "X and {name} have the same index labels in different orders. Pass "
                    "{name}.loc[X.index] to pair rows by label, or {name}.to_numpy() to pair by position.",
                    name=name,
                )
            )
    vector = vector.ravel()
    refuse_gaps(vector, name, values)
    return vector


def as_weights(sample_weight: Any, X: Any, m: int) -> Vector:
    given = per_row(sample_weight, "sample_weight", X, m)
    try:
        weight = given.astype(float)
    except (TypeError, ValueError) as error:
        raise ValueError(_("sample_weight must hold only numbers.")) from error
    if not is_plain_number(given.dtype):  # among objects, an infinity shows only now
        refuse_gaps(weight, "sample_weight", sample_weight)
    if not (weight.min() >= 0 and weight.any()):
        raise ValueError(_("sample_weight must not be negative, and must not be all zero."))
    return weight


def two_classes(labels: Vector) -> Vector:
    """The two labels, sorted."""
    is_first = labels == labels[0]
    pair = labels[[0, is_first.argmin()]]
    if is_first.all():
        raise ValueError(
            _(
                "y holds only one class, {found}. Include rows of both.",
                found=listing(pair.tolist()[:1]),
            )
        )
    if not (is_first | (labels == pair[1])).all():
        found = list(dict.fromkeys(labels.tolist()))
        raise ValueError(
            _(
                "Only binary classification is supported. y holds {count} classes: {found}. "
                "Correct any misspelt labels, keep two classes, or turn a continuous y into yes and no.",
                count=len(found),
                found=listing(found),
            )
        )
    try:
        return np.sort(pair)
    except TypeError:
        raise ValueError(
            _("y mixes kinds of label: {found}. Use one kind.", found=listing(pair.tolist()))
        ) from None

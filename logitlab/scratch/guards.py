"""Checks that keep the class from being silently wrong."""

import warnings
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Matrix, Vector
from .descent import gradients
from .newton import hessian
from .wording import _

CLOSE_ENOUGH = 0.01  # in log-odds: no row's odds are more than 1% from the best fit's


class UnfinishedWarning(UserWarning):
    """Gradient descent stopped short of the minimum."""


def as_features(X: ArrayLike) -> Matrix:
    """X as a matrix of numbers, with nothing missing."""
    try:
        X = np.asarray(X, dtype=float)
    except TypeError, ValueError:
        raise ValueError(_("X must hold only numbers, with no text and no gaps.")) from None
    if X.ndim != 2 or len(X) == 0:
        raise ValueError(
            _(
                "X needs a row per example and a column per feature, but its shape is {shape}. "
                "For one feature, use X.reshape(-1, 1).",
                shape=X.shape,
            )
        )
    if not np.isfinite(X).all():
        row, column = np.argwhere(~np.isfinite(X))[0]
        raise ValueError(
            _(
                "X[{row}, {column}] is missing or infinite. Fill it in or drop that row.",
                row=row,
                column=column,
            )
        )
    return X


def one_per_row(y: np.ndarray, m: int) -> Vector:
    """y as a flat vector, if it has a label for each of m rows."""
    if y.shape not in [(m,), (m, 1)]:
        raise ValueError(
            _("X has {m} rows, so y needs {m} labels. Its shape is {shape}.", m=m, shape=y.shape)
        )
    return y.ravel()


def as_labels(y: ArrayLike, m: int) -> Vector:
    """y as a flat vector of m zeros and ones."""
    y = one_per_row(np.asarray(y), m)
    if not set(y.tolist()) <= {0, 1}:
        raise ValueError(_("y must hold only 0 and 1, with no gaps. Write 1 for yes and 0 for no."))
    return y.astype(float)


def warn_if_unfinished(model: Any, X: Matrix, y: Vector) -> None:
    """Warn if the model's w and b are not yet at the minimum of the loss.

    A small gradient proves nothing in a long, flat valley, so this measures how far
    a step of Newton's method (lesson 10) would still move the scores.
    """
    spread = np.where(np.ptp(X, axis=0) > 0, X.std(axis=0), 1)
    scaled = (X - X.mean(axis=0)) / spread
    w, b = model.w * spread, model.b + X.mean(axis=0) @ model.w
    stiffness = getattr(model, "l2", 0.0) / len(y) / spread**2
    distance = np.inf
    if np.isfinite([*w, b]).all():
        dw, db = gradients(scaled, y, w, b)
        # The small extra curvature keeps duplicate columns from making this unsolvable.
        curvature = hessian(scaled, w, b) + np.diag(np.r_[0, stiffness] + 1e-12)
        step = np.linalg.solve(curvature, np.r_[db, dw + stiffness * w])
        distance = np.abs(step[0] + scaled @ step[1:]).max()
    if not distance < CLOSE_ENOUGH:
        advice = _(
            "Gradient descent stopped short of the minimum, so w and b are not the best fit. "
            "Standardize the columns, take more steps or change the learning rate. "
            "If the classes are separated, no minimum exists (lesson 09)."
        )
        warnings.warn(str(advice), UnfinishedWarning, stacklevel=3)

"""Why the data has no single best fit, in words that name the columns."""

from bisect import bisect_left
from collections.abc import Sequence

import numpy as np

from logitlab.estimator.curvature import invert
from logitlab.estimator.problem import Problem
from logitlab.language import Message, listing, translator
from logitlab.scratch import Matrix, Vector

_ = translator(__name__)

NEGLIGIBLE = 1e-4  # of the largest share


def main_columns(weights: Vector, gram: Matrix, names: Sequence[object]) -> str:
    """The columns that do the work in this weighted sum, the largest share first."""
    shares = np.abs(weights) * np.sqrt(gram.diagonal()[1 : len(weights) + 1])
    return listing([names[j] for j in np.argsort(-shares) if shares[j] > NEGLIGIBLE * shares.max()])


def redundancy(problem: Problem, gram: Matrix, names: Sequence[object]) -> Message | None:
    X = problem.design.X
    if len(X) <= len(names):
        return _(
            "{m} rows are too few to settle {n} weights and a bias. "
            "Use fewer columns, or pass a penalty such as l2=1.0.",
            m=len(X),
            n=len(names),
        )
    # The first column that adds nothing to those before it.
    j = bisect_left(range(len(names)), True, key=lambda j: not invert(gram[: j + 2, : j + 2])[1])
    if j == len(names):
        return None
    recipe = invert(gram[: j + 1, : j + 1])[0] @ gram[: j + 1, j + 1]
    if j == 0 or (X[:, j] == X[0, j]).all():
        return _(
            "Column {name!r} is redundant: it is constant, and the model already has a bias. "
            "Drop it, or pass a penalty such as l2=1.0.",
            name=names[j],
        )
    return _(
        "Column {name!r} is redundant: it can be computed from {others}, so no single best fit "
        "exists. Drop it, or pass a penalty such as l2=1.0.",
        name=names[j],
        others=main_columns(recipe[1:], gram, names),
    )


def columns_that_separate_alone(problem: Problem, names: Sequence[object]) -> list[object]:
    positive, found = problem.sign > 0, []
    for name, column in zip(names, problem.design.X.T, strict=True):
        yes, no = column[positive], column[~positive]
        if yes.min() >= no.max() or no.min() >= yes.max():
            found.append(name)
    return found


def cause(problem: Problem, direction: Vector | None, names: Sequence[object]) -> Message:
    if not problem.penalty.any():
        theta, margin = np.zeros(len(problem.penalty)), np.zeros(len(problem.sign))
        _gradient, gram = problem.slopes(theta, margin, curvature=True)
        if message := redundancy(problem, gram, names):
            return message
        alone = columns_that_separate_alone(problem, names)
        if alone or direction is not None:
            return _(
                "The classes are separated by {columns}: larger weights always fit better, so no "
                "best fit exists. Check that no column gives the answer away, "
                "then pass a penalty such as l2=1.0.",
                columns=listing(alone)
                if alone or direction is None
                else main_columns(direction[1:], gram, names),
            )
    return _(
        "The fit did not settle: the columns are nearly redundant, hold extreme values, or nearly "
        "separate the classes. Look for wild values, standardize, or pass a larger l2."
    )

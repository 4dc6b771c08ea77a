"""The columns that keep the data from having a single best fit."""

from bisect import bisect_left
from collections.abc import Sequence

import numpy as np

from logitlab.estimator.curvature import invert
from logitlab.estimator.problem import Problem
from logitlab.language import listing
from logitlab.scratch import Matrix, Vector

NEGLIGIBLE = 1e-4  # of the largest share


def first_redundant(problem: Problem, names: Sequence[object]) -> tuple[int, str] | None:
    """The place of the first column that adds nothing to those before it, and their listing."""
    hessian = hessian_at_zero(problem)
    if invert(hessian)[1]:
        return None
    j = bisect_left(range(len(names)), True, key=lambda j: not invert(hessian[: j + 2, : j + 2])[1])
    recipe = invert(hessian[: j + 1, : j + 1])[0] @ hessian[: j + 1, j + 1]
    return j, main_columns(recipe[1:], hessian, names)


def separating_columns(problem: Problem, direction: Vector | None, names: Sequence[object]) -> str:
    """A listing of those that separate the classes alone, or else together. It may be empty."""
    positive, alone = problem.sign > 0, []
    for name, column in zip(names, problem.design.X.T, strict=True):
        yes, no = column[positive], column[~positive]
        if yes.min() >= no.max() or no.min() >= yes.max():
            alone.append(name)
    if alone or direction is None:
        return listing(alone)
    return main_columns(direction[1:], hessian_at_zero(problem), names)


def hessian_at_zero(problem: Problem) -> Matrix:
    """There every row has the same p, so it shows only how the columns overlap."""
    theta, margin = np.zeros(len(problem.penalty)), np.zeros(len(problem.sign))
    return problem.slopes(theta, margin, curvature=True)[1]


def main_columns(weights: Vector, hessian: Matrix, names: Sequence[object]) -> str:
    """The columns that do the work in this weighted sum, the largest share first."""
    shares = np.abs(weights) * np.sqrt(hessian.diagonal()[1 : len(weights) + 1])
    return listing([names[j] for j in np.argsort(-shares) if shares[j] > NEGLIGIBLE * shares.max()])

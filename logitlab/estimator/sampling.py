"""What a sample of the rows can tell about the Hessian, at a fraction of its cost.

`bend` is each row's share of the Hessian: its weight times p * (1 - p).
"""

import numpy as np

from logitlab.estimator.newton import Problem, invert
from logitlab.scratch import Matrix, Vector


def pick_rows(bend: Vector, count: int) -> tuple[Vector, float]:
    """Rows at even gaps along the running total of `bend`, and that gap."""
    running_total = bend.cumsum()
    gap = running_total[-1] / count
    rows = running_total.searchsorted(gap * np.arange(0.5, count))
    return rows[np.append(True, rows[1:] > rows[:-1])], gap


def beyond_chance(seen: float, by_chance: float) -> float:
    """The share to believe of a pattern whose sum of squares is `seen`."""
    return 1 - by_chance / seen if seen > 1.2 * by_chance else 0.0


def guess_inverse_hessian(problem: Problem, bend: Vector, count: int) -> Matrix:
    """As about `count` rows suggest it, less the patterns that chance alone would show."""
    rows, gap = pick_rows(bend, count)
    stands_for = np.maximum(bend[rows], gap)
    total, n = stands_for.sum(), len(problem.penalty) - 1
    chance = stands_for @ (stands_for - bend[rows]) / total**2  # about 1 / count
    moments = problem.design.gram_of(rows, stands_for / total)

    mean, square = moments[0, 1:], moments.diagonal()[1:]
    variance = square - mean**2
    variance[variance <= 1e-12 * square] = 0.5 / count  # a category that the sample missed
    covariance = moments[1:, 1:] - np.outer(mean, mean)
    np.fill_diagonal(covariance, 0)
    correlations = 1 / variance @ covariance**2 @ (1 / variance)
    if believed := beyond_chance(correlations, n * (n - 1) * chance):
        covariance *= believed * total
        np.fill_diagonal(covariance, total * variance + problem.penalty[1:])
        centred = invert(covariance)[0]
    else:  # unrelated columns, which may well be standardized too
        mean = mean * beyond_chance(mean**2 @ (1 / variance), n * chance)
        if not beyond_chance(np.log(variance).var(), 2 * chance):
            variance[:] = variance.mean()
        centred = np.diag(1 / (total * variance + problem.penalty[1:]))

    # That is the inverse for centred columns. Putting the means back ties the bias to them.
    inverse, tie = np.empty_like(moments), centred @ mean
    inverse[1:, 1:] = centred
    inverse[0] = inverse[:, 0] = np.append(1 / total + mean @ tie, -tie)
    return inverse


def hessian_floor(problem: Problem, bend: Vector, count: int) -> tuple[Matrix, float]:
    """The Hessian of a sample alone, which other rows only add to, and its least `bend`."""
    rows, _gap = pick_rows(bend, count)
    rows = rows[bend[rows] > bend[rows].mean() / 10]
    floor = problem.design.gram_of(rows, bend[rows])
    floor[np.diag_indices_from(floor)] += problem.penalty
    return floor, bend[rows].min()

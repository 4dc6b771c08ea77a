"""Which way to the minimum a table takes."""

from contextlib import suppress

import numpy as np

from logitlab.estimator.newton import Fit, NoMinimum, Problem, newton
from logitlab.estimator.shortcut import Shortcut

SMALL = 20_000  # cells of X. With fewer, Newton's method alone is quickest
LARGE = 100_000
WIDE = 16  # columns. With fewer, a Hessian costs little more than a step of the shortcut


def minimise(problem: Problem) -> Fit:
    m, n = problem.design.X.shape
    zeros = np.zeros(n + 1)
    settled = 1e-6 if m * n < LARGE else 1e-4  # the most that the last step may move a score
    if m * n < SMALL:
        return newton(problem, zeros, settled)

    shortcut = Shortcut(problem)
    if n >= WIDE and m >= 10 * shortcut.sample_size and shortcut.prove(1e-3):
        return Fit(shortcut.theta, shortcut.margin, shortcut.steps)
    shortcut.descend(3 * settled)
    start, steps = shortcut.theta, shortcut.steps
    del shortcut  # it holds two numbers for every row
    with suppress(NoMinimum):  # its cause is found more surely on the way from zeros
        fit = newton(problem, start, settled)
        return fit._replace(steps=steps + fit.steps)
    return newton(problem, zeros, settled)

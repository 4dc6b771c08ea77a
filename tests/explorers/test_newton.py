"""Lesson 10's simulation, against statsmodels."""

import numpy as np
import statsmodels.api as sm
from numpy.testing import assert_allclose

from logitlab.explorers.newton import wald_distances
from logitlab.scratch import with_ones


def test_each_repeat_has_statsmodels_wald_statistic():
    x, rows = np.linspace(-2, 1.5, 6), np.array([3, 5, 4, 6, 2, 8])
    ones = np.random.default_rng(0).integers(1, rows, size=(8, 6))
    theirs = [
        sm.GLM(np.c_[k, rows - k], with_ones(x), sm.families.Binomial()).fit(tol=1e-12).tvalues[1]
        for k in ones
    ]
    assert_allclose(wald_distances(x, rows, ones), theirs, atol=1e-5)

from math import exp, log

import numpy as np
from scipy.stats import chi2
from statsmodels.stats.contingency_tables import Table2x2


def four_counts(given, r):
    table = Table2x2(np.array(given.rows[-2:], dtype=float))
    ratio = r(table.oddsratio)
    return ratio, exp(r(log(ratio)) - r(1.96 * r(table.log_oddsratio_se)))


def likelihood_ratio(given, r):
    small, big = (r(-given.m * loss) for loss in (given.small, given.big))
    drop, df = 2 * (big - small), given.kinds - 1
    return drop, df, "evidence" if chi2.sf(drop, df) < 0.05 else "Luck alone"


def interaction(given, r):
    def score(tuition, urban):
        return given.w1 * tuition + given.w2 * urban + given.w3 * tuition * urban

    return [exp(r(score(1, urban) - score(0, urban))) for urban in (0, 1)]

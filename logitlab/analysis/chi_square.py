"""The chance that χ² is at least as large as the one found."""

import math


def p_value(chi2: float, df: int) -> float:
    """Exact for whole degrees of freedom: each two more add one term of a series."""
    if chi2 <= 0:
        return 1.0
    half = chi2 / 2
    powers = (k + df % 2 / 2 for k in range(df // 2))
    series = sum(math.exp(k * math.log(half) - half - math.lgamma(k + 1)) for k in powers)
    return min(1.0, series + df % 2 * math.erfc(math.sqrt(half)))

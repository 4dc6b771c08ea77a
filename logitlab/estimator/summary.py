"""The table of coefficients that lesson 10 teaches you to read."""

import math
from statistics import NormalDist
from typing import Any

import numpy as np
import pandas as pd

from logitlab.language import translator
from logitlab.scratch import Vector

_ = translator(__name__)

Z_95 = NormalDist().inv_cdf(0.975)


def coefficient_table(
    coef: Vector, std_err: Vector | None, names: list[Any], positive_class: Any
) -> pd.DataFrame:
    """With no standard errors, only the columns that need none."""
    columns = {"coef": coef}
    log_odds = {"odds_ratio": coef}
    if std_err is not None:
        z = coef / std_err
        p_value = np.array([math.erfc(abs(value) / math.sqrt(2)) for value in z])
        columns |= {"std_err": std_err, "z": z, "p_value": p_value}
        log_odds |= {
            "odds_ratio_low": coef - Z_95 * std_err,
            "odds_ratio_high": coef + Z_95 * std_err,
        }
    with np.errstate(over="ignore"):
        columns |= {name: np.exp(values) for name, values in log_odds.items()}
    headings = pd.Index(list(columns), name=f"{_('positive class').inline()}: {positive_class}")
    table = pd.DataFrame(np.column_stack(list(columns.values())), ["intercept", *names], headings)
    table.attrs["positive_class"] = positive_class
    return table

import numpy as np
import pandas as pd
from scipy.special import expit


def warning_level(given, r):
    p = expit(given.w * r(np.log2(1 + np.arange(1000))) + given.b)
    return [np.argmax(p * given.miss >= 1 - p)]


def forecast_baseline(given, r):
    months, cases = given.rows
    table = pd.DataFrame({"month": months, "now": cases, "next": pd.Series(cases).shift(-1)})
    table = table.dropna()
    y = table["next"] >= 100
    return y[table.month + 1 <= given.today].sum(), (y == (table.now >= 100)).mean()

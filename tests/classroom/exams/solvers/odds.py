from math import exp

import numpy as np


def odds_ratio(given, r):
    factor = r(exp(given.w * given.d))
    odds = r(r(given.p / (1 - given.p)) * factor)
    return factor, odds / (1 + odds)


def weight_from_bins(given, r):
    x, size, defaults = given.rows
    log_odds = r(np.log(r(defaults / (size - defaults))))
    return log_odds[0], np.polyfit(x, log_odds, 1)[0]

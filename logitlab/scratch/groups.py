"""Splitting rows that come in families."""

import numpy as np

from .arrays import Vector


def split_by_group(groups: Vector, k: int) -> tuple[Vector, Vector]:
    """True/False arrays train, test. In sorted order, groups 0, k, 2k, ... are for testing."""
    _, number = np.unique(groups, return_inverse=True)
    test = number % k == 0
    return ~test, test

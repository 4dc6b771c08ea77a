"""Arguments that no check has seen. They take only their kinds from an exercise's written cases.

Nothing here uses `Draw` or an exercise's `random_case`, so it does not share their blind spots.
"""

import copy

import numpy as np


def numbers_like(seen, shape, rng):
    """Labels, probabilities, counts or amounts, whichever the values seen are."""
    known = seen[~np.isnan(seen)]
    if seen.dtype.kind in "ib" and shape and set(known.tolist()) <= {0, 1}:
        return (rng.random(shape) < rng.random()).astype(seen.dtype)
    if seen.dtype.kind == "i":
        return rng.integers(min(known.min(), 1), known.max() + 2, shape)
    if ((known > 0) & (known < 1)).all():
        return rng.uniform(0.06, 0.94, shape).round(rng.choice([1, 5]))
    values = (rng.normal(size=shape) * rng.choice([0.1, 1, 3])).round(rng.choice([0, 1, 5]))
    if not shape and known.min() >= 0:
        return abs(values) + 0.01 * (known.min() > 0)
    return np.where(rng.random(shape) < np.isnan(seen).mean(), np.nan, values)


def is_one_hot(table):
    return table.min() == 0 and (table.sum(axis=1) == 1).all()


def value_like(value, seen, sizes, rng):
    if isinstance(value, np.ndarray):
        shape = tuple(
            sizes.setdefault(n, rng.choice([n, rng.integers(1, 12)])) for n in value.shape
        )
        if value.dtype.kind in "OU":
            return np.sort(rng.choice(value, shape))
        if value.dtype.kind == "i" and value.ndim == 2 and is_one_hot(value):
            return np.eye(shape[1], dtype=int)[rng.integers(shape[1], size=shape[0])]
        alike = [v.ravel() for v in seen if isinstance(v, np.ndarray) and v.dtype == value.dtype]
        return numbers_like(np.concatenate(alike), shape, rng)
    if isinstance(value, int | float):
        return np.asarray(numbers_like(np.array(seen), (), rng)).item()
    if callable(value) or not hasattr(value, "__dict__"):
        return value
    other = copy.copy(value)
    for name, part in vars(value).items():
        parts = [getattr(v, name) for v in seen if hasattr(v, name)]
        setattr(other, name, value_like(part, parts, sizes, rng))
    return other


def strangers(cases, count):
    rng = np.random.default_rng(0)
    for turn in range(count):
        case, sizes = cases[turn % len(cases)], {}  # sizes that were equal stay equal
        yield tuple(
            value_like(value, [c[place] for c in cases if place < len(c)], sizes, rng)
            for place, value in enumerate(case)
        )

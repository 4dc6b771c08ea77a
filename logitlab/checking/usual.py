"""Mistakes and cases that the exercises of several lessons share."""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from logitlab.checking.draw import Draw
from logitlab.checking.exercise import Case, Raises
from logitlab.scratch import Vector

ARRAY_AS_CONDITION = Raises(ValueError, "truth value of an array")  # `if`, `and`, `a < x < b`
AND_BEFORE_COMPARING = Raises(TypeError, "bitwise_and")  # `x >= low & x < high`
MATH_ON_ARRAY = Raises(TypeError, "arrays can be converted to Python scalars")


def over_band(
    combine: Callable[[Vector, Vector, Vector], Any] = lambda x, y, inside: y[inside].mean(),
    above: Callable[..., Vector] = operator.ge,
    below: Callable[..., Vector] = operator.lt,
) -> Callable[..., Any]:
    """The rate of y where low <= x < high, with one of its three steps done differently."""
    return lambda x, y, low, high: combine(x, y, above(x, low) & below(x, high))


BAND_COUNT = over_band(lambda x, y, inside: y[inside].sum())
BAND_OVER_ALL_ROWS = over_band(lambda x, y, inside: y[inside].sum() / len(y))
BAND_MEAN_OF_X = over_band(lambda x, y, inside: x[inside].mean())
BAND_WITH_HIGH = over_band(below=operator.le)
BAND_WITHOUT_LOW = over_band(above=operator.gt)


def random_band(draw: Draw) -> Case:
    """x, y, low and high. The band is never empty, and often has rows on its edges."""
    x = draw.numbers(draw.size(3))
    member = draw.one_of(x.tolist())
    edges = np.append(x, [x.min() - 0.5, x.max() + 0.5]).tolist()
    low = draw.one_of([edge for edge in edges if edge <= member])
    return x, draw.labels(len(x)), low, draw.one_of([edge for edge in edges if edge > member])

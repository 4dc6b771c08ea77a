"""Random cases cover the awkward values, and are the same everywhere."""

import numpy as np

from logitlab.checking import Draw


def test_a_seed_always_gives_the_same_values():
    assert Draw(0).numbers(4).tolist() == [-1.0, -2.375, -3.0, -2.0]


def test_a_checks_worth_of_arrays_covers_signs_small_values_zeros_ties_and_sizes():
    arrays = [draw.numbers(draw.size()) for draw in map(Draw, range(40))]
    long = [values for values in arrays if len(values) > 2]
    assert {1, 2, 7} <= set(map(len, arrays))
    assert any((values < 0).all() for values in long)
    assert any((values > 0).all() for values in long)
    assert any(values.min() < 0 < values.max() < 0.1 for values in long)
    assert any(0 in values for values in long)
    assert any(len(np.unique(values)) < len(values) for values in long)

"""Names for the two shapes of array in the course. m counts examples and n counts features."""

from typing import TypeAlias

import numpy as np

Vector: TypeAlias = np.ndarray  # shape (m,) or (n,)
Matrix: TypeAlias = np.ndarray  # shape (m, n): a row per example, a column per feature

"""Names for the two shapes of array in the course. m counts examples and n counts features."""

import numpy as np

Vector = np.ndarray  # shape (m,) or (n,)
Matrix = np.ndarray  # shape (m, n): a row per example, a column per feature

"""scikit-learn's model with our penalty. Version 1.10 replaced its C with alpha."""

import numpy as np
from sklearn.linear_model import LogisticRegression


def scikit_model(l2=0.0, solver="newton-cholesky", tol=1e-13, **options):
    model = LogisticRegression(solver=solver, tol=tol, **options)
    if "alpha" in model.get_params():
        return model.set_params(alpha=l2)
    return model.set_params(C=1 / l2 if l2 else np.inf)

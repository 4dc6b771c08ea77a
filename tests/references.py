"""scikit-learn's model with our penalty."""

from sklearn.linear_model import LogisticRegression


def scikit_model(l2=0.0, solver="newton-cholesky", tol=1e-13, **options):
    return LogisticRegression(alpha=l2, solver=solver, tol=tol, **options)

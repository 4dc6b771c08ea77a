"""The finished classifier. Read model.py, then newton.py."""

from logitlab.estimator.model import LogisticRegression

__all__ = ["LogisticRegression"]

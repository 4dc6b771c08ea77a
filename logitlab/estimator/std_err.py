"""Standard errors. On a wide table they cost more than the fit, so they wait for `summary`."""

from contextlib import suppress
from typing import Any

import numpy as np

from logitlab.estimator.newton import Fit, Problem, invert
from logitlab.language import translator
from logitlab.scratch import Vector

_ = translator(__name__)


class PendingErrors:
    """Refers to the caller's X, so it must notice if that has changed."""

    def __init__(self, fitted: tuple[Problem, Fit] | None) -> None:
        self.fitted = fitted

    def compute(self) -> Vector:
        if self.fitted:
            problem, fit = self.fitted
            with np.errstate(all="ignore"):
                if np.allclose(problem.margins(fit.theta), fit.margin, rtol=1e-8, atol=1e-8):
                    _gradient, hessian = problem.slopes(fit.theta, fit.margin)
                    return problem.design.standard_errors(invert(hessian)[0])
        raise ValueError(
            _(
                "X was changed in place after fit, and the standard errors need its old values. "
                "Fit again, and call summary() before you change X."
            )
        )

    def __reduce__(self) -> tuple[Any, ...]:
        """A saved or copied model holds the errors, and never the rows that they come from."""
        with suppress(ValueError):
            return np.asarray, (self.compute(),)
        return PendingErrors, (None,)


def standard_errors(problem: Problem, fit: Fit) -> Vector | PendingErrors:
    if fit.inverse_hessian is None:
        return PendingErrors((problem, fit))
    return problem.design.standard_errors(fit.inverse_hessian)

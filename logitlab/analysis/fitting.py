"""The fit by either method, and the likelihood-ratio tests of its terms."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

import numpy as np
import pandas as pd

from logitlab.analysis.chi_square import p_value
from logitlab.analysis.firth import Firth
from logitlab.analysis.formula import Term, title
from logitlab.estimator.curvature import invert
from logitlab.estimator.newton import minimise
from logitlab.estimator.problem import Problem
from logitlab.estimator.summary import Z_95, coefficient_table
from logitlab.scratch import Matrix, Vector, log_loss, logit


class Fitted(ABC):
    """A fit in the solver's units: `A @ theta` is each row's log-odds, and A begins with ones."""

    theta: Vector
    covariance: Matrix

    def __init__(self, problem: Problem) -> None:
        self.design, self.y = problem.design, (problem.sign > 0).astype(float)
        self.A = np.ones((len(self.y), len(problem.penalty)), order="F")
        for rows, block in self.design.blocks():
            self.A[rows, 1:] = block
        self.everything = tuple(range(self.A.shape[1]))

    @abstractmethod
    def chi2(self, kept: tuple[int, ...], tested: Sequence[int]) -> float:
        """What the coefficients at `tested` add to a model of those at `kept`, among them."""

    @abstractmethod
    def null_share(self) -> float:
        """The probability that a model with only an intercept gives."""

    def null_loss(self) -> float:
        return len(self.y) * log_loss(self.y, logit(np.array([self.null_share()])))

    def coefficients(self, names: list[str], positive: object) -> tuple[pd.DataFrame, Matrix]:
        """The table in the user's units, and each coefficient's 95% interval."""
        coef = self.design.in_user_units(self.theta)
        std_err = self.design.standard_errors(self.covariance)
        intervals = coef[:, None] + np.outer(std_err, [-Z_95, Z_95])
        return coefficient_table(coef, std_err, names, positive), intervals

    def test(self, tested: Sequence[int], left_out: Sequence[int] = ()) -> tuple[float, int, float]:
        chi2 = self.chi2(tuple(j for j in self.everything if j not in left_out), tested)
        return chi2, len(tested), p_value(chi2, len(tested))

    def term_tests(self, places: dict[Term, list[int]]) -> pd.DataFrame:
        """Type II: each term is tested in a model without the interactions that contain it."""
        tests = [
            self.test(own, [j for other in places if set(term) < set(other) for j in places[other]])
            for term, own in places.items()
        ]
        return pd.DataFrame(tests, [title(term) for term in places], ["chi2", "df", "p_value"])


class ByLikelihood(Fitted):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.theta, self.covariance, _steps = minimise(problem)
        self.losses = {
            self.everything: problem.loss(self.theta, problem.margins(self.theta)),
            (0,): self.null_loss(),
        }

    def null_share(self) -> float:
        return self.y.mean()

    def chi2(self, kept: tuple[int, ...], tested: Sequence[int]) -> float:
        smaller = tuple(j for j in kept if j not in tested)
        return max(0.0, 2 * (self.loss(smaller) - self.loss(kept)))

    def loss(self, kept: tuple[int, ...]) -> float:
        """The least loss with only these coefficients."""
        if kept not in self.losses:
            problem = Problem.of(self.A[:, kept[1:]], self.y)
            guess = problem.design.in_own_units(self.guess(kept))
            # Near separation the guess can be wild, and worse than knowing nothing.
            is_useful = problem.loss(guess, problem.margins(guess)) < self.losses[0,]
            theta = minimise(problem, guess if is_useful else None).theta
            self.losses[kept] = problem.loss(theta, problem.margins(theta))
        return self.losses[kept]

    def guess(self, kept: tuple[int, ...]) -> Vector:
        """The smaller model's fit, if the loss were an exact bowl round the whole model's."""
        gone = [j for j in self.everything if j not in kept]
        pull = invert(self.covariance[np.ix_(gone, gone)])[0] @ self.theta[gone]
        return (self.theta - self.covariance[:, gone] @ pull)[list(kept)]


class ByFirth(Fitted):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.firth = Firth(self.A, self.y)
        self.best = self.firth.best()
        self.theta, self.covariance = self.best.theta, self.best.covariance

    def null_share(self) -> float:
        return (self.y.sum() + 0.5) / (len(self.y) + 1)

    def chi2(self, kept: tuple[int, ...], tested: Sequence[int]) -> float:
        firth = self.firth if kept == self.everything else Firth(self.A[:, kept], self.y)
        best = self.best if firth is self.firth else firth.best()
        return firth.chi2(best, np.eye(len(kept))[np.isin(kept, tested)])

    def coefficients(self, names: list[str], positive: object) -> tuple[pd.DataFrame, Matrix]:
        """Wald's intervals and p-values mislead just where this method is needed."""
        table, _wald = super().coefficients(names, positive)
        recipes = np.column_stack([self.design.in_user_units(e) for e in np.eye(len(self.theta))])
        ends = np.array(
            [[self.firth.interval_end(self.best, r, s) for s in (-1, 1)] for r in recipes]
        )
        table["p_value"] = [p_value(self.firth.chi2(self.best, r[None]), 1) for r in recipes]
        table[["odds_ratio_low", "odds_ratio_high"]] = np.exp(ends)
        return table, ends


METHODS = {"likelihood": ByLikelihood, "firth": ByFirth}

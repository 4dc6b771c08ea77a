"""How well a fit matches its own rows. Only totals are kept, never a figure for each row."""

import numpy as np
import pandas as pd

from logitlab.analysis.chi_square import p_value
from logitlab.analysis.fitting import Fitted
from logitlab.analysis.formula import Term, title
from logitlab.scratch import Matrix, Vector, confusion_matrix, log_loss, sigmoid

GROUPS = 10
ROC_STEPS = 50
TIE_DECIMALS = 10  # rows that are alike must tie, however their sums were rounded


class Ranking:
    """The rows gathered by score, from lowest to highest."""

    def __init__(self, y: Vector, z: Vector) -> None:
        self.z, places = np.unique(z.round(TIE_DECIMALS), return_inverse=True)
        self.rows, self.positives = np.bincount(places), np.bincount(places, y)
        self.negatives = self.rows - self.positives

    def auc(self) -> float:
        beaten = self.negatives.cumsum() - self.negatives / 2
        return self.positives @ beaten / (self.positives.sum() * self.negatives.sum())

    def roc(self) -> Matrix:
        """A few corners of the curve, evenly spread along it."""
        counts = np.column_stack([self.negatives, self.positives])[::-1].cumsum(axis=0)
        curve = np.vstack([[0, 0], counts / counts[-1]])
        return curve[np.unique(curve.sum(axis=1).searchsorted(np.linspace(0, 2, ROC_STEPS + 1)))]

    def groups(self) -> pd.DataFrame:
        """Tenths of the rows by probability. Tied rows stay together."""
        group = np.arange(len(self.z))
        if len(self.z) > GROUPS:
            cuts = np.quantile(self.z.repeat(self.rows), np.arange(1, GROUPS) / GROUPS)
            group = np.unique(cuts.searchsorted(self.z), return_inverse=True)[1]
        totals = {
            "rows": self.rows,
            "observed": self.positives,
            "expected": self.rows * sigmoid(self.z),
        }
        return pd.DataFrame({name: np.bincount(group, each) for name, each in totals.items()})


def hosmer_lemeshow(groups: pd.DataFrame) -> dict[str, float]:
    """NaN if the model gives too few different probabilities to be tested."""
    chi2 = df = p = np.nan
    if len(groups) > 2:
        rows, observed, expected = (groups[c].to_numpy() for c in ("rows", "observed", "expected"))
        variance = expected * (1 - expected / rows)
        chi2 = ((observed - expected) ** 2 / variance)[variance > 0].sum()
        df = len(groups) - 2
        p = p_value(chi2, df)
    return {"hosmer_lemeshow": chi2, "hosmer_lemeshow_df": df, "hosmer_lemeshow_p_value": p}


def classification(y: Vector, z: Vector) -> Matrix:
    return confusion_matrix(y, z.round(TIE_DECIMALS) >= 0)


def fit_statistics(fitted: Fitted, z: Vector) -> dict[str, float]:
    n, k = fitted.A.shape
    deviance, null_deviance = 2 * n * log_loss(fitted.y, z), 2 * fitted.null_loss()
    cox_snell = -np.expm1((deviance - null_deviance) / n)
    chi2, df, p = fitted.test(fitted.everything[1:])
    return {
        "log_likelihood": -deviance / 2,
        "deviance": deviance,
        "null_deviance": null_deviance,
        "chi2": chi2,
        "df": df,
        "p_value": p,
        "aic": deviance + 2 * k,
        "bic": deviance + np.log(n) * k,
        "mcfadden": 1 - deviance / null_deviance,
        "cox_snell": cox_snell,
        "nagelkerke": cox_snell / -np.expm1(-null_deviance / n),
    }


def rates(counts: Matrix) -> dict[str, float]:
    specificity, sensitivity = counts.diagonal() / counts.sum(axis=1)
    accuracy = counts.trace() / counts.sum()
    return {"accuracy": accuracy, "sensitivity": sensitivity, "specificity": specificity}


def variance_inflation(covariance: Matrix, places: dict[Term, list[int]]) -> pd.Series:
    """Fox and Monette's generalized VIF, which is the usual one for a term with one column."""
    spread = np.sqrt(covariance.diagonal()[1:])
    correlation = covariance[1:, 1:] / np.outer(spread, spread)
    inverse = np.linalg.inv(correlation)
    blocks = (np.ix_(np.subtract(own, 1), np.subtract(own, 1)) for own in places.values())
    factors = [np.linalg.det(correlation[block] @ inverse[block]) for block in blocks]
    return pd.Series(factors, [title(term) for term in places], name="vif")

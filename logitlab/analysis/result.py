"""`analyse`: every complete row, in its own units, to a result that can be reported."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from logitlab.analysis import cautions, measures, obstacles
from logitlab.analysis.choosing import choose
from logitlab.analysis.faults import Fault
from logitlab.analysis.fitting import METHODS, Fitted
from logitlab.analysis.formula import Formula
from logitlab.analysis.model import Model
from logitlab.analysis.settings import one_of
from logitlab.estimator.problem import Problem
from logitlab.estimator.separation import NoMinimum
from logitlab.language import Message, translator
from logitlab.scratch import Matrix, Vector

_ = translator(__name__)

PLAIN_SPREADS = (0.7, 50)  # between the quartiles, for which "a rise of 1" is easy to picture


@dataclass(frozen=True, repr=False, eq=False)
class Result:
    """Shown in a cell, it is the whole report. It holds no row of the table."""

    model: Model
    method: str
    coefficients: pd.DataFrame
    intervals: Matrix  # for the coefficients, since an odds ratio may overflow or round to 1
    terms: pd.DataFrame
    statistics: pd.Series
    inflation: pd.Series
    classification: Matrix  # [[TN, FP], [FN, TP]]
    calibration: pd.DataFrame
    roc: Matrix
    gaps: dict[str, int]  # how many each column had
    rises: dict[str, float]  # of each number, for its sentence
    warnings: list[Message]

    def probability(self, table: pd.DataFrame) -> pd.Series:
        """The probability of the positive value for each row of a raw table; NaN if it has a gap."""
        return self.model.probability(table)

    def save(self, path: str | Path) -> None:
        """Write the report as .docx or .html, in the language in use."""
        from logitlab.analysis import report  # it loads matplotlib, which a fit does not need

        report.save(self, Path(path).expanduser())

    def _repr_html_(self) -> str:
        from logitlab.analysis import report

        return report.for_notebook(self)

    def __repr__(self) -> str:
        from logitlab.analysis import report

        return report.as_text(self)


def analyse(
    table: pd.DataFrame,
    target: Any,
    positive: Any,
    numbers: Iterable[Any] = (),
    categories: Iterable[Any] = (),
    *,
    reference: Mapping[Any, Any] | None = None,
    order: Mapping[Any, Sequence[Any]] | None = None,
    interactions: Iterable[Sequence[Any]] = (),
    gaps: Mapping[Any, Sequence[Any]] | Sequence[Any] | None = None,
    method: str = "likelihood",
) -> Result:
    """Explain the odds that `target` is `positive`. docs/analyse.md describes each setting."""
    method = one_of(method, list(METHODS), "method")
    whole = choose(table, target, positive, numbers, categories, gaps, order)
    chosen, gap_counts = whole.without_gaps_in(whole.numbers + whole.categories)
    chosen.require_variety()
    if doubts := chosen.doubts_about_kinds():
        raise Fault(
            _("{doubt} To keep the kinds as they are, list them all in order=.", doubt=doubts[0])
        )
    formula = Formula.of(chosen, reference, interactions)
    names, places = formula.names(), formula.places()

    cure = _('Or use Firth\'s method: method="firth".')
    obstacles.refuse_thin_kinds(chosen, formula, None if method == "firth" else cure)
    with np.errstate(all="ignore"):  # anything not finite ends in NoMinimum
        problem = Problem.of(formula.matrix(chosen.rows), chosen.labels)
        obstacles.refuse_redundancy(problem, names)
        try:
            fitted: Fitted = METHODS[method](problem)
            z = fitted.A @ fitted.theta
            coefficients, intervals = fitted.coefficients(names, chosen.outcome.positive)
            terms, fit = fitted.term_tests(places), measures.fit_statistics(fitted, z)
        except NoMinimum as failure:
            if method == "firth":
                raise Fault(_("Firth's method did not settle. Look for a wild value.")) from None
            raise Fault(obstacles.separation(problem, failure.direction, names, cure)) from None

        ranking, counts = measures.Ranking(fitted.y, z), measures.classification(fitted.y, z)
        groups = ranking.groups()
        statistics = pd.Series(
            {"n": len(z), "dropped": len(table) - len(z), "events": fitted.y.sum()}
            | fit
            | measures.hosmer_lemeshow(groups)
            | measures.rates(counts)
            | {"auc": ranking.auc()},
            name=str(chosen.outcome),
        )
        inflation = measures.variance_inflation(fitted.covariance, places)
        warnings = [
            *chosen.doubts_about_numbers(),
            *cautions.few_events(chosen, fitted),
            *cautions.rare_kinds(chosen),
            *cautions.influential_rows(table, chosen, names, fitted, z),
            *cautions.curved_numbers(chosen, fitted, z),
            *cautions.overlapping_terms(formula, inflation),
            *cautions.poor_fit(statistics),
        ]
    terms.columns.name = coefficients.columns.name
    coefficients.attrs["positive_class"] = positive
    return Result(
        model=Model(chosen.outcome, formula, coefficients["coef"].to_numpy(copy=True)),
        method=method,
        coefficients=coefficients,
        intervals=intervals,
        terms=terms,
        statistics=statistics,
        inflation=inflation,
        classification=counts,
        calibration=groups,
        roc=ranking.roc(),
        gaps=gap_counts,
        rises={c.name: plain_rise(chosen.rows[c.name].to_numpy()) for c in chosen.numbers},
        warnings=warnings,
    )


def plain_rise(amounts: Vector) -> float:
    """1, or a power of ten near the spread: one more rupee of income changes nothing visible."""
    lowest, lower, upper, highest = np.quantile(amounts, [0, 0.25, 0.75, 1])
    spread = upper - lower or highest - lowest
    return (
        1.0 if PLAIN_SPREADS[0] <= spread <= PLAIN_SPREADS[1] else 10 ** np.floor(np.log10(spread))
    )

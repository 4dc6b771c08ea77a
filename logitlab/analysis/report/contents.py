"""What the report says: the findings first, and the checks after."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from logitlab.analysis.choosing import counts_by_name
from logitlab.analysis.formula import Part, title
from logitlab.analysis.report import numerals, pictures, sentences
from logitlab.analysis.report.blocks import Block, Paragraph, Picture, Table, Text
from logitlab.analysis.report.numerals import chi2_test, decimal, p_cell
from logitlab.analysis.report.sentences import quoted
from logitlab.language import Message, translator

if TYPE_CHECKING:
    from logitlab.analysis.result import Result

_ = translator(__name__)

SIGNIFICANT = 0.05


def blocks_of(result: "Result") -> list[Block]:
    return [*opening(result), *findings(result), *checks(result)]


def opening(result: "Result") -> Iterator[Block]:
    outcome, figures = result.model.outcome, result.statistics
    yield Paragraph(_("Logistic regression for {outcome}", outcome=quoted(outcome)), "title")
    used = _(
        "Rows used: {n:,.0f}, of which {ones:,.0f} have {outcome} and {zeros:,.0f} have {negative}.",
        n=figures["n"],
        ones=figures["events"],
        zeros=figures["n"] - figures["events"],
        outcome=quoted(outcome),
        negative=quoted(Part(outcome.target, outcome.negative)),
    )
    if not figures["dropped"]:
        yield Paragraph(_("{used} No row was dropped.", used=used))
        return
    yield Paragraph(
        _(
            "{used} Rows dropped for a missing value: {dropped:,.0f} ({gaps}).",
            used=used,
            dropped=figures["dropped"],
            gaps=counts_by_name(result.gaps),
        )
    )


def findings(result: "Result") -> Iterator[Block]:
    figures, outcome = result.statistics, quoted(result.model.outcome)
    yield Paragraph(_("Findings"), "heading")
    test = chi2_test(figures["chi2"], figures["df"], figures["p_value"])
    yield Paragraph(
        _("The model fits better than one with no columns: likelihood-ratio {test}.", test=test)
        if figures["p_value"] < SIGNIFICANT
        else _(
            "The model does not clearly fit better than one with no columns: likelihood-ratio {test}.",
            test=test,
        )
    )
    effects = list(sentences.effects(result))
    for effect in effects:
        yield Paragraph(sentences.sentence(result, effect), "point")
    yield Paragraph(
        _(
            "Brackets hold 95% confidence intervals. Each odds ratio holds the other columns fixed. "
            "It shows a link, and does not prove a cause."
        ),
        "note",
    )
    if result.warnings:
        count = len(result.warnings)
        yield Paragraph(_("Warnings to read under Checks: {count}.", count=count), "warning")
    yield Picture(
        _("Odds ratios with 95% intervals. A hollow dot's interval includes 1."),
        partial(pictures.forest, effects, outcome),
    )
    yield Table(
        _("Coefficients for the log-odds of {outcome}", outcome=outcome),
        ["", "B", "SE", "z", "p", _("Odds ratio"), _("95% interval")],
        list(coefficient_rows(result)),
        method_note(result),
    )
    for column in result.model.formula.columns:
        if column.order and column.name in result.rises:
            scores = ", ".join(f"{word} = {i}" for i, word in enumerate(column.order, start=1))
            yield Paragraph(
                _("{name} is scored: {scores}.", name=column.name, scores=scores), "note"
            )
    yield Table(
        _(
            "Likelihood-ratio tests (type II) for {outcome}, and variance inflation",
            outcome=outcome,
        ),
        ["", "χ²", "df", "p", "VIF"],
        [
            [name, decimal(chi2, 2), str(df), p_cell(p), decimal(factor, 2)]
            for (name, chi2, df, p), factor in zip(
                result.terms.itertuples(), result.inflation, strict=True
            )
        ],
    )


def method_note(result: "Result") -> Message:
    if result.method == "firth":
        return _(
            "Fitted by Firth's method. Intervals and p-values come from the profile of the penalized "
            "likelihood. B is the coefficient, for a rise of 1 in a number; SE is its standard error."
        )
    return _(
        "Fitted by maximum likelihood, with Wald intervals and p-values. "
        "B is the coefficient, for a rise of 1 in a number; SE is its standard error."
    )


def coefficient_rows(result: "Result") -> Iterator[list[Text]]:
    """Each category shows its reference kind too, in its place among the others."""
    formula = result.model.formula

    def cells(place: int) -> list[Text]:
        row = result.coefficients.iloc[place]
        ratio, low, high = numerals.ratios(
            *row[["odds_ratio", "odds_ratio_low", "odds_ratio_high"]]
        )
        sizes = (numerals.coefficient(row[name], row["std_err"]) for name in ("coef", "std_err"))
        return [*sizes, decimal(row["z"], 2), p_cell(row["p_value"]), ratio, f"{low} – {high}"]

    yield [_("Intercept"), *cells(0)]
    products = formula.products()
    for term, places in formula.places().items():
        rows: list[list[Text]] = [[title(products[j - 1]), *cells(j)] for j in places]
        if len(term) == 1 and (reference := formula.references.get(term[0])):
            rows.insert(
                formula.kinds[term[0]].index(reference),
                [str(Part(term[0], reference)), "", "", "", "", "1", _("reference")],
            )
        yield from rows


def checks(result: "Result") -> Iterator[Block]:
    figures, outcome = result.statistics, result.model.outcome
    yield Paragraph(_("Checks"), "heading")
    for warning in result.warnings:
        yield Paragraph(warning, "warning")
    if not result.warnings:
        yield Paragraph(
            _(
                "No sign was found of too few events, an influential row, curved log-odds or "
                "overlapping columns."
            )
        )
    yield Paragraph(
        _(
            "Everything below was measured on the training rows, the same ones that the model was "
            "fitted to. Expect it to do less well on new rows."
        )
    )
    yield Table(_("Fit, on the training rows"), [], list(fit_rows(result)))
    (tn, fp), (fn, tp) = (map("{:,}".format, row) for row in result.classification)
    yield Table(
        _(
            "Classifying the training rows as {outcome} at a probability of 0.5 or more",
            outcome=quoted(outcome),
        ),
        [
            _("Observed"),
            _("Predicted {label}", label=outcome.positive),
            _("Predicted {label}", label=outcome.negative),
            _("Correct"),
        ],
        [
            [outcome.positive, tp, fn, _("sensitivity {share:.1%}", share=figures["sensitivity"])],
            [outcome.negative, fp, tn, _("specificity {share:.1%}", share=figures["specificity"])],
            [_("All rows"), "", "", _("accuracy {share:.1%}", share=figures["accuracy"])],
        ],
    )
    yield Picture(
        _(
            "ROC curve (left) and calibration (right) for {outcome}, on the training rows. "
            "Dots near the dashed line mean that the probabilities match what happened.",
            outcome=quoted(outcome),
        ),
        partial(pictures.roc_and_calibration, result),
    )


def fit_rows(result: "Result") -> Iterator[list[Text]]:
    figures = result.statistics
    yield [_("Deviance (−2 log-likelihood)"), decimal(figures["deviance"], 2)]
    yield [_("Deviance with no columns"), decimal(figures["null_deviance"], 2)]
    yield ["AIC", decimal(figures["aic"], 2)]
    yield ["BIC", decimal(figures["bic"], 2)]
    yield ["McFadden R²", decimal(figures["mcfadden"])]
    yield ["Cox–Snell R²", decimal(figures["cox_snell"])]
    yield ["Nagelkerke R²", decimal(figures["nagelkerke"])]
    test = figures[["hosmer_lemeshow", "hosmer_lemeshow_df", "hosmer_lemeshow_p_value"]]
    untested = _("too few different probabilities to test")
    yield ["Hosmer–Lemeshow", untested if np.isnan(test.iloc[0]) else chi2_test(*test)]
    yield ["AUC", decimal(figures["auc"])]

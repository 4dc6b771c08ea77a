"""Lesson 14's results against statsmodels and SciPy, and what its prose says of the sliders."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from scipy import stats

from logitlab.authoring.notebooks.rehearsal import rehearse
from logitlab.authoring.notebooks.source import read_lesson
from logitlab.exercises.explaining import deviance_drop, odds_ratio, p_value
from logitlab.explorers import explaining as draw
from logitlab.language import Edition


@pytest.fixture(scope="module")
def lesson():
    """The names that the lesson's cells leave behind."""
    explorers = rehearse(read_lesson("14_explaining"), Edition("en")).explorers
    return next(iter(explorers.values())).player.call.namespace


def reference_fit(lesson, terms):
    columns = {name: lesson[name] for name in ("y", "decades", "female", "first", "second")}
    return smf.logit(f"y ~ {terms}", pd.DataFrame(columns)).fit(disp=False)


def test_the_odds_ratio_and_both_its_intervals(lesson):
    model = reference_fit(lesson, "female")
    wald = np.exp(model.conf_int().loc["female"].to_numpy())
    assert odds_ratio(lesson["female"], lesson["y"]) == pytest.approx(
        np.exp(model.params["female"])
    )
    assert np.exp(lesson["ends"]) == pytest.approx(wald, rel=1e-4)
    assert np.percentile(lesson["ratios"], [2.5, 97.5]) == pytest.approx(wald, rel=0.04)


def test_the_shuffles_give_the_exact_p_value(lesson):
    x, y = lesson["second"][lesson["men"]], lesson["y"][lesson["men"]]
    lived = np.arange(1, y.sum())
    weights = np.log(lived / (x.sum() - lived) * ((1 - x).sum() / (y.sum() - lived) - 1))
    chances = stats.hypergeom.pmf(lived, len(y), y.sum(), x.sum())
    exact = chances[np.abs(weights) >= abs(lesson["observed"]) - 1e-9].sum()
    assert p_value(lesson["observed"], lesson["shuffled"]) == pytest.approx(exact, abs=0.03)


def test_the_drops_in_deviance(lesson):
    small = reference_fit(lesson, "decades + female")
    big = reference_fit(lesson, "decades + female + first + second")
    both = reference_fit(lesson, "decades + female * (first + second)")
    y, z_small, z_big, z_both = (lesson[name] for name in ("y", "z_small", "z_big", "z_both"))
    assert deviance_drop(y, z_small, z_big) == pytest.approx(2 * (big.llf - small.llf))
    assert deviance_drop(y, z_big, z_both) == pytest.approx(2 * (both.llf - big.llf))
    assert stats.kstest(lesson["drops"], stats.chi2(2).cdf).pvalue > 0.05


def test_the_paragraph_quotes_each_class_s_odds_ratio(lesson):
    model = reference_fit(lesson, "decades + female * (first + second)")
    text = " ".join(cell.text for cell in read_lesson("14_explaining").cells)
    for product in ("female:first", "female:second", None):
        contrast = model.t_test([float(name in ("female", product)) for name in model.params.index])
        low, high = np.exp(contrast.conf_int()[0])
        assert f"{np.exp(contrast.effect[0]):.1f} times" in text
        assert f"{low:.1f} to {high:.1f})" in text
    assert lesson["plain"].warnings and not lesson["result"].warnings + lesson["mine"].warnings


def test_two_slopes_refits_the_other_weights_and_peaks_where_the_prose_says(lesson):
    y, decades, female = lesson["y"], lesson["decades"], lesson["female"]
    A, heights = sm.add_constant(np.column_stack([decades, female])), {}
    for w3 in draw.INTERACTIONS:
        fixed = w3 * decades * female
        model = sm.GLM(y, A, sm.families.Binomial(), offset=fixed).fit()
        assert draw.best_weights(A, y, fixed) == pytest.approx(model.params, abs=1e-6)
        heights[w3] = model.llf
    assert max(heights, key=heights.get) == 0.45


def test_the_studies_show_what_the_prose_says():
    def leaving_out(value, size, truth):
        _ratio, low, high = draw.simulated_studies(odds_ratio, size, truth)
        return ((low > value) | (high < value)).sum()

    assert leaving_out(1, 50, 2) < 15 and leaving_out(1, 800, 2) == draw.STUDIES
    for truth in draw.TRUE_RATIOS:
        misses = [leaving_out(truth, size, truth) for size in draw.SIZES]
        assert max(misses) <= 4 and 1 <= np.mean(misses) <= 3

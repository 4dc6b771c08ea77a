"""The figures in the guide's model report are those that its method gives."""

import numpy as np

from logitlab import analyse, load_dataset, paths
from logitlab.scratch import auc


def test_the_worked_report_is_true():
    people = load_dataset("titanic")
    test = people.iloc[::4]
    result = analyse(
        people.drop(test.index),
        "survived",
        "yes",
        numbers=["age"],
        categories=["sex", "class"],
        reference={"sex": "male", "class": "3rd"},
    )
    test = test.dropna()
    p = result.probability(test).to_numpy()
    y, is_woman = (test.survived == "yes").to_numpy(), (test.sex == "female").to_numpy()
    hits = (p >= 0.5) == y
    no_age, survived = people.age.isna(), people.survived == "yes"
    ratios = result.coefficients[["odds_ratio", "odds_ratio_low", "odds_ratio_high"]]
    claims = [
        f"{len(people):,} passengers",
        f"the {no_age.sum()} with no age",
        f"{(people['class'][no_age] == '3rd').sum()} of them were in third class",
        f"{survived[no_age].mean():.0%} survived, against {survived[~no_age].mean():.0%}",
        f"{result.statistics['n']:.0f} training rows and {len(y)} test rows",
        f"{hits.sum()} of the {len(y)} test passengers",
        f"{hits.mean():.2f}, give or take {1.96 * hits.std() / np.sqrt(len(y)):.2f}",
        f"nobody survived scores {1 - y.mean():.2f}",
        f"gets {(is_woman == y).sum()} right",
        f"AUC of {auc(y, p):.2f} against {auc(y, is_woman):.2f}",
        "{:.1f} times a man's odds of surviving (95% interval {:.1f} to {:.1f})".format(
            *ratios.loc["sex = female"]
        ),
        "{:.1f} times the odds of third class ({:.1f} to {:.1f})".format(
            *ratios.loc["class = 1st"]
        ),
        "by {:.2f} ({:.2f} to {:.2f})".format(*ratios.loc["age"] ** 10),
    ]
    guide = (paths.SOURCES / "13_dengue.md").read_text(encoding="utf-8")
    assert [claim for claim in claims if claim not in guide] == []
    assert any("stray from what happened" in str(warning) for warning in result.warnings)

"""Lesson 13's second part: from a student's own file to predictions for a new one."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from logitlab.analysis import obstacles
from logitlab.analysis.choosing import Chosen, choose, counts_by_name, require_varying
from logitlab.analysis.faults import Fault, as_faults
from logitlab.analysis.formula import Formula
from logitlab.analysis.model import Model
from logitlab.checking.notices import notice, publish
from logitlab.datasets import load_dataset
from logitlab.estimator import LogisticRegression
from logitlab.language import Message, translator
from logitlab.scratch import Vector, train_test_split
from logitlab.tables import read_table

_ = translator(__name__)

STAND_IN = "penguins"
NEW_PENGUINS = {  # made up
    "species": ["Adelie", "Gentoo", "Chinstrap"],
    "bill_depth_mm": [19.5, 14.2, 18.3],
    "body_mass_g": [4200, 4700, np.nan],
}
TEST_SHARE = 4  # one row in so many


def tell(*messages: Message) -> None:
    content = "".join(notice("plain", message.html()) for message in messages)
    publish(content, "\n".join(map(str, messages)))


def usable_rows(table: pd.DataFrame, *settings: Any) -> tuple[Chosen, list[Message]]:
    """The rows with a target and all their kinds, and what to tell the student about them."""
    whole = choose(table, *settings)
    chosen, gaps = whole.without_gaps_in(whole.categories)
    chosen.require_variety()
    labels = chosen.labels
    kept = _(
        "Rows kept: {kept}. Rows dropped for a gap in the target or a category: {dropped}{gaps}.",
        kept=len(labels),
        dropped=len(table) - len(labels),
        gaps=f" ({counts_by_name(gaps)})" if gaps else "",
    )
    classes = _(
        'Class 1 is "{positive}" ({ones} rows). Class 0 is "{negative}" ({zeros} rows).',
        positive=chosen.outcome.positive,
        ones=labels.sum(),
        negative=chosen.outcome.negative,
        zeros=len(labels) - labels.sum(),
    )
    return chosen, [*chosen.doubts_about_kinds(), *chosen.doubts_about_numbers(), kept, classes]


def require_fair_split(train: pd.DataFrame, test: pd.DataFrame, target: str) -> Message:
    if min(train[target].nunique(), test[target].nunique()) < 2:
        raise Fault(
            _("Too few rows: the training set and the test set each need rows of both classes.")
        )
    require_varying(train)
    return _("Training rows: {train}. Test rows: {test}.", train=len(train), test=len(test))


def held_out(chosen: Chosen) -> Vector:
    """True for the test rows. A kind that only they would have goes to training instead."""
    positions = np.arange(len(chosen.rows))
    test = train_test_split(positions, positions, len(positions) // TEST_SHARE, seed=0)[1]
    is_test = np.isin(positions, test)
    for column in chosen.categories:
        kinds = chosen.rows[column.name]
        is_test &= kinds.isin(kinds[~is_test]).to_numpy()
    return is_test


class OwnFile:
    """Each step first forgets what it gave before, so a fault never leaves an old result."""

    def __init__(
        self, target: Any, positive: Any, numbers: Any, categories: Any, gaps: Any
    ) -> None:
        self._settings = target, positive, numbers, categories, gaps
        self._parts: tuple[Chosen, Chosen] | None = None
        self._model: Model | None = None
        self._is_stand_in = False

    def read(self, file: str | Path | None, **options: Any) -> None:
        """Read, check and split the file, or the penguins for None. Options go to `read_table`."""
        self._parts = self._model = None
        self._is_stand_in = file is None
        with as_faults():
            table = load_dataset(STAND_IN) if file is None else read_table(file, **options)
        chosen, notes = usable_rows(table, *self._settings)
        is_test = held_out(chosen)
        train, test = chosen.keep(~is_test), replace(chosen, rows=chosen.rows[is_test])
        notes.append(require_fair_split(train.rows, test.rows, chosen.outcome.target))
        notes += [
            _(
                "{name}: gaps filled with the training rows' median, {median:,.6g}: {count}.",
                name=name,
                median=median,
                count=count,
            )
            for name, median in medians(train).items()
            if (count := chosen.rows[name].isna().sum())
        ]
        self._parts = train, test
        tell(*notes)

    @property
    def train(self) -> Chosen:
        return self._split()[0]

    @property
    def test(self) -> Chosen:
        return self._split()[1]

    @property
    def model(self) -> Model:
        """It scores raw tables and holds no rows, so it is the thing to pickle."""
        if self._model is None:
            raise Fault(_("There is no model yet. Mend the fault above, then run the fit again."))
        return self._model

    def features(self) -> pd.DataFrame:
        """The training rows as numbers: gaps filled, and an indicator for all kinds but one."""
        formula = Formula.of(self.train)
        X = formula.matrix(self.train.rows.fillna(medians(self.train)))
        return pd.DataFrame(X, self.train.rows.index, formula.names())

    def fit(self, l2: float = 0) -> None:
        """Amounts are standardized for the penalty's sake, then put back in their own units."""
        self._model = None
        train, formula = self.train, Formula.of(self.train)
        if not l2:
            cure = _("Or set L2 = 1. For a report, use Firth's method, as in lesson 14.")
            obstacles.refuse_thin_kinds(train, formula, cure)
        features = self.features()
        amounts = features.columns.isin([column.name for column in train.numbers])
        centre = np.where(amounts, features.mean(), 0)
        spread = np.where(amounts, features.std(ddof=0), 1)
        with as_faults():
            fitted = LogisticRegression(l2).fit((features - centre) / spread, train.labels)
        w = fitted.coef_[0] / spread
        coef = np.append(fitted.intercept_ - centre @ w, w)
        self._model = Model(train.outcome, formula, coef, medians(train))

    def test_probabilities(self) -> Vector:
        return self.model.probability_of_clean(self.test.rows)

    def predict(self, file: str | Path | None, **options: Any) -> pd.DataFrame:
        """A new file's rows, each with its probability. None gives three penguins."""
        model = self.model
        if file is None and not self._is_stand_in:
            tell(_("To score new rows, write their file's name as NEW_FILE."))
            return pd.DataFrame()
        with as_faults():
            table = pd.DataFrame(NEW_PENGUINS) if file is None else read_table(file, **options)
        p = model.probability(table)
        if unscored := p.isna().sum():
            tell(_("Rows with no probability, for a gap in a category: {count}.", count=unscored))
        return table.assign(**{str(p.name): p})

    def _split(self) -> tuple[Chosen, Chosen]:
        if self._parts is None:
            raise Fault(_("No file has been read yet. Mend the fault under the settings first."))
        return self._parts


def medians(train: Chosen) -> dict[str, float]:
    return {column.name: float(train.rows[column.name].median()) for column in train.numbers}

"""LogisticRegression: the class of lesson 07, finished."""

from numbers import Real
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from logitlab.estimator import inputs
from logitlab.estimator.causes import cause
from logitlab.estimator.design import ROWS_IN_CACHE, pieces
from logitlab.estimator.naming import column_names, is_frame, is_pandas
from logitlab.estimator.newton import minimise
from logitlab.estimator.problem import Problem
from logitlab.estimator.separation import NoMinimum
from logitlab.language import listing, translator
from logitlab.scratch import Matrix, Vector, accuracy, sigmoid

if TYPE_CHECKING:
    import pandas as pd

_ = translator(__name__)


class LogisticRegression:
    """Minimises the summed log-loss + l2 / 2 * sum(w**2). The bias is not penalized.

    `fit` reaches that minimum, or raises a ValueError that says why it cannot.
    """

    # Set by `fit`.
    coef_: Matrix
    intercept_: Vector
    classes_: Vector
    n_features_in_: int
    n_iter_: int
    _std_err: Vector | None
    _names: list[Any]
    _by_name: bool

    def __init__(self, l2: float = 0.0) -> None:
        self.l2 = l2

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        """A row with a sample weight of 3 counts as three rows."""
        if not (isinstance(self.l2, Real) and 0 <= self.l2 < np.inf):
            raise ValueError(_("l2 must be a number, 0 or more. It is {l2!r}.", l2=self.l2))
        matrix = inputs.as_matrix(X)
        m, n = matrix.shape
        names = column_names(X, n)
        labels = inputs.per_row(y, "y", X, m)
        weight = None
        if sample_weight is not None:
            weight = inputs.as_weights(sample_weight, y if is_pandas(y) else X, m)
            if not (kept := weight > 0).all():
                inputs.require_finite(matrix, X)
                matrix, labels, weight = matrix[kept], labels[kept], weight[kept]
        classes = inputs.two_classes(labels)

        with np.errstate(all="ignore"):  # anything not finite ends in one of our errors
            problem = Problem.of(matrix, labels == classes[1], weight, self.l2)
            try:
                fit = minimise(problem)
            except NoMinimum as failure:
                inputs.require_finite(matrix, X)  # a gap always ends here, so only now look for one
                raise ValueError(cause(problem, failure.direction, names)) from None
            theta = problem.design.in_user_units(fit.theta)
            self._std_err = None if self.l2 else problem.design.standard_errors(fit.inverse_hessian)
        self.intercept_, self.coef_ = theta[:1], theta[None, 1:]
        self.classes_, self.n_features_in_, self.n_iter_ = classes, n, fit.steps
        self._names, self._by_name = names, is_frame(X)
        return self

    def decision_function(self, X: Any) -> Vector:
        """The score z of each row: the log-odds of `classes_[1]`."""
        self._require_fit()
        if self._by_name and is_frame(X) and X.columns.tolist() != self._names:
            if absent := [name for name in self._names if name not in X.columns]:
                raise ValueError(_("X lacks these columns: {names}.", names=listing(absent)))
            X = X[self._names]
        matrix = inputs.as_matrix(X)
        if matrix.shape[1] != self.n_features_in_:
            raise ValueError(
                _(
                    "X has {given} features, but LogisticRegression is expecting {n} features as input.",
                    given=matrix.shape[1],
                    n=self.n_features_in_,
                )
            )
        with np.errstate(all="ignore"):
            z = matrix @ self.coef_[0]
        # A gap shows in z, unless its weight is 0.
        if not (np.isfinite(z).all() and self.coef_.all()):
            inputs.require_finite(matrix, X)
        z += self.intercept_[0]
        return z

    def predict_proba(self, X: Any) -> Matrix:
        """A column of probabilities for each of `classes_`."""
        z = self.decision_function(X)
        p = np.empty((len(z), 2))
        for rows in pieces(len(z), ROWS_IN_CACHE):
            p[rows, 1] = sigmoid(z[rows])
            p[rows, 0] = 1 - p[rows, 1]
        return p

    def probability_of(self, label: Any, X: Any) -> Vector:
        """The probability of this label for each row, however the labels happen to sort."""
        return sigmoid(self._sign_of(label) * self.decision_function(X))

    def predict(self, X: Any) -> Vector:
        """The likelier label for each row."""
        is_positive = self.decision_function(X) > 0
        return self.classes_[is_positive.astype(int)]

    def score(self, X: Any, y: Any, sample_weight: Any = None) -> float:
        """The accuracy."""
        predicted = self.predict(X)
        labels = inputs.per_row(y, "y", X, len(predicted))
        if foreign := labels[~np.isin(labels, self.classes_)][:1].tolist():
            self._sign_of(foreign[0])  # raises, naming the labels that were fitted
        if sample_weight is None:
            return float(accuracy(labels, predicted))
        weight = inputs.as_weights(sample_weight, X if is_pandas(X) else y, len(labels))
        return float(np.average(labels == predicted, weights=weight))

    def summary(self, positive_class: Any = None) -> "pd.DataFrame":
        """The coefficients for the log-odds of `positive_class`, by default `classes_[1]`.

        A penalty makes standard errors, p-values and intervals invalid, so it drops them.
        """
        from logitlab.estimator.summary import coefficient_table  # brings pandas

        self._require_fit()
        label = self.classes_.tolist()[1] if positive_class is None else positive_class
        coef = self._sign_of(label) * np.append(self.intercept_, self.coef_)
        return coefficient_table(coef, self._std_err, self._names, label)

    def _sign_of(self, label: Any) -> int:
        self._require_fit()
        known = self.classes_.tolist()
        if label not in known:
            raise ValueError(
                _(
                    "{label!r} is not one of the classes {known}.",
                    label=label,
                    known=listing(known),
                )
            )
        return 1 if label == known[1] else -1

    def _require_fit(self) -> None:
        if not hasattr(self, "coef_"):
            raise ValueError(_("This model is not fitted yet. Call fit(X, y) first."))

    # What scikit-learn's pipelines and searches ask of a model.

    @property
    def feature_names_in_(self) -> Vector:
        if not self._by_name:
            raise AttributeError("feature_names_in_")
        return np.array(self._names, dtype=object)

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        return {"l2": self.l2}

    def set_params(self, **params: Any) -> Self:
        if unknown := sorted(params.keys() - {"l2"}):
            raise ValueError(_("The only setting is l2, not {names}.", names=listing(unknown)))
        vars(self).update(params)
        return self

    def __sklearn_tags__(self) -> Any:
        from sklearn.utils import ClassifierTags, Tags, TargetTags  # only scikit-learn calls this

        return Tags(
            "classifier",
            TargetTags(required=True),
            classifier_tags=ClassifierTags(multi_class=False),
        )

    def get_metadata_routing(self) -> Any:
        from sklearn.utils.metadata_routing import MetadataRequest  # only scikit-learn calls this

        request = MetadataRequest(owner=type(self).__name__)
        for method in (request.fit, request.score):
            method.add_request(param="sample_weight", alias=True)
        return request

    def __repr__(self) -> str:
        return f"LogisticRegression(l2={self.l2!r})"

"""Why the data has no single best fit, in words that name the columns."""

from collections.abc import Sequence

from logitlab.estimator.culprits import first_redundant, separating_columns
from logitlab.estimator.problem import Problem
from logitlab.language import Message, translator
from logitlab.scratch import Vector

_ = translator(__name__)


def redundancy(problem: Problem, names: Sequence[object]) -> Message | None:
    X = problem.design.X
    if len(X) <= len(names):
        return _(
            "{m} rows are too few to settle {n} weights and a bias. "
            "Use fewer columns, or pass a penalty such as l2=1.0.",
            m=len(X),
            n=len(names),
        )
    if not (found := first_redundant(problem, names)):
        return None
    j, others = found
    if j == 0 or (X[:, j] == X[0, j]).all():
        return _(
            "Column {name!r} is redundant: it is constant, and the model already has a bias. "
            "Drop it, or pass a penalty such as l2=1.0.",
            name=names[j],
        )
    return _(
        "Column {name!r} is redundant: it can be computed from {others}, so no single best fit "
        "exists. Drop it, or pass a penalty such as l2=1.0.",
        name=names[j],
        others=others,
    )


def cause(problem: Problem, direction: Vector | None, names: Sequence[object]) -> Message:
    if not problem.penalty.any():
        if message := redundancy(problem, names):
            return message
        if columns := separating_columns(problem, direction, names):
            return _(
                "The classes are separated by {columns}: larger weights always fit better, so no "
                "best fit exists. Check that no column gives the answer away, "
                "then pass a penalty such as l2=1.0.",
                columns=columns,
            )
    return _(
        "The fit did not settle: the columns are nearly redundant, hold extreme values, or nearly "
        "separate the classes. Look for wild values, standardize, or pass a larger l2."
    )

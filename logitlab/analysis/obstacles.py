"""Why a model has no single best fit, in the words of the student's own columns and kinds."""

from itertools import product

import numpy as np

from logitlab.analysis.choosing import Chosen
from logitlab.analysis.faults import Fault
from logitlab.analysis.formula import Formula, Part, title
from logitlab.estimator.culprits import first_redundant, separating_columns
from logitlab.estimator.problem import Problem
from logitlab.language import Message, translator
from logitlab.scratch import Vector

_ = translator(__name__)


def refuse_thin_kinds(chosen: Chosen, formula: Formula, cure: Message | None) -> None:
    """Each kind, and each pair of interacting kinds, needs rows of both outcomes.

    `cure` names the method that can do with one outcome. It is None if that is in use.
    """
    for term in formula.terms:
        if not all(name in formula.kinds for name in term):
            continue
        shape = [len(formula.kinds[name]) for name in term]
        cells = np.ravel_multi_index([chosen.rows[name].cat.codes for name in term], shape)
        rows = np.bincount(cells, minlength=np.prod(shape))
        positives = np.bincount(cells, chosen.labels, minlength=len(rows))
        kinds = product(*(formula.kinds[name] for name in term))
        for cell, count, ones in zip(kinds, rows, positives, strict=True):
            kind = title([Part(*part) for part in zip(term, cell, strict=True)])
            if not count:
                raise Fault(
                    _(
                        "No row has {kind!r}, so this interaction cannot be measured. "
                        "Join some kinds, or leave the interaction out.",
                        kind=kind,
                    )
                )
            if cure and ones in (0, count):
                raise Fault(
                    _(
                        "Every row with {kind!r} ({count} in all) has the outcome {label!r}, so the "
                        "classes are separated and no best fit exists. Join that kind to another, "
                        "or drop its rows by listing it among the gaps. {cure}",
                        kind=kind,
                        count=int(count),
                        label=chosen.outcome.positive if ones else chosen.outcome.negative,
                        cure=cure,
                    )
                )


def refuse_redundancy(problem: Problem, names: list[str]) -> None:
    if len(problem.sign) <= len(names):
        raise Fault(
            _(
                "Too few rows: {rows} cannot settle {count} coefficients. Use fewer columns.",
                rows=len(problem.sign),
                count=len(names) + 1,
            )
        )
    if found := first_redundant(problem, names):
        j, others = found
        raise Fault(
            _(
                "{name!r} is redundant: in the rows used, it can be computed from {others}. "
                "Leave one of them out.",
                name=names[j],
                others=others or "'intercept'",
            )
        )


def separation(
    problem: Problem, direction: Vector | None, names: list[str], cure: Message
) -> Message:
    if not (columns := separating_columns(problem, direction, names)):
        return _(
            "The fit did not settle: the columns hold wild values, or nearly separate the classes. "
            "Look for a mistyped number. {cure}",
            cure=cure,
        )
    return _(
        "The classes are separated by {columns}, so no best fit exists. "
        "Leave out any column that gives the answer away. {cure}",
        columns=columns,
        cure=cure,
    )

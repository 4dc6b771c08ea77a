"""The loss to be minimised, with its gradient (lesson 06) and its Hessian (lesson 10).

All three are written in margins. A row's margin is its score, signed so that higher is better.
"""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from logitlab.estimator.design import Design, column_sums, gram
from logitlab.scratch import Matrix, Vector


def chance_of_a_miss(margin: Vector) -> Vector:
    """sigmoid(-margin), in lesson 02's quick, naive form: here an overflow just gives 0."""
    return 1 / (1 + np.exp(margin))


@dataclass
class Problem:
    design: Design
    sign: Vector  # +1 for the positive class and -1 for the other
    weight: Vector
    penalty: Vector  # l2 for each entry of theta

    @classmethod
    def of(cls, X: Matrix, positive: Vector, weight: Vector | None = None, l2: float = 0) -> Self:
        design = Design.of(X)
        weight = np.broadcast_to(1.0, len(X)) if weight is None else weight
        penalty = np.append(0, l2 / design.scale / design.scale)
        return cls(design, positive * 2.0 - 1, weight, penalty)

    def every(self, stride: int) -> Self:
        """A sample of the rows, each standing for `stride` of them."""
        design = replace(self.design, X=np.asfortranarray(self.design.X[::stride]))
        sign, weight = self.sign[::stride].copy(), stride * self.weight[::stride]
        return replace(self, design=design, sign=sign, weight=weight)

    def margins(self, theta: Vector) -> Vector:
        z = self.design.scores(theta)
        z *= self.sign
        return z

    def loss(self, theta: Vector, margin: Vector) -> float:
        """The summed log-loss, with each row counted by its weight, plus the penalty."""
        each = np.log1p(np.exp(-np.abs(margin))) - np.minimum(margin, 0)
        return (self.weight * each).sum() + self.penalty @ theta**2 / 2

    def slopes(self, theta: Vector, margin: Vector, curvature: bool) -> tuple[Vector, Matrix]:
        """The gradient, and the Hessian if `curvature` is wanted, in one pass over the rows."""
        gradient, hessian = self.penalty * theta, np.diag(self.penalty)
        for rows, block in self.design.blocks(only_to_read=not curvature):
            miss = chance_of_a_miss(margin[rows])
            pull = self.weight[rows] * miss
            gradient -= column_sums(block, pull * self.sign[rows])
            if curvature:
                hessian += gram(block, pull * (1 - miss))
        return gradient, hessian

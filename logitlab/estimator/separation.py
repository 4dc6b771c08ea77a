"""Noticing separated classes (lesson 09), where the loss falls for ever and has no minimum."""

from logitlab.scratch import Vector

STRIDING = 0.01  # a step that moves some score this far is not yet closing in on a minimum
HARMLESS = 1e-7  # a row's loss of margin, beside the largest gain, that may be only rounding
PATIENCE = 110  # harmless steps in a row. One wild value, even 10**20, explains fewer


class NoMinimum(Exception):
    """`direction` is a way to move that worsens no row, if one was found."""

    def __init__(self, direction: Vector | None = None) -> None:
        self.direction = direction


class SeparationWatch:
    """On separated data, Newton's steps never shrink, and come to worsen no row."""

    def __init__(self) -> None:
        self.direction: Vector | None = None
        self.harmless_steps = 0

    def see(self, theta: Vector, margin: Vector, step: Vector, worst: float, best: float) -> None:
        """`worst` and `best` are the least and the most that the step adds to a row's margin."""
        if max(best, -worst) <= STRIDING:
            return
        if margin.min() > 0:  # every row is already on its own side
            raise NoMinimum(theta)
        if worst > -HARMLESS * best:
            self.direction, self.harmless_steps = step, self.harmless_steps + 1
        else:
            self.harmless_steps = 0
        if self.harmless_steps > PATIENCE:
            raise NoMinimum(step)

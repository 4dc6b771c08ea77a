"""Faults in a student's file or settings. Our code is no help in mending them, so it is hidden."""

from collections.abc import Iterator
from contextlib import contextmanager


class Fault(ValueError):
    def _render_traceback_(self) -> list[str]:
        """What a notebook shows in place of the traceback."""
        return [str(self)]


@contextmanager
def as_faults() -> Iterator[None]:
    """For calls to the rest of the library, whose ValueErrors are already worded for students."""
    try:
        yield
    except ValueError as error:
        raise Fault(*error.args) from None

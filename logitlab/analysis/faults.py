"""Faults in a student's file or settings. Our code is no help in mending them, so it is hidden."""

from collections.abc import Iterator
from contextlib import contextmanager


class Brief(Exception):
    def _render_traceback_(self) -> list[str]:
        """What a notebook shows in place of the traceback."""
        return [str(self)]


class Fault(Brief, ValueError):
    pass


class WriteFault(Brief, OSError):
    pass


@contextmanager
def as_faults() -> Iterator[None]:
    """For calls to the rest of the library, whose ValueErrors are already worded for students."""
    try:
        yield
    except ValueError as error:
        raise Fault(*error.args) from None

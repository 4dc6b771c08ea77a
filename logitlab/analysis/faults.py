"""Faults in a student's file or settings. Our code is no help in mending them, so it is hidden."""

from collections.abc import Iterator
from contextlib import contextmanager

# Run All leaves the page at its end, far below the cell that stopped.
# JupyterLab also breaks an error's lines in the middle of words, which suits only code.
BRING_INTO_VIEW = """<style class="logitlab-fault">
.jp-OutputArea:has(.logitlab-fault) .jp-RenderedText pre { word-break: normal; line-height: 1.7; }
</style><script>
document.currentScript?.closest(".jp-Cell")?.scrollIntoView({block: "center"})
</script>"""


class Brief(Exception):
    def _render_traceback_(self) -> list[str]:
        """What a notebook shows in place of the traceback."""
        from IPython.display import display

        display({"text/html": BRING_INTO_VIEW}, raw=True)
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

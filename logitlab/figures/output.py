"""The two ways in which a lesson shows a figure: still, or with sliders."""

import functools
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from logitlab.figures.call import Call
from logitlab.figures.scene import Scene
from logitlab.language import Message

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def show(figure: "Figure", description: Message) -> None:
    """Show a still figure, and under it a description for readers who cannot see it."""
    from logitlab.figures import engine

    engine.show(figure, description)


def explorer[**P](build: Callable[P, Scene]) -> Callable[P, None]:
    """Calling the function shows its Scene, which from then on follows the student's functions."""

    @functools.wraps(build)
    def present(*arguments: P.args, **keywords: P.kwargs) -> None:
        from logitlab.figures import engine

        engine.explore(Call.of(build, arguments, keywords, sys._getframe(1).f_globals))

    return present

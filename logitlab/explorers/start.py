"""The start page's set-up check and glossary."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from logitlab.checking.notices import folded, notice, publish
from logitlab.classroom.saved import Role
from logitlab.figures import Panel, Scene, Slider, explorer, steps
from logitlab.figures.style import GREEN, GREY
from logitlab.language import ENGLISH, Message, current_edition, translator
from logitlab.language.glossary import main_terms, other_words
from logitlab.scratch import sigmoid

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_ = translator(__name__)

# Shown in every edition. Its kombuva and rakaransaya break if the text is not shaped.
SINHALA_SAMPLE = "ආයුබෝවන් ශ්‍රී ලංකා"


@explorer
def set_up_check() -> Scene:
    across = np.linspace(0, 10, 101)
    chances = sigmoid(across - 5)

    def background(ax: Axes) -> None:
        ax.plot(across, chances, color=GREEN)
        ax.set_title(SINHALA_SAMPLE, fontsize=15)
        ax.set(xlabel=_("hours of study"), ylabel=_("chance of passing"))
        ax.set(xlim=(-0.2, 10.2), ylim=(-0.05, 1.05))

    def frame(panel: Panel, hours: float) -> Message:
        p = np.interp(hours, across, chances)
        panel.line([hours, hours, -0.2], [-0.05, p, p], color=GREY, lw=1, ls=":")
        panel.dots(hours, p, ms=9)
        return _("Hours of study: {hours:g}. Chance of passing: {p:.2f}.", hours=hours, p=p)

    return Scene(
        background,
        frame,
        _("An S-shaped curve rises from near 0 to near 1. The slider moves a dot along it."),
        {"hours": Slider(_("hours of study"), steps(0, 10, 0.25), start=4)},
        height=2.6,
    )


def glossary() -> None:
    """The course's terms with their meanings, and in a translated edition the other words too."""
    title, terms = main_terms()
    content = folded(title.html(" · "), terms)
    if current_edition() != ENGLISH:
        more, words = other_words()
        content += folded(more.html(" · "), words)
        note = _(
            "† marks a translation proposed by an AI model. The others were seen in a public "
            "dictionary, translated software or a blog, not in an official glossary."
        )
        content += notice("plain", note.html())
    publish(content, title.inline(), Role(glossary=True))

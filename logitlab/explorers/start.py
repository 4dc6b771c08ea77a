"""The start page's set-up check and glossary."""

import csv
import html
from collections.abc import Iterable, Sequence

import numpy as np

from logitlab import paths
from logitlab.checking.notices import folded, notice, publish
from logitlab.classroom.saved import Role
from logitlab.figures import Slider, explore, new_figure, steps
from logitlab.figures.style import BLACK, GREEN, GREY
from logitlab.language import DEFAULT_EDITION, ENGLISH, Message, current_edition, translator
from logitlab.scratch import sigmoid

_ = translator(__name__)

# Shown in every edition. Its kombuva and rakaransaya break if the text is not shaped.
SINHALA_SAMPLE = "ආයුබෝවන් ශ්‍රී ලංකා"

Term = dict[str, str]  # a row of glossary.csv


def set_up_check() -> None:
    figure, (ax,) = new_figure(height=2.6)
    across = np.linspace(0, 10, 101)
    chances = sigmoid(across - 5)
    ax.plot(across, chances, color=GREEN)
    ax.set_title(SINHALA_SAMPLE, fontsize=15)
    ax.set(xlabel=_("hours of study"), ylabel=_("chance of passing"))
    ax.set(xlim=(-0.2, 10.2), ylim=(-0.05, 1.05))
    (guide,) = ax.plot([], [], color=GREY, lw=1, ls=":")
    (dot,) = ax.plot([], [], "o", color=BLACK, ms=9)

    def update(hours: float) -> Message:
        p = np.interp(hours, across, chances)
        guide.set_data([hours, hours, -0.2], [-0.05, p, p])
        dot.set_data([hours], [p])
        return _("Hours of study: {hours:g}. Chance of passing: {p:.2f}.", hours=hours, p=p)

    explore(
        figure,
        [guide, dot],
        update,
        _("An S-shaped curve rises from near 0 to near 1. The slider moves a dot along it."),
        hours=Slider(_("hours of study"), steps(0, 10, 0.25), start=4),
    )


def read_glossary(language: str) -> list[Term]:
    with (paths.I18N / language / "glossary.csv").open(encoding="utf-8", newline="") as file:
        return sorted(csv.DictReader(file), key=lambda term: term["english"].lower())


def in_language(code: str, text: str) -> str:
    return f'<span lang="{code}">{html.escape(text)}</span>'


def table(headings: Sequence[Message], rows: Iterable[Sequence[str]]) -> str:
    def row(tag: str, cells: Iterable[str]) -> str:
        style = "text-align:left;vertical-align:top;white-space:normal"
        return (
            "<tr>" + "".join(f'<{tag} style="{style}">{cell}</{tag}>' for cell in cells) + "</tr>"
        )

    head = row("th", (heading.html() for heading in headings))
    body = "".join(row("td", cells) for cells in rows)
    style = "font-size:1em;table-layout:auto;margin-left:0;max-width:800px"
    return f'<table style="{style}"><thead>{head}</thead><tbody>{body}</tbody></table>'


def name_of(term: Term, languages: Sequence[str]) -> list[str]:
    """The English term, then its translation if one is in use. An unattested one gets a mark."""
    mark = " †" if term["status"] == "model-proposed" else ""
    return [f"<b>{html.escape(term['english'])}</b>"] + [
        in_language(code, term["translation"]) + mark for code in languages if code != ENGLISH
    ]


def meaning_of(term: Term, languages: Sequence[str]) -> str:
    return "<br>".join(
        in_language(code, term["meaning" if code == ENGLISH else "translated_meaning"])
        for code in languages
    )


def glossary() -> None:
    """The course's terms with their meanings, and in a translated edition the other words too."""
    languages = current_edition().languages
    translated = languages != [ENGLISH]
    # The English meanings are in the default edition's glossary, which is always complete.
    terms = read_glossary((current_edition() if translated else DEFAULT_EDITION).languages[-1])
    explained = [term for term in terms if term["meaning"]]
    title = _("The course's {n} main terms", n=len(explained))
    rows = (
        ["<br>".join(name_of(t, languages)), meaning_of(t, languages), html.escape(t["lesson"])]
        for t in explained
    )
    content = folded(title.html(" · "), table([_("Term"), _("Meaning"), _("Lesson")], rows))
    if translated:
        others = [name_of(term, languages) for term in terms if not term["meaning"]]
        more = _("{n} more words in translation", n=len(others))
        content += folded(more.html(" · "), table([_("Term"), _("Translation")], others))
        note = _(
            "† marks a translation proposed by an AI model. The others were seen in a public "
            "dictionary, translated software or a blog, not in an official glossary."
        )
        content += notice("plain", note.html())
    publish(content, title.inline(), Role(glossary=True))

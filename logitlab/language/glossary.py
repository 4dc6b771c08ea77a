"""The course's terms, from each translation's glossary.csv, as tables in the edition in use."""

import csv
import html
from collections.abc import Iterable, Sequence

from logitlab import paths
from logitlab.language.edition import DEFAULT_EDITION, ENGLISH
from logitlab.language.messages import Message, current_edition, translator

_ = translator(__name__)

Term = dict[str, str]  # a row of glossary.csv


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


def main_terms() -> tuple[Message, str]:
    """A title, and a table of the terms that have a meaning."""
    languages = current_edition().languages
    # The English meanings are in the default edition's glossary, which is always complete.
    source = DEFAULT_EDITION.languages if languages == [ENGLISH] else languages
    rows = [
        ["<br>".join(name_of(t, languages)), meaning_of(t, languages), html.escape(t["lesson"])]
        for t in read_glossary(source[-1])
        if t["meaning"]
    ]
    title = _("The course's {n} main terms", n=len(rows))
    return title, table([_("Term"), _("Meaning"), _("Lesson")], rows)


def other_words() -> tuple[Message, str]:
    """A title, and a table of the words that a translated edition only translates."""
    languages = current_edition().languages
    rows = [name_of(t, languages) for t in read_glossary(languages[-1]) if not t["meaning"]]
    title = _("{n} more words in translation", n=len(rows))
    return title, table([_("Term"), _("Translation")], rows)

"""The glossary's file, and how the start page shows it."""

import pytest

from logitlab import set_language
from logitlab.authoring.translation.proofreading import faults
from logitlab.explorers import start
from logitlab.language import glossary, translations


def shown(monkeypatch, edition):
    pages = []
    monkeypatch.setattr(start, "publish", lambda content, *_text, **_meta: pages.append(content))
    set_language(edition)
    start.glossary()
    return pages[0]


def meanings(language):
    return {t["english"]: t["meaning"] for t in glossary.read_glossary(language) if t["meaning"]}


@pytest.mark.parametrize("language", translations())
def test_every_row_is_complete_and_well_formed(language):
    terms = glossary.read_glossary(language)
    assert len({term["english"] for term in terms}) == len(terms)
    assert meanings(language) == meanings("si")
    for term in terms:
        assert term["translation"], term
        assert term["status"] in ("attested", "translator", "model-proposed"), term
        assert bool(term["meaning"]) == bool(term["translated_meaning"]) == bool(term["lesson"])
        assert not list(faults("", term["translation"], language)), term
        assert not list(faults(term["meaning"], term["translated_meaning"], language)), term


@pytest.mark.parametrize("edition", ["en", "si", "en-si"])
def test_each_edition_shows_its_own_languages(monkeypatch, edition):
    page = shown(monkeypatch, edition)
    odds = next(term for term in glossary.read_glossary("si") if term["english"] == "odds")
    assert (odds["meaning"] in page) == ("en" in edition)
    assert (odds["translated_meaning"] in page) == ("si" in edition)
    assert (f"{odds['translation']}</span> †" in page) == ("si" in edition)


def test_text_from_the_file_is_escaped(monkeypatch):
    term = dict.fromkeys(glossary.read_glossary("si")[0], "p<q")
    monkeypatch.setattr(glossary, "read_glossary", lambda _language: [term])
    page = shown(monkeypatch, "en-si")
    assert "p&lt;q" in page and "p<q" not in page

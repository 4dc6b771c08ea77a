"""Editions, and the messages that follow the one in use."""

from logitlab.language.catalogues import SHARED_CATALOGUE, catalogue_of, read_catalogue
from logitlab.language.edition import (
    DEFAULT_EDITION,
    ENGLISH,
    Edition,
    built_editions,
    editions,
    translations,
)
from logitlab.language.messages import Message, current_edition, listing, set_language, translator
from logitlab.scratch import wording

__all__ = [
    "DEFAULT_EDITION",
    "ENGLISH",
    "SHARED_CATALOGUE",
    "Edition",
    "Message",
    "built_editions",
    "catalogue_of",
    "current_edition",
    "editions",
    "listing",
    "read_catalogue",
    "set_language",
    "translations",
    "translator",
]

wording.translate_with(translator(wording.__name__))

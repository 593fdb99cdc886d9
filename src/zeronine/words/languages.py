"""Which languages there are, and putting phrases into one of them."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import TypeVar, TypeVarTuple

from zeronine.core.phrase import ENGLISH, Catalogue, reader
from zeronine.words.po_files import own_names, read_catalogue

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

# The source is in British English. American is a variety of it, and not a choice of its own.
AMERICAN = "en-US"
# Those that can be chosen and stored, each by its name for itself.
LANGUAGES = {"en": "English"} | {
    code: name for code, name in own_names().items() if code != AMERICAN
}
CATALOGUES = (*LANGUAGES, AMERICAN)  # Those that a page can be in.

_RANGE = re.compile(r"([a-z]+)([\w-]*)\s*(?:;\s*q=([01](?:\.\d*)?))?")


@cache
def catalogue(language: str, english: str = ENGLISH.language) -> Catalogue:
    """For a reader whose variety of English is `english`, which is what "en" then means."""
    if language == ENGLISH.language:
        language = english
    return _read(language)._replace(english=AMERICAN if language == AMERICAN else english)


@cache
def _read(language: str) -> Catalogue:
    return ENGLISH if language == ENGLISH.language else read_catalogue(language)


@contextmanager
def speaking(language: str | None, english: str | None = None) -> Iterator[None]:
    """With none, or a saved one that we no longer have, the reader's own language stays.

    So does the reader's variety of English, unless another is given.
    """
    words = reader.get()
    if language in CATALOGUES:
        words = catalogue(language, english or words.english)
    before = reader.set(words)
    try:
        yield
    finally:
        reader.reset(before)


def as_spoken() -> tuple[str, str]:
    """The reader's language and variety of English, for `in_language`."""
    return reader.get().language, reader.get().english


def in_language(
    spoken: tuple[str, str], function: Callable[[*Arguments], T], *arguments: *Arguments
) -> T:
    """For a job that runs in another process."""
    with speaking(*spoken):
        return function(*arguments)


def best_of(accepted: str) -> str:
    """From an Accept-Language header, such as `fr-CA, es-419;q=0.8, en;q=0.5`."""
    return next((code for code, _ in _wanted(accepted) if code in LANGUAGES), ENGLISH.language)


def english_of(accepted: str, named: str | None = None) -> str:
    """The variety that a browser asks for: by its first English with a country, or by `es-US`.

    A script names its page's language, and gets the same English as that page.
    """
    if named in (ENGLISH.language, AMERICAN):
        return named
    telling = (at for code, at in _wanted(accepted) if at == "us" or (at and code == "en"))
    return AMERICAN if next(telling, "") == "us" else ENGLISH.language


def _wanted(accepted: str) -> list[tuple[str, str]]:
    """Each language with its country, if any, and the most wanted first."""
    ranges = _RANGE.findall(accepted[:500].lower())
    weighed = [(float(weight or 1), code, rest[1:].split("-")[0]) for code, rest, weight in ranges]
    weighed.sort(key=lambda each: -each[0])
    return [(code, country) for weight, code, country in weighed if weight > 0]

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

LANGUAGES = {"en": "English"} | own_names()  # Each by its name for itself.


@cache
def catalogue(language: str) -> Catalogue:
    """Read at first use."""
    return ENGLISH if language == ENGLISH.language else read_catalogue(language)


@contextmanager
def speaking(language: str | None) -> Iterator[None]:
    """With none, or a saved one that we no longer have, the reader's own language stays."""
    before = reader.set(catalogue(language) if language in LANGUAGES else reader.get())
    try:
        yield
    finally:
        reader.reset(before)


def in_language(language: str, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """For a job that runs in another process."""
    with speaking(language):
        return function(*arguments)


def best_of(accepted: str) -> str:
    """From an Accept-Language header, such as `fr-CA, es-419;q=0.8, en;q=0.5`."""
    ranges = re.findall(r"([a-z]+)[\w-]*\s*(?:;\s*q=([01](?:\.\d*)?))?", accepted[:500].lower())
    weighed = [(float(weight or 1), code) for code, weight in ranges if code in LANGUAGES]
    best = max(weighed, key=lambda each: each[0], default=(0.0, ""))
    return best[1] if best[0] > 0 else ENGLISH.language

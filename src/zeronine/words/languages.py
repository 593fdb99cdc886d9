"""Which languages there are, and putting phrases into one of them."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from gettext import c2py
from pathlib import Path
from typing import TypeVar, TypeVarTuple

from zeronine.core.phrase import ENGLISH, Catalogue, reader

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

FOLDER = Path(__file__).parent


def _own_name(file: Path) -> str:
    named = re.search(r'"Language-Team: (.+?)\\n"', file.read_text("utf-8")[:2000])
    return named[1] if named else file.stem


# Each by its name for itself.
LANGUAGES = {"en": "English"} | {file.stem: _own_name(file) for file in sorted(FOLDER.glob("*.po"))}


@cache
def catalogue(language: str) -> Catalogue:
    """Read at first use. What is missing or marked fuzzy stays in English."""
    if language == ENGLISH.language:
        return ENGLISH
    from babel.messages.pofile import read_po

    with (FOLDER / f"{language}.po").open("rb") as file:
        messages = read_po(file)
    forms, for_scripts = {}, set()
    for message in messages:
        english, translated = (_forms(each) for each in (message.id, message.string or ""))
        if english[0] and all(translated) and not message.fuzzy:
            forms[english[0]] = translated
            if any(place.endswith(".js") for place, _ in message.locations):
                for_scripts.add(english[0])
    return Catalogue(language, forms, c2py(messages.plural_expr), frozenset(for_scripts))


def _forms(text: str | Sequence[str]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)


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

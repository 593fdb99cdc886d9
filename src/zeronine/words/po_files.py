"""The catalogues as translators keep them. The static site has what this gives, ready made."""

import re
from collections.abc import Sequence
from gettext import c2py
from pathlib import Path

from zeronine.core.phrase import Catalogue

FOLDER = Path(__file__).parent


def own_names() -> dict[str, str]:
    return {file.stem: _own_name(file) for file in sorted(FOLDER.glob("*.po"))}


def read_catalogue(language: str) -> Catalogue:
    """What is missing or marked fuzzy stays in English."""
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


def _own_name(file: Path) -> str:
    named = re.search(r'"Language-Team: (.+?)\\n"', file.read_text("utf-8")[:2000])
    return named[1] if named else file.stem


def _forms(text: str | Sequence[str]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)

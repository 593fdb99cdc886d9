"""The language that has been chosen on a device. Each animal has its own, so two can differ."""

from urllib.parse import parse_qsl, urlencode

from zeronine.home.ports import Preferences
from zeronine.home.visitor import chosen_animal
from zeronine.words.languages import LANGUAGES

_PREFERENCE = "language"
_ANYONE = "any"


def chosen_language(preferences: Preferences, tag: str | None = None) -> str | None:
    choices = _choices(preferences)
    wanted = (choices.get(chosen_animal(preferences, tag)), choices.get(_ANYONE))
    return next((each for each in wanted if each in LANGUAGES), None)


def choose_language(preferences: Preferences, language: str, tag: str | None = None) -> None:
    """One that we do not have changes nothing."""
    if language in LANGUAGES:
        whose = chosen_animal(preferences, tag)[:20] or _ANYONE
        preferences.set(_PREFERENCE, urlencode(_choices(preferences) | {whose: language}))


def _choices(preferences: Preferences) -> dict[str, str]:
    return dict(parse_qsl(preferences.get(_PREFERENCE)[:500]))

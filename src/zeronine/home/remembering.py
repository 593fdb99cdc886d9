"""Where the set-up form's answers are kept: for each animal, and for whoever has none.

A server keeps these in cookies, which go with every request. So a game has just two preferences,
and the animals' one has a limit.
"""

from collections.abc import Iterable
from urllib.parse import parse_qsl, urlencode

from zeronine.core.game import AnyGame
from zeronine.home.ports import Preferences
from zeronine.tables.animals import PEOPLE_ANIMALS

Pairs = Iterable[tuple[str, str]]

LONGEST = 1500  # Past this, the animal who has not played for longest is forgotten.


def animals_kept(game: AnyGame, preferences: Preferences) -> dict[str, str]:
    """Each animal's answers as a query string, the latest first."""
    parts = (each.partition(":") for each in preferences.get(_name(game))[:LONGEST].split("|"))
    return {animal: text for animal, _, text in parts if animal in PEOPLE_ANIMALS}


def recall(game: AnyGame, preferences: Preferences, animal: str = "") -> Pairs:
    """An animal that has not played yet starts from the device's."""
    return parse_qsl(animals_kept(game, preferences).get(animal, preferences.get(game.name)))


def keep(game: AnyGame, preferences: Preferences, animal: str, pairs: Pairs) -> None:
    text = urlencode([*pairs])
    if animal:
        _write(game, preferences, {animal: text} | _others(game, preferences, animal))
    else:
        preferences.set(game.name, text)


def forget(game: AnyGame, preferences: Preferences, animal: str) -> None:
    if animal in animals_kept(game, preferences):
        _write(game, preferences, _others(game, preferences, animal))


def _name(game: AnyGame) -> str:
    return f"{game.name}_animals"


def _others(game: AnyGame, preferences: Preferences, animal: str) -> dict[str, str]:
    return {each: text for each, text in animals_kept(game, preferences).items() if each != animal}


def _write(game: AnyGame, preferences: Preferences, kept: dict[str, str]) -> None:
    parts = [f"{animal}:{text}" for animal, text in kept.items()]
    while len("|".join(parts)) > LONGEST:
        parts.pop()
    preferences.set(_name(game), "|".join(parts))

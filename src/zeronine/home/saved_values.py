"""Checks on the values in a saved file. Each gives the value back, or raises `ValueError`."""

from collections.abc import Collection
from typing import Any, TypeVar

from zeronine.core.game import AnyGame
from zeronine.core.json_object import Json
from zeronine.games import GAMES

T = TypeVar("T")

_LATEST_TIME = 2.5e11  # About the year 9900. A clock may have been very wrong.


def require(holds: object) -> None:
    if not holds:
        raise ValueError


def of_type(value: object, kind: type[T]) -> T:
    if type(value) is not kind:  # `True` is no number here.
        raise ValueError
    return value


def one_of(value: object, choices: Collection[T]) -> T:
    for choice in choices:
        if value == choice:
            return choice
    raise ValueError


def whole(value: object, most: int) -> int:
    number = of_type(value, int)
    require(0 <= number <= most)
    return number


def between(value: Any, least: float, most: float) -> float:
    """NaN is between nothing. Some tools write 2.0 as 2, and SQLite stores -0.0 as 0.0."""
    require(type(value) in (int, float) and least <= value <= most)
    return float(value) + 0.0


def moment(value: object) -> float:
    return between(value, -_LATEST_TIME, _LATEST_TIME)


def items(value: object, most: int) -> list[Any]:
    found = of_type(value, list)
    require(len(found) <= most)
    return found


def game_of(part: Json) -> AnyGame:
    return GAMES[of_type(part["game"], str)]


def rules_and_position(game: AnyGame, rules: Any, position: Any) -> Json:
    """As the rulebook accepts them, with keys in its order: a comeback's key depends on that."""
    read = game.rulebook.read_rules(of_type(rules, dict))
    seen = game.rulebook.view_of(read, of_type(position, dict)).position()
    require(position.keys() == seen.keys())
    for place, value in seen.items():
        of_type(position[place], list if isinstance(value, tuple) else type(value))
    return {
        "rules": {name: rules[name] for name in game.rulebook.write_rules(read) if name in rules},
        "position": {place: position[place] for place in seen},
    }

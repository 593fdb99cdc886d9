"""A set of rules and a number of players, as people type it: `level=advanced join players=4`."""

import re
import unicodedata
from typing import NamedTuple

from zeronine.core.game import AnyGame
from zeronine.core.json_object import Json
from zeronine.core.setup import quoted, usual_rules

USUAL = "usual"
_MOST_LISTED = 3
_YES_OR_NO = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}


class Variant(NamedTuple):
    name: str
    rules: object
    players: int | None


def read_variant(game: AnyGame, text: str) -> Variant:
    """Raises `ValueError` naming what is wrong."""
    plain = re.sub(r"\s*=\s*", "=", unicodedata.normalize("NFKC", text).lower())
    words = [word for word in re.split(r"[\s,]+", plain) if word not in ("", USUAL)]
    usual, given = usual_rules(game), Json()
    for word in words:
        name, equals, value = word.partition("=")
        name = name.replace("-", "_")
        if name in game.menu.variations and not equals:
            continue
        if name not in (*usual, "players"):
            raise ValueError(f"{game.title} has no rule {quoted(word)}. Use {rule_words(game)}.")
        if name in given:
            raise ValueError(f"{name} is given twice. Keep one of them.")
        given[name] = _value(name, value if equals else "yes", usual.get(name, 2))
    players = given.pop("players", None)
    rules = game.rulebook.read_rules(given)
    for word in words:
        rules = game.menu.variations[word](rules) if word in game.menu.variations else rules
    return Variant(" ".join(words) or USUAL, rules, players)


def rule_words(game: AnyGame) -> str:
    """All that can be typed for this game."""
    words = []
    for name, usual in usual_rules(game).items():
        if isinstance(usual, list):
            words.append(f"{name}={':'.join(usual)}")
        elif isinstance(usual, bool):
            words.append(name)
        elif len(choices := game.menu.rule_choices[name]) > _MOST_LISTED:
            words.append(f"{name}=N")
        else:
            words.append(f"{name}={' or '.join(map(str, choices))}")
    return ", ".join([*words, *game.menu.variations, "players=N"])


def _value(name: str, typed: str, usual: object) -> object:
    """Of the same type as the rule's usual value."""
    if isinstance(usual, bool):
        if typed not in _YES_OR_NO:
            raise ValueError(f"{name} takes yes or no, not {quoted(typed)}.")
        return _YES_OR_NO[typed]
    if isinstance(usual, int):
        if not re.fullmatch(r"[0-9]{1,6}", typed):
            raise ValueError(f"{name} takes a number, as in {name}={usual}.")
        return int(typed)
    return typed.split(":") if isinstance(usual, list) else typed

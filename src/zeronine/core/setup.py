"""Checks on how a game is set up, shared by records, requests and forms."""

import reprlib
from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from zeronine.core.game import AnyGame
from zeronine.core.json_object import Json
from zeronine.core.phrase import ChoiceError, say

FEWEST_PLAYERS = 2
MOST_PLAYERS = 8


def quoted(value: object) -> str:
    """A stranger's value, short enough and on one line, for an error message."""
    text = reprlib.repr(value)  # Plain repr would recurse as deep as the stranger likes.
    return text if len(text) <= 40 else text[:39] + "…"


def require_choice(name: str, value: object, choices: tuple[object, ...]) -> None:
    # Types are compared too, because True == 1.
    if not any(type(value) is type(choice) and value == choice for choice in choices):
        allowed = " or ".join(map(repr, choices))
        raise ValueError(f"The rule {name} must be {allowed}, not {quoted(value)}.")


def require_known_rules(given: Mapping[str, object], rules_class: type[Any]) -> None:
    known = [rule.name for rule in fields(rules_class)]
    for name in given:
        if name not in known:
            raise ValueError(f"There is no rule {quoted(name)}. The rules are: {', '.join(known)}.")


def usual_rules(game: AnyGame) -> Json:
    """Every rule with its default, including those that are written only when they are changed."""
    rules: Any = game.rulebook.read_rules({})
    later = {name: getattr(rules, name) for name in game.menu.rule_choices}
    return game.rulebook.write_rules(rules) | later


def require_players(game: AnyGame, rules: object, players: int) -> None:
    most = game.rulebook.most_players(rules)
    if not FEWEST_PLAYERS <= players <= most:
        raise ChoiceError(
            say(
                "With these rules, {game} is for 2 to {most} players, not {players}.",
                game=game.title,
                most=most,
                players=quoted(players),
            )
        )


def rules_on_turn(game: AnyGame, rules: object, seat: int) -> Json:
    """As a view has them: those that hold now, beside any list of every seat's own."""
    written, own = game.rulebook.write_rules(rules), game.rulebook.rules_for(rules, seat)
    if "seats" not in written:
        return written
    return game.rulebook.write_rules(own) | {"seats": written["seats"]}

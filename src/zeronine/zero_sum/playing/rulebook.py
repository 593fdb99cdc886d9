"""The rules, deck and deal of Zero-Sum: a `core.rulebook.Rulebook`."""

from collections.abc import Mapping, Sequence
from typing import Any

from zeronine.core.cards import Cards, require_copies
from zeronine.core.json_object import Json
from zeronine.core.setup import MOST_PLAYERS, require_known_rules
from zeronine.zero_sum.playing import state
from zeronine.zero_sum.playing.state import State
from zeronine.zero_sum.playing.view import View
from zeronine.zero_sum.rules.options import ONE_SET, Rules, real_position

actions: tuple[str, ...] = ("play", "draw", "pass")


def read_rules(fields: Mapping[str, Any]) -> Rules:
    require_known_rules(fields, Rules)
    return Rules(**fields)


def write_rules(rules: Rules) -> Json:
    return {"must_play": rules.must_play}


def most_players(rules: Rules) -> int:
    return MOST_PLAYERS


def deck(rules: Rules, players: int) -> Cards:
    return ONE_SET * players


def dice(rules: Rules) -> Sequence[str]:
    return ()


def deal(rules: Rules, players: int, deck: Cards) -> State:
    return state.deal(rules, players, deck)


def view_of(rules: Rules, position: Mapping[str, Any]) -> View:
    hand, row = real_position(position.get("hand", ()), position.get("row", ()))
    require_copies(hand + row, MOST_PLAYERS)
    return View(("play",), 0, hand, tuple(position.get("row", ())), (len(hand),), 0)

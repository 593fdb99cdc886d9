"""The rules, deck and deal of Zero-Sum: a `core.rulebook.Rulebook`."""

from collections.abc import Mapping, Sequence
from typing import Any

from zeronine.core.cards import Cards, require_copies
from zeronine.core.json_object import Json
from zeronine.core.setup import MOST_PLAYERS, require_known_rules
from zeronine.zero_sum.playing import state
from zeronine.zero_sum.playing.state import State
from zeronine.zero_sum.playing.view import View
from zeronine.zero_sum.rules.options import Rules, copies_in_a_set, real_position, set_up_to

actions: tuple[str, ...] = ("play", "draw", "pass")

_USUAL = Rules()


def read_rules(fields: Mapping[str, Any]) -> Rules:
    require_known_rules(fields, Rules)
    return Rules(**fields)


def write_rules(rules: Rules) -> Json:
    """`highest` is left out at its default, so that older programs can read the game."""
    written: Json = {"must_play": rules.must_play}
    return written if rules.highest == _USUAL.highest else written | {"highest": rules.highest}


def rules_for(rules: Rules, seat: int) -> Rules:
    return rules


def most_players(rules: Rules) -> int:
    return MOST_PLAYERS


def deck(rules: Rules, players: int) -> Cards:
    return set_up_to(rules.highest) * players


def dice(rules: Rules) -> Sequence[str]:
    return ()


def deal(rules: Rules, players: int, deck: Cards) -> State:
    return state.deal(rules, players, deck)


def view_of(rules: Rules, position: Mapping[str, Any]) -> View:
    hand, row = real_position(position.get("hand", ()), position.get("row", ()), rules)
    require_copies(hand + row, MOST_PLAYERS * copies_in_a_set(rules.highest))
    as_laid = tuple(position.get("row", ()))
    return View(("play",), 0, hand, as_laid, (len(hand),), 0, highest=rules.highest)

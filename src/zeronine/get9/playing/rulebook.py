"""The rules, deck and deal of Get 9: a `core.rulebook.Rulebook`."""

from collections.abc import Mapping, Sequence
from typing import Any

from zeronine.core.cards import Cards, require_copies
from zeronine.core.json_object import Json
from zeronine.core.phrase import ChoiceError, say
from zeronine.core.setup import MOST_PLAYERS, require_known_rules
from zeronine.core.verdict import Refusal
from zeronine.get9.playing import state
from zeronine.get9.playing.state import State
from zeronine.get9.playing.view import View
from zeronine.get9.rules.options import (
    CARD_VALUES,
    TARGET,
    Rules,
    real_position,
)
from zeronine.get9.rules.seats import rules_for as rules_for

actions: tuple[str, ...] = ("throw", "play", "pass", "claim", "decline")


def read_rules(fields: Mapping[str, Any]) -> Rules:
    require_known_rules(fields, Rules)
    return Rules(**fields)


def write_rules(rules: Rules) -> Json:
    """Later rules are written only when they are on, so that older programs can read the rest."""
    later = {
        "target": rules.target != TARGET and rules.target,
        "rescue": rules.rescue,
        "seats": [{**own, "faces": list(own["faces"])} for own in rules.seats],
    }
    return {
        "level": rules.level,
        "dice": rules.dice,
        "half_deck": rules.half_deck,
        "join": rules.join,
        "blank": rules.blank,
        "refill": rules.refill,
        "faces": list(rules.faces),
        **{name: value for name, value in later.items() if value},
    }


def most_players(rules: Rules) -> int:
    return 4 if rules.half_deck else MOST_PLAYERS


def deck(rules: Rules, players: int) -> Cards:
    return tuple(CARD_VALUES) * (3 if rules.half_deck else 6)


def dice(rules: Rules) -> Sequence[str]:
    return rules.faces


def deal(rules: Rules, players: int, deck: Cards) -> State:
    return state.deal(rules, players, deck)


def view_of(rules: Rules, position: Mapping[str, Any]) -> View:
    dice = position.get("dice", "")
    hand = real_position(position.get("hand", ()), dice)
    require_copies(hand, deck(rules, 2).count(0))
    view = View(("play",), rules, 0, (hand,), 0, dice, None, None)
    if "first_play" not in position:
        return view
    first_play = view.judge(str(position["first_play"]))
    if isinstance(first_play, Refusal) or first_play.dice > 1:
        raise ChoiceError(say("The play to be stolen must be a right answer with one die."))
    return view._replace(first_play=first_play)

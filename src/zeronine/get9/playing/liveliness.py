"""Whether a set of rules leaves anything to play."""

from collections import Counter
from functools import lru_cache
from hashlib import sha256
from itertools import product

from zeronine.core.cards import Cards
from zeronine.core.phrase import Phrase, say
from zeronine.get9.playing.rescue import has_plain_play
from zeronine.get9.rules.options import (
    BLANK,
    CARD_VALUES,
    REFILL_TO,
    TARGET,
    WILD,
    Rules,
    printed_operations,
    usual_die,
)
from zeronine.get9.rules.seats import rules_for

_LEAST_SHARE = 0.15
_HANDS = 40
_HELD_AFTER_RESCUE = 13


def warning(rules: Rules) -> Phrase | None:
    """If hardly any turn would have a play, for any seat: what to change."""
    for own in [rules_for(rules, seat) for seat in range(len(rules.seats))] or [rules]:
        is_usual = own.target == TARGET and {*own.faces} <= _usual_dice(own.level)
        # Joined cards reach nearly anything, and searching them would be slow.
        if not (is_usual or own.join) and share_with_a_play(own) < _LEAST_SHARE:
            return say(
                "With these rules, hardly any turn can make {target}. {change}",
                target=own.target,
                change=_change(own),
            )
    return None


@lru_cache(maxsize=256)
def share_with_a_play(rules: Rules) -> float:
    """Over every throw, and a fixed sample of hands."""
    throws = Counter("".join(sorted(faces)) for faces in product(*rules.faces))
    size, found = _HELD_AFTER_RESCUE if rules.rescue else REFILL_TO, 0
    for thrown, times in throws.items():
        dice = "".join(WILD if rules.rescue and face != BLANK else face for face in thrown)
        found += times * sum(has_plain_play(_hand(n)[:size], dice, rules) for n in range(_HANDS))
    return found / (_HANDS * throws.total())


def _usual_dice(level: str) -> set[str]:
    return {usual_die(level), usual_die(level).replace(BLANK, WILD)}


@lru_cache(maxsize=_HANDS)
def _hand(number: int) -> Cards:
    """A game has no random source, so a hash shuffles."""
    places = range(3 * len(CARD_VALUES))
    shuffled = sorted(places, key=lambda place: sha256(f"{number} {place}".encode()).digest())
    return tuple(place % len(CARD_VALUES) for place in shuffled)


def _change(rules: Rules) -> Phrase:
    if rules.target <= CARD_VALUES[-1]:
        return say("Put more + and − signs on the dice.")
    if "*" not in printed_operations(rules):
        return say("Choose a smaller target, or a level with ×.")
    if rules.dice == 1:
        return say("Choose two dice, or a smaller target.")
    return say("Choose a target that is in more times tables, such as 24, 36 or 48.")

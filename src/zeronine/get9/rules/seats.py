"""Rules that differ from seat to seat, so that children of different ages can play together."""

from dataclasses import replace
from functools import lru_cache

from zeronine.get9.rules.options import Rules


def rules_for(rules: Rules, seat: int) -> Rules:
    """Those that hold on this seat's turn, for it and for any thief."""
    return _merged(rules, seat) if rules.seats else rules


def is_safe(rules: Rules, seat: int) -> bool:
    """Whether nobody may steal from this seat."""
    return seat < len(rules.seats) and bool(rules.seats[seat]["safe"])


@lru_cache(maxsize=256)
def _merged(rules: Rules, seat: int) -> Rules:
    own = rules.seats[seat] if seat < len(rules.seats) else {}
    return replace(rules, seats=(), **{name: own[name] for name in own if name != "safe"})

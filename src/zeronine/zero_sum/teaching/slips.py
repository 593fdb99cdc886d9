"""Mistakes that explain a wrong Zero-Sum total exactly.

The child believed that the cards made 0, or whatever they wrote by an equals sign. A slip is named
only if making it gives just that number. Slips that point at one card are tried before those that
fit any near miss. Messages tell what is added and what is taken away, so no total is negative.
"""

from collections.abc import Mapping
from typing import NamedTuple

from zeronine.core.cards import Cards, without
from zeronine.core.coach import Slip
from zeronine.core.phrase import Phrase, say
from zeronine.core.verdict import Reason, Refusal
from zeronine.zero_sum.playing.view import View
from zeronine.zero_sum.rules.notation import read, show_card, show_sum

TITLES: Mapping[str, Phrase] = {
    "ignored-sign": say("Ignoring a card's sign"),
    "turned-subtraction": say("Turning a subtraction round"),
    "extra-card": say("Leaving a card out of the count"),
    "off-by-one": say("Being off by one"),
    "lost-ten": say("Losing a ten when adding past 10"),
}


class _Attempt(NamedTuple):
    view: View
    cards: Cards
    believed: int

    @property
    def error(self) -> int:
        return sum(self.cards) - self.believed

    @property
    def pans(self) -> dict[str, int]:
        added = sum(card for card in self.cards if card > 0)
        return {"added": added, "taken": added - sum(self.cards)}


def slip(view: View, text: str) -> Slip | None:
    refusal = view.judge(text)
    if not isinstance(refusal, Refusal) or refusal.reason is not Reason.WRONG_TOTAL:
        return None
    cards, _, totals = read(text)
    believed = next((total for total in totals or (0,) if total != sum(cards)), None)
    if believed is None:
        return None  # The arithmetic is right. It just does not come to 0.
    attempt = _Attempt(view, cards, believed)
    return (
        _one_sign(attempt)
        or _every_sign(attempt)
        or _turned_round(attempt)
        or _extra_card(attempt)
        or _off_by_one(attempt)
        or _lost_ten(attempt)
    )


def _one_sign(attempt: _Attempt) -> Slip | None:
    card, odd = divmod(attempt.error, 2)
    if odd or card not in attempt.cards:
        return None
    if card > 0:
        phrase = say(
            "Look at the sign: the {card} adds. You add {added} and take away {taken}.",
            card=card,
            **attempt.pans,
        )
    else:
        phrase = say(
            "Look at the sign: the {card} takes away. You add {added} and take away {taken}.",
            card=-card,
            **attempt.pans,
        )
    return Slip("ignored-sign", phrase)


def _every_sign(attempt: _Attempt) -> Slip | None:
    """Everything was added up, or cards of one colour were split into two equal heaps."""
    _, cards, believed = attempt
    if believed:
        fits = believed == sum(map(abs, cards))
    else:
        one_colour = min(cards) > 0 or max(cards) < 0
        fits = one_colour and _splits_evenly(cards)
    if not fits:
        return None
    phrase = say("Look at each card's sign. You add {added} and take away {taken}.", **attempt.pans)
    return Slip("ignored-sign", phrase)


def _splits_evenly(cards: Cards) -> bool:
    totals = 1  # Bit n is set if some of the cards come to n.
    for card in cards:
        totals |= totals << abs(card)
    half, odd = divmod(abs(sum(cards)), 2)
    return not odd and bool(totals >> half & 1)


def _turned_round(attempt: _Attempt) -> Slip | None:
    if not 0 < attempt.believed == -sum(attempt.cards):
        return None
    phrase = say(
        "You add {added} but take away {taken}. That is {extra} too many, not {extra} left.",
        extra=attempt.believed,
        **attempt.pans,
    )
    return Slip("turned-subtraction", phrase)


def _extra_card(attempt: _Attempt) -> Slip | None:
    view, cards, believed = attempt
    if believed or attempt.error not in cards:
        return None
    rest = " ".join(map(show_card, without(cards, [attempt.error])))
    if isinstance(view.judge(rest), Refusal):
        return None
    phrase = say(
        "You add {added} and take away {taken}. Try it without the {card} card.",
        card=show_card(attempt.error),
        **attempt.pans,
    )
    return Slip("extra-card", phrase)


def _off_by_one(attempt: _Attempt) -> Slip | None:
    if abs(attempt.error) != 1:
        return None
    total, shown = sum(attempt.cards), show_sum(attempt.cards)
    if total > 0:
        phrase = say("So close! {sum} is {total}. You need 0.", sum=shown, total=total)
    elif total < 0:
        phrase = say(
            "So close! You add {added} and take away {taken}. That is {extra} too many.",
            extra=-total,
            **attempt.pans,
        )
    else:
        phrase = say("So close! Count again: {sum} is 0.", sum=shown)
    return Slip("off-by-one", phrase)


def _lost_ten(attempt: _Attempt) -> Slip | None:
    """The heavier side went past 10, and only its ones were kept."""
    heavier = attempt.pans["added" if attempt.error > 0 else "taken"]
    if abs(attempt.error) != 10 or heavier <= 10:
        return None
    phrase = say("Did a ten get lost? You add {added} and take away {taken}.", **attempt.pans)
    return Slip("lost-ten", phrase)

"""Judges one Zero-Sum play, without searching."""

from collections.abc import Iterable

from zeronine.core.cards import Cards, first_missing, without
from zeronine.core.phrase import Phrase, say
from zeronine.core.typing_in import UnreadableError
from zeronine.core.verdict import Reason, Refusal, Verdict, accepted, refused
from zeronine.zero_sum.rules.notation import Play, Written, adding_first, read, show_card, show_sum
from zeronine.zero_sum.rules.options import Rules, real_position


def check(
    text: str,
    *,
    hand: Iterable[int],
    row: Iterable[int],
    rules: Rules | None = None,  # No option changes what counts as a play.
) -> Verdict:
    """Judge any text as a play. Raises `ValueError` only for an impossible position."""
    play = judge(text, *real_position(hand, row))
    if isinstance(play, Refusal):
        return refused(play)
    return accepted(play.cards, say("Yes! {sum} is 0.", sum=show_sum(adding_first(play.cards))))


def judge(text: str, hand: Cards, row: Cards) -> Play | Refusal:
    try:
        written = read(text)
    except UnreadableError as error:
        return Refusal(
            Reason.UNREADABLE, error.phrase or say("Write your cards like this: 8 − 6 − 2.")
        )
    if len(written.cards) < 2:
        return Refusal(
            Reason.TOO_FEW_CARDS, say("Use one middle card and at least one of your cards.")
        )
    missing = first_missing(written.cards, hand + row)
    if missing is not None:
        return Refusal(Reason.MISSING_CARD, _say_missing(missing, hand + row))
    play = _with_row_card(written, hand, row)
    if play is None:
        return Refusal(Reason.ROW_CARD, _say_row_fault(written, hand))
    if sum(written.cards) != 0:
        return Refusal(Reason.WRONG_TOTAL, _say_total(written.cards))
    if any(written.totals):
        return Refusal(
            Reason.WRONG_TOTAL,
            say("{sum} is 0. Check the number by the equals sign.", sum=show_sum(written.cards)),
        )
    return play


def _with_row_card(written: Written, hand: Cards, row: Cards) -> Play | None:
    """The row card is the bracketed one, or else the first that leaves the rest to the hand."""
    if len(written.bracketed) > 1:
        return None
    for card in written.bracketed or dict.fromkeys(written.cards):
        if card in row:
            others = without(written.cards, [card])
            if first_missing(others, hand) is None:
                return Play(card, tuple(sorted(others)))
    return None


def _say_missing(card: int, cards: Cards) -> Phrase:
    if card in cards:
        return say("There are not that many {card} cards to use.", card=show_card(card))
    return say("There is no {card} card in your hand or in the middle.", card=show_card(card))


def _say_row_fault(written: Written, hand: Cards) -> Phrase:
    if not written.bracketed and first_missing(written.cards, hand) is None:
        if sum(written.cards) == 0:
            return say("That makes 0! Now use one middle card.")
        return say("Use one middle card too.")
    return say("Use just one middle card. The rest come from your hand.")


def _say_total(cards: Cards) -> Phrase:
    """Second-graders have not met negative numbers, so no total is shown as one."""
    total = sum(cards)
    if total > 0:
        return say("{sum} is {total}. You need 0.", sum=show_sum(cards), total=total)
    if max(cards) < 0:
        return say("You take away {extra} too many. Use an adding card too.", extra=-total)
    return say("{sum} is not 0. You take away {extra} too many.", sum=show_sum(cards), extra=-total)

"""Judges one Zero-Sum play, without searching."""

from collections import Counter
from collections.abc import Iterable

from zeronine.core.cards import Cards, first_missing, without
from zeronine.core.phrase import Phrase, say
from zeronine.core.typing_in import UnreadableError
from zeronine.core.verdict import Reason, Refusal, Verdict, accepted, refused
from zeronine.zero_sum.rules.equations import Side, read_sides, taken_from
from zeronine.zero_sum.rules.notation import Play, Written, adding_first, read, show_card, show_sum
from zeronine.zero_sum.rules.options import Rules, real_position
from zeronine.zero_sum.rules.steps import Step, on_one_line, read_steps


def check(
    text: str,
    *,
    hand: Iterable[int],
    row: Iterable[int],
    rules: Rules | None = None,  # They say only which cards there can be.
) -> Verdict:
    """Judge any text as a play. Raises `ValueError` only for an impossible position."""
    play = judge(text, *real_position(hand, row, rules))
    if isinstance(play, Refusal):
        return refused(play)
    return accepted(play.cards, say("Yes! {sum} is 0.", sum=show_sum(adding_first(play.cards))))


def judge(text: str, hand: Cards, row: Cards) -> Play | Refusal:
    """A second reading counts only if it gives a right play. If not, the first reason stands, in
    words about what the child meant.
    """
    try:
        first = _judge_cards(read(text), hand, row)
    except UnreadableError as error:
        phrase = error.phrase or say("Write your cards like this: 8 − 6 − 2.")
        first = Refusal(Reason.UNREADABLE, phrase)
    if not isinstance(first, Refusal):
        return first
    if in_steps := _judge_steps(read_steps(text), hand, row):
        return Refusal(first.reason, in_steps.phrase) if isinstance(in_steps, Refusal) else in_steps
    try:
        sides = read_sides(text)
    except UnreadableError:
        return first
    if len(sides) == 2 and not any(side.is_zero for side in sides):
        second = _judge_equation(sides[0], sides[1], hand, row)
        if first.reason is Reason.WRONG_TOTAL and _is_about_cards(second):
            return first  # The cards that were written are there, and their total is true.
    else:
        second = _judge_sum(sides, hand, row) or first
    return Refusal(first.reason, second.phrase) if isinstance(second, Refusal) else second


def _is_about_cards(outcome: Play | Refusal) -> bool:
    return isinstance(outcome, Refusal) and outcome.reason is not Reason.WRONG_TOTAL


def _judge_steps(steps: list[Step], hand: Cards, row: Cards) -> Play | Refusal | None:
    """None unless each step's total is used by a later one."""
    refusals = []
    for written in on_one_line(steps) if steps else ():
        for work, total in steps:
            if sum(work.cards) != total:
                phrase = _say_unequal(work.cards, (total,)) if total else _say_total(work.cards)
                return Refusal(Reason.WRONG_TOTAL, phrase)
        play = _judge_cards(written, hand, row)
        if not isinstance(play, Refusal):
            return play
        refusals.append((play, written))
    return _naming_likeliest(refusals, hand + row) if refusals else None


def _judge_sum(sides: list[Side], hand: Cards, row: Cards) -> Play | Refusal | None:
    """One sum, with `= 0` before or after it, or neither."""
    sums = [side for side in sides if not side.is_zero]
    if len(sums) != 1:
        return None
    play = _judge_cards(sums[0].written, hand, row)
    if isinstance(play, Refusal) and sums[0].is_grouped:
        return _naming_cards(play, sums[0].written)
    return play


def _judge_equation(left: Side, right: Side, hand: Cards, row: Cards) -> Play | Refusal:
    if sum(left.written.cards) != sum(right.written.cards):
        return Refusal(Reason.WRONG_TOTAL, _say_unequal(left.written.cards, right.written.cards))
    refusals = []
    for written in (taken_from(left, right), taken_from(right, left)):
        play = _judge_cards(written, hand, row)
        if not isinstance(play, Refusal):
            return play
        refusals.append((play, written))
    return _naming_likeliest(refusals, hand + row)


def _naming_likeliest(refusals: list[tuple[Refusal, Written]], cards: Cards) -> Refusal:
    """Talk about the reading for which more of the cards are there."""
    there = Counter(cards)
    return _naming_cards(*min(refusals, key=lambda way: (Counter(way[1].cards) - there).total()))


def _naming_cards(refusal: Refusal, written: Written) -> Refusal:
    """The card that is missing may not look like any number that was typed."""
    if refusal.reason is not Reason.MISSING_CARD:
        return refusal
    phrase = say(
        "With cards, that is {sum}. {fault}", sum=show_sum(written.cards), fault=refusal.phrase
    )
    return Refusal(refusal.reason, phrase)


def _judge_cards(written: Written, hand: Cards, row: Cards) -> Play | Refusal:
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
        return Refusal(Reason.WRONG_TOTAL, _say_zero(written.cards))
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


def _say_zero(cards: Cards) -> Phrase:
    return say("{sum} is 0. Check the number by the equals sign.", sum=show_sum(cards))


def _say_unequal(left: Cards, right: Cards) -> Phrase:
    longer, shorter = (right, left) if len(right) > len(left) else (left, right)
    if len(shorter) == 1 < len(longer):
        if sum(longer) == 0:
            return _say_zero(longer)
        if sum(longer) > 0 and shorter[0] > 0:
            return say(
                "{sum} is {total}, not {written}.",
                sum=show_sum(longer),
                total=sum(longer),
                written=shorter[0],
            )
    return say("The two sides of the equals sign are not the same. Count each side again.")


def _say_total(cards: Cards) -> Phrase:
    """Second-graders have not met negative numbers, so no total is shown as one."""
    total = sum(cards)
    if total > 0:
        return say("{sum} is {total}. You need 0.", sum=show_sum(cards), total=total)
    if max(cards) < 0:
        return say("You take away {extra} too many. Use an adding card too.", extra=-total)
    return say("{sum} is not 0. You take away {extra} too many.", sum=show_sum(cards), extra=-total)

"""Judges one Get 9 play, without searching."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import product

from zeronine.core.cards import Cards, first_missing
from zeronine.core.phrase import Phrase, say
from zeronine.core.typing_in import UnreadableError, tidy
from zeronine.core.verdict import Reason, Refusal, Verdict, accepted, refused
from zeronine.get9.rules.calculation import (
    Calculation,
    CrossSum,
    Number,
    cards_of,
    operations_of,
    parts,
    takes_cross_sum,
    value_of,
    with_cross_sums,
)
from zeronine.get9.rules.joining import with_joins
from zeronine.get9.rules.notation import Written, grouped, read
from zeronine.get9.rules.options import (
    OPERATIONS,
    WILD,
    Rules,
    allows_cross_sums,
    live_dice,
    real_position,
)
from zeronine.get9.rules.play import (
    SIGNS,
    Play,
    has_cross_sum,
    is_tricky,
    play_of,
    show,
    show_value,
    working,
)
from zeronine.get9.rules.rewriting import (
    FalseStepError,
    TypedStep,
    in_plain_form,
    on_one_line,
    steps_of,
)

_PROGRESS = list(Reason)
# A right play has fewer, even with every number and step in brackets and every cross sum written.
_MOST_TOKENS = 40


def check(text: str, *, hand: Iterable[int], dice: str, rules: Rules | None = None) -> Verdict:
    """Judge any text as a play. Raises `ValueError` only for an impossible position."""
    play = judge(text, real_position(hand, dice), dice, rules or Rules())
    if isinstance(play, Refusal):
        return refused(play)
    shown = ", ".join(map(working, play.calculations))
    return accepted(play.cards, say("Yes! {working}.", working=shown))


def judge(text: str, hand: Cards, thrown: str, rules: Rules, min_dice: int = 1) -> Play | Refusal:
    """A second reading counts only if it gives a right play. If not, the first reason stands, in
    words about what the child meant.
    """
    as_written = partial(
        _judge_as_written, hand=hand, thrown=thrown, rules=rules, min_dice=min_dice
    )
    first = as_written(text)
    if not isinstance(first, Refusal):
        return first
    try:
        plain = in_plain_form(text)
    except UnreadableError:
        return first
    reads_anew = first.reason is Reason.UNREADABLE and plain != tidy(text)
    second = as_written(plain) if reads_anew else first
    cross_sums = allows_cross_sums(rules)
    if isinstance(second, Refusal) and (steps := steps_of(plain, cross_sums=cross_sums)):
        joined = _judge_steps(steps, as_written, cross_sums)
        # After a step that makes 9, a 9 in the next may well be the card.
        separate = str(rules.target) in steps[0].totals and rules.target in hand
        if joined and not (separate and isinstance(joined, Refusal)):
            second = joined
    return Refusal(first.reason, second.phrase) if isinstance(second, Refusal) else second


def _judge_steps(
    steps: list[TypedStep], as_written: Callable[[str], Play | Refusal], cross_sums: bool
) -> Play | Refusal | None:
    try:
        return as_written(on_one_line(steps, cross_sums=cross_sums))
    except FalseStepError as error:
        return Refusal(Reason.WRONG_TOTAL, _say_false_total(error.work))
    except UnreadableError:
        return None


def _judge_as_written(
    text: str, hand: Cards, thrown: str, rules: Rules, min_dice: int
) -> Play | Refusal:
    try:
        written = read(text)
    except UnreadableError as error:
        return Refusal(Reason.UNREADABLE, error.phrase or say("Write it like this: 11 − 2."))
    if rules.join:
        written = with_joins(written, hand)
    dice = live_dice(thrown, rules)
    plays: list[Play] = []
    refusals: list[Refusal] = []
    for calculations in _meanings(written):
        refusal = (
            _too_few_cards(calculations, rules.target)
            or _not_allowed(calculations, rules)
            or _missing_card(calculations, hand)
            or _wrong_dice(calculations, dice, min_dice, rules.target)
            or _divides_by_zero(calculations)
        )
        if refusal and _is_final(refusal, calculations):
            return refusal
        outcome = refusal or _totalled(calculations, written, rules)
        if isinstance(outcome, Refusal):
            refusals.append(outcome)
        else:
            plays.append(outcome)
    if plays:
        return plays[0] if len(plays) == 1 else min(plays, key=is_tricky)
    # With a `?`, the operation that came closest to working is the one to talk about.
    return max(refusals, key=lambda refusal: _PROGRESS.index(refusal.reason))


def _meanings(written: list[Written]) -> Iterator[list[Calculation]]:
    """The calculations, once for each way to fill in their `?`s."""
    unknown = sum([tokens.count(WILD) for tokens, _ in written])
    fillings: Iterable[Sequence[str]]
    if sum([len(tokens) for tokens, _ in written]) > _MOST_TOKENS:
        fillings = ["+" * unknown]  # No filling can make it right.
    elif unknown > 2:  # These can never fit the dice, so there is no need to try every mix.
        fillings = [operation * unknown for operation in OPERATIONS]
    else:
        fillings = product(OPERATIONS, repeat=unknown)
    for filling in map(iter, fillings):
        yield [
            grouped([next(filling) if token == WILD else token for token in tokens])
            for tokens, _ in written
        ]


def _is_final(refusal: Refusal, calculations: list[Calculation]) -> bool:
    """Whether no other way to fill in the `?`s could get further than this one."""
    if refusal.reason is Reason.WRONG_DICE:
        return len(calculations) > 2 or sum([len(operations_of(each)) for each in calculations]) > 2
    return refusal.reason in (Reason.TOO_FEW_CARDS, Reason.MISSING_CARD)


def _too_few_cards(calculations: list[Calculation], target: int) -> Refusal | None:
    for calculation in calculations:
        if len(cards_of(calculation)) < 2:
            words = say("Use at least two cards to make {target}.", target=target)
            return Refusal(Reason.TOO_FEW_CARDS, words)
    return None


def _not_allowed(calculations: list[Calculation], rules: Rules) -> Refusal | None:
    for calculation in calculations:
        for part in parts(calculation):
            fault = None
            if isinstance(part, CrossSum):
                fault = _cross_sum_fault(part.inner, rules)
            elif isinstance(part, Number) and len(part.cards) > 1:
                fault = _join_fault(part.cards, rules)
            if fault:
                return Refusal(Reason.NOT_ALLOWED, fault)
    return None


def _cross_sum_fault(inner: Calculation, rules: Rules) -> Phrase | None:
    if not allows_cross_sums(rules):
        return say("Cross sums are only for the advanced level.")
    if isinstance(inner, Number):
        return say("Use a die first. Then you can add the digits of the answer.")
    # With no value there is nothing to say here; dividing by zero gets its own answer.
    with suppress(ZeroDivisionError):
        if not takes_cross_sum(value := value_of(inner)):
            return say(
                "A cross sum needs a whole number, 10 or more. You have {value}.",
                value=show_value(value),
            )
    return None


def _join_fault(cards: Cards, rules: Rules) -> Phrase | None:
    if not rules.join:
        return say("Cards cannot be joined in this game.")
    if len(cards) > 2:
        return say("Join just two cards to make a number.")
    if cards[0] == 0:
        return say("A joined number cannot start with 0.")
    return None


def _missing_card(calculations: list[Calculation], hand: Cards) -> Refusal | None:
    card = first_missing([card for each in calculations for card in cards_of(each)], hand)
    if card is None:
        return None
    if card in hand:
        return Refusal(Reason.MISSING_CARD, say("There are not that many {card} cards.", card=card))
    return Refusal(Reason.MISSING_CARD, say("There is no {card} card to use.", card=card))


def _wrong_dice(
    calculations: list[Calculation], dice: str, min_dice: int, target: int
) -> Refusal | None:
    fault = _dice_fault("".join(map(operations_of, calculations)), dice, min_dice)
    if fault is None and len(calculations) > 2:
        fault = say("You can make {target} two times at most.", target=target)
    return Refusal(Reason.WRONG_DICE, fault) if fault else None


def _dice_fault(operations: str, dice: str, min_dice: int) -> Phrase | None:
    if not dice:
        return say("There is no die to use.")
    if len(operations) > len(dice):
        return say("That is too many steps. Each die is good for one step.")
    unused = dice
    for operation in operations:
        face = operation if operation in unused else WILD
        if face not in unused:
            sign = operation.translate(SIGNS)
            if operation in dice or WILD in dice:
                return say("There is no die left for {sign}. Use each die once.", sign=sign)
            return say("No die shows {sign}. Look at the dice again.", sign=sign)
        unused = unused.replace(face, "", 1)
    if min_dice == 2 and len(operations) < 2:
        return say("To steal this, you must use both dice.")
    return None


def _divides_by_zero(calculations: list[Calculation]) -> Refusal | None:
    try:
        for calculation in calculations:
            value_of(calculation)
    except ZeroDivisionError:
        return Refusal(Reason.DIVIDE_BY_ZERO, say("You cannot divide by 0. Try another way."))
    return None


def _totalled(
    calculations: list[Calculation], written: list[Written], rules: Rules
) -> Play | Refusal:
    """The play, with any final cross sums spelled out, if every calculation is on target."""
    finished = []
    for calculation, (_, totals) in zip(calculations, written, strict=True):
        chain = with_cross_sums(calculation) if allows_cross_sums(rules) else [calculation]
        values = [value_of(link) for link in chain]
        if rules.target not in values:
            return Refusal(Reason.WRONG_TOTAL, _say_total(calculation, rules.target))
        finished.append(chain[values.index(rules.target)])
        if any(total not in values for total in totals):
            return Refusal(Reason.WRONG_TOTAL, _say_false_total(finished[-1]))
    return play_of(*finished)


def _say_false_total(calculation: Calculation) -> Phrase:
    return say("{working}. Check the number by the equals sign.", working=working(calculation))


def _say_total(calculation: Calculation, target: int) -> Phrase:
    if isinstance(calculation, Number):
        return say(
            "That is {total}. Use a die to make {target}.", total=show(calculation), target=target
        )
    if has_cross_sum(calculation):
        return say("{working}. You need {target}.", working=working(calculation), target=target)
    total = show_value(value_of(calculation))
    return say(
        "{sum} is {total}. You need {target}.", sum=show(calculation), total=total, target=target
    )

"""Mistakes that explain a wrong Get 9 answer exactly.

The child believed that it made the target, or whatever they wrote by an equals sign. A slip is
named only if making it, once, gives just that number. When several do, the one that fits the fewest
wrong answers by chance wins: a false belief about 0 or about order, then a mix-up of two signs or
two facts, and last a miscount, which fits any near miss.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from zeronine.core.coach import Slip
from zeronine.core.phrase import Phrase, say
from zeronine.core.verdict import Reason, Refusal
from zeronine.get9.playing.view import View
from zeronine.get9.rules.calculation import (
    Calculation,
    CrossSum,
    Number,
    Step,
    Value,
    is_plain,
    operations_of,
    parts,
    takes_cross_sum,
    value_of,
    with_cross_sums,
)
from zeronine.get9.rules.joining import with_joins
from zeronine.get9.rules.notation import grouped, read
from zeronine.get9.rules.options import OPERATIONS, WILD, allows_cross_sums, live_dice
from zeronine.get9.rules.play import SIGNS, has_cross_sum, show, show_value, working

TITLES: Mapping[str, Phrase] = {
    "divide-by-zero": say("Dividing by zero"),
    "times-zero": say("Taking times zero to leave a number unchanged"),
    "turned-subtraction": say("Turning a subtraction round"),
    "turned-division": say("Turning a division round"),
    "brackets": say("Putting brackets in the wrong place"),
    "dropped-remainder": say("Dropping a remainder"),
    "ends-in-nine": say("Going by the last digit, as in 19 for 9"),
    "other-operation": say("Mixing up two operations"),
    "neighbouring-fact": say("Using the next fact in a times table"),
    "off-by-one": say("Being off by one"),
}


class _Attempt(NamedTuple):
    """One wrong calculation."""

    whole: Calculation
    believed: int
    target: int
    dice: str
    others: list[Calculation]  # The play's other calculation, which needs a die too.

    def steps(self, operations: str) -> Iterator[tuple[Step, int, int]]:
        """Each step with one of these operations and plain numbers, with those numbers."""
        for part in parts(self.whole):
            if isinstance(part, Step) and part.operation in operations:
                left, right = value_of(part.left), value_of(part.right)
                if is_plain(left) and is_plain(right):
                    yield part, int(left), int(right)

    def is_explained_by(self, step: Step, mistaken: Calculation) -> bool:
        return _value(_swapped(self.whole, step, mistaken)) == self.believed

    def before_and_after(self, step: Step, mended: Step) -> dict[str, str]:
        """The words for a mended step: the whole line, unless cross sums would make it long."""
        before, after = self.whole, _swapped(self.whole, step, mended)
        if has_cross_sum(before):
            before, after = _worked_out(step), _worked_out(mended)
        return {**_told(before), "mended": show(after), "result": show_value(value_of(after))}


def slip(view: View, text: str) -> Slip | None:
    refusal = view.judge(text)
    if not isinstance(refusal, Refusal):
        return None
    if refusal.reason is Reason.DIVIDE_BY_ZERO:
        phrase = say("You cannot divide by 0: nothing can be shared into 0 groups.")
        return Slip("divide-by-zero", phrase)
    if refusal.reason is not Reason.WRONG_TOTAL:
        return None
    written = read(text)
    if any(WILD in tokens for tokens, _ in written):
        return None  # There is no telling which operation was meant.
    if view.rules.join:
        written = with_joins(written, view.hands[view.turn])
    calculations, target = [grouped(tokens) for tokens, _ in written], view.rules.target
    for index, (whole, (_, totals)) in enumerate(zip(calculations, written, strict=True)):
        chain = with_cross_sums(whole) if allows_cross_sums(view.rules) else [whole]
        values = [value_of(link) for link in chain]
        believed = next((total for total in totals or (target,) if total not in values), None)
        if believed is not None:
            others = calculations[:index] + calculations[index + 1 :]
            dice = live_dice(view.dice, view.rules)
            return _explain(_Attempt(whole, believed, target, dice, others))
        if target not in values:
            # The arithmetic is right, so the only slip left is about what counts as the target.
            return _ends_in_target(_Attempt(whole, target, target, "", []))
    return None


def _explain(attempt: _Attempt) -> Slip | None:
    if isinstance(attempt.whole, Number):
        return None
    counts = not set(operations_of(attempt.whole)).isdisjoint("+-")
    return (
        _times_zero(attempt)
        or _turned_round(attempt)
        or _brackets(attempt)
        or _dropped_remainder(attempt)
        or _ends_in_target(attempt)
        or _other_operation(attempt, on_the_dice=True)
        or _swapped_dice(attempt)
        or _neighbouring_fact(attempt)
        # 9 + 1 with no × on the dice is a miscount, but 8 × 1 with no + is still a mix-up.
        or (_off_by_one(attempt) if counts else None)
        or _other_operation(attempt, on_the_dice=False)
        or _off_by_one(attempt)
    )


def _number(value: int) -> Number:
    return Number((value,))


def _swapped(whole: Calculation, old: Step, new: Calculation) -> Calculation:
    if whole is old:
        return new
    if isinstance(whole, Step):
        left, operation, right = whole
        return Step(_swapped(left, old, new), operation, _swapped(right, old, new))
    return CrossSum(_swapped(whole.inner, old, new)) if isinstance(whole, CrossSum) else whole


def _value(calculation: Calculation) -> Value | None:
    """None if it cannot be worked out."""
    try:
        for part in parts(calculation):
            if isinstance(part, CrossSum) and not takes_cross_sum(value_of(part.inner)):
                return None
        return value_of(calculation)
    except ZeroDivisionError:
        return None


def _worked_out(step: Step) -> Step:
    """The step with any cross sum under it replaced by its result."""
    left, right = (
        _number(int(value_of(side))) if isinstance(side, CrossSum) else side
        for side in (step.left, step.right)
    )
    return Step(left, step.operation, right)


def _told(calculation: Calculation) -> dict[str, str]:
    """The last step, as `sum` and `total`. A cross sum is shown as its digits added."""
    total = show_value(value_of(calculation))
    if isinstance(calculation, CrossSum):
        return {"sum": " + ".join(str(value_of(calculation.inner))), "total": total}
    shown = _worked_out(calculation) if isinstance(calculation, Step) else calculation
    return {"sum": show(shown), "total": total}


def _times_zero(attempt: _Attempt) -> Slip | None:
    for step, left, right in attempt.steps("*"):
        if 0 in (left, right) and attempt.is_explained_by(step, _number(left + right)):
            phrase = say(
                "{left} × {right} is 0, not {kept}. Any number times 0 is 0.",
                left=left,
                right=right,
                kept=left + right,
            )
            return Slip("times-zero", phrase)
    return None


def _turned_round(attempt: _Attempt) -> Slip | None:
    for step, left, right in attempt.steps("-/"):
        turned = Step(step.right, step.operation, step.left)
        if left >= right or not attempt.is_explained_by(step, turned):
            continue
        if step.operation == "-":
            phrase = say(
                "{left} − {right} goes below 0. Turn it round: {right} − {left} is {result}.",
                left=left,
                right=right,
                result=right - left,
            )
            return Slip("turned-subtraction", phrase)
        phrase = say(
            "{left} ÷ {right} is less than 1. Turn it round: {right} ÷ {left} is {result}.",
            left=left,
            right=right,
            result=show_value(value_of(turned)),
        )
        return Slip("turned-division", phrase)
    return None


def _brackets(attempt: _Attempt) -> Slip | None:
    for part in parts(attempt.whole):
        match part:
            case Step(Step(a, first, b), second, c):
                moved = Step(a, first, Step(b, second, c))
            case Step(a, first, Step(b, second, c)):
                moved = Step(Step(a, first, b), second, c)
            case _:
                continue
        if attempt.is_explained_by(part, moved):
            phrase = say(
                "{sum} is {total}. Move the brackets: {mended} is {result}.",
                **attempt.before_and_after(part, moved),
            )
            return Slip("brackets", phrase)
    return None


def _dropped_remainder(attempt: _Attempt) -> Slip | None:
    for step, left, right in attempt.steps("/"):
        each, rest = divmod(left, right)
        if rest and attempt.is_explained_by(step, _number(each)):
            phrase = say(
                "{left} ÷ {right} is {each} with {rest} left over. What is left over counts too.",
                left=left,
                right=right,
                each=each,
                rest=rest,
            )
            return Slip("dropped-remainder", phrase)
    return None


def _ends_in_target(attempt: _Attempt) -> Slip | None:
    total, target = value_of(attempt.whole), attempt.target
    if attempt.believed != target or total <= target or total % 10 ** len(str(target)) != target:
        return None
    phrase = say(
        "{sum} is {total}. It ends in {target}, but you need just {target}.",
        **_told(attempt.whole),
        target=target,
    )
    return Slip("ends-in-nine", phrase)


def _other_operation(attempt: _Attempt, *, on_the_dice: bool) -> Slip | None:
    """An operation that no die offers counts only in a single step: in two, one often fits."""
    if not on_the_dice and len(operations_of(attempt.whole)) > 1:
        return None
    for step, _, _ in attempt.steps(OPERATIONS):
        for operation in OPERATIONS:
            mended = Step(step.left, operation, step.right)
            changed = [_swapped(attempt.whole, step, mended), *attempt.others]
            needed = "".join(map(operations_of, changed))
            if _fits(needed, attempt.dice) != on_the_dice:
                continue
            if attempt.is_explained_by(step, mended):
                words = attempt.before_and_after(step, mended)
                phrase = _say_sign(attempt, operation, on_the_dice, words)
                return Slip("other-operation", phrase)
    return None


def _swapped_dice(attempt: _Attempt) -> Slip | None:
    """Of two calculations, each has the die that the other needs."""
    match attempt.whole, attempt.others:
        case Step(a, first, b) as step, [Step(c, second, d)] if attempt.believed == attempt.target:
            mended, other = Step(a, second, b), Step(c, first, d)
            if _value(mended) == _value(other) == attempt.target:
                phrase = say(
                    "{sum} is {total}. Swap the two signs: {mended} and {other} make {target}.",
                    target=attempt.target,
                    **_told(step),
                    mended=show(mended),
                    other=show(other),
                )
                return Slip("other-operation", phrase)
    return None


def _fits(operations: str, dice: str) -> bool:
    short = sum(max(0, operations.count(each) - dice.count(each)) for each in OPERATIONS)
    return short <= dice.count(WILD)


def _say_sign(
    attempt: _Attempt, operation: str, on_the_dice: bool, words: Mapping[str, str]
) -> Phrase:
    if attempt.believed != attempt.target:
        return say("{sum} is {total}. Look at the sign: it is {mended} that is {result}.", **words)
    if on_the_dice:
        return say("{sum} is {total}. Try another sign: {mended} is {result}.", **words)
    words = {**words, "sign": operation.translate(SIGNS)}
    if _fits(operation, attempt.dice):
        return say(
            "{sum} is {total}. {mended} is {result}, but your die for {sign} is in use.", **words
        )
    return say("{sum} is {total}. {mended} is {result}, but you have no die for {sign}.", **words)


def _neighbouring_fact(attempt: _Attempt) -> Slip | None:
    for step, left, right in attempt.steps("*/"):
        for near_left, near_right in _neighbours(left, step.operation, right):
            near = Step(_number(near_left), step.operation, _number(near_right))
            if not attempt.is_explained_by(step, near):
                continue
            words = {"near": show(near), "result": show_value(value_of(near))}
            if has_cross_sum(attempt.whole) and len(operations_of(attempt.whole)) == 1:
                phrase = say(
                    "{working}. Were you thinking of {near}? That one is {result}.",
                    working=working(attempt.whole),
                    **words,
                )
            else:
                phrase = say(
                    "{sum} is {total}. Were you thinking of {near}? That one is {result}.",
                    **_told(Step(_number(left), step.operation, _number(right))),
                    **words,
                )
            return Slip("neighbouring-fact", phrase)
    return None


def _neighbours(left: int, operation: str, right: int) -> list[tuple[int, int]]:
    """The facts one row up or down a times table. Nobody recites the tables of 0 and 1."""
    tables = range(2, 13)
    if operation == "*" and left in tables and right in tables:
        return [(left, right - 1), (left, right + 1), (left - 1, right), (left + 1, right)]
    if operation == "/" and right in tables and left % right == 0 and left // right in tables:
        return [(left - right, right), (left + right, right)]
    return []


def _off_by_one(attempt: _Attempt) -> Slip | None:
    error = value_of(attempt.whole) - attempt.believed
    words = {**_told(attempt.whole), "believed": show_value(attempt.believed)}
    if error == 1:
        phrase = say("So close! {sum} is {total}. That is 1 more than {believed}.", **words)
    elif error == -1:
        phrase = say("So close! {sum} is {total}. That is 1 less than {believed}.", **words)
    else:
        return None
    return Slip("off-by-one", phrase)

"""A way to think that leads to one Get 9 play. It speaks of whatever is hardest to see in it."""

from collections.abc import Sequence

from zeronine.core.cards import Cards
from zeronine.core.phrase import Phrase, say
from zeronine.get9.playing.view import View
from zeronine.get9.rules.calculation import (
    Calculation,
    CrossSum,
    Number,
    Step,
    is_plain,
    parts,
    value_of,
)
from zeronine.get9.rules.options import live_dice
from zeronine.get9.rules.play import SIGNS, show

_LAST_TABLE = 12


def strategy(
    view: View, calculations: Sequence[Calculation], held: Cards, has_first: bool
) -> Phrase:
    """`held` are the play's cards that are picked already: with `has_first`, a calculation's."""
    target = view.rules.target
    if len(calculations) == 2:
        return _twice(calculations[0], calculations[1], has_first, target)
    [calculation] = calculations
    steps = _steps(calculation)
    if len(steps) == 2:
        return _chain(calculation, steps[0], steps[1], target)
    [step] = steps
    if joined := _joined(step):
        return _join(step, joined[0], target)
    if isinstance(calculation, CrossSum):
        return say(
            "Use {sign} to make {total}. Then add its digits.",
            sign=_sign(step),
            total=int(value_of(step)),
        )
    if not held and step.operation not in live_dice(view.dice, view.rules):
        return say(
            "Let the wild die be {sign}. Which two cards make {target} with it?",
            target=target,
            sign=_sign(step),
        )
    return _one_step(step, held, target)


def _steps(calculation: Calculation) -> list[Step]:
    return [part for part in parts(calculation) if isinstance(part, Step)]


def _joined(calculation: Calculation) -> list[int]:
    numbers = [part for part in parts(calculation) if isinstance(part, Number)]
    return [int(value_of(number)) for number in numbers if len(number.cards) > 1]


def _sign(step: Step) -> str:
    return step.operation.translate(SIGNS)


def _twice(first: Calculation, second: Calculation, has_first: bool, target: int) -> Phrase:
    [first_step], [second_step] = _steps(first), _steps(second)
    if has_first:
        return say(
            "Keep {sum}. Now make {target} again with {sign} and other cards.",
            target=target,
            sum=show(first_step),
            sign=_sign(second_step),
        )
    if first_step.operation == second_step.operation:
        return say(
            "Make {target} two times. Use {sign} each time.", target=target, sign=_sign(first_step)
        )
    return say(
        "Make {target} two times: once with {first} and once with {second}.",
        target=target,
        first=_sign(first_step),
        second=_sign(second_step),
    )


def _chain(whole: Calculation, inner: Step, outer: Step, target: int) -> Phrase:
    first, second, midway = _sign(inner), _sign(outer), value_of(inner)
    if midway < 0:
        return say("This one is tricky. Go below 0 first, then use {sign}.", sign=second)
    if not is_plain(midway):
        return say("This one is tricky. Make a fraction first, then use {sign}.", sign=second)
    total = int(midway)
    if joined := _joined(whole):
        return say(
            "Join two cards to make {number}. You need {first} first, and then {second}.",
            number=joined[0],
            first=first,
            second=second,
        )
    if inner not in (outer.left, outer.right):
        return say(
            "Use {first} to make {total}. Add its digits, then use {second}.",
            first=first,
            total=total,
            second=second,
        )
    if isinstance(whole, CrossSum):
        return say(
            "Use {first} and then {second} to make {total}. Then add its digits.",
            first=first,
            second=second,
            total=int(value_of(outer)),
        )
    if total == target == value_of(outer):
        return say(
            "Make {target} with {first}. Then use {second} in a way that keeps it {target}.",
            target=target,
            first=first,
            second=second,
        )
    return say(
        "First make {total} with {first}. Then use {second} to get to {target}.",
        target=target,
        total=total,
        first=first,
        second=second,
    )


def _join(step: Step, number: int, target: int) -> Phrase:
    if value_of(step) != target:
        return say(
            "Join two cards to make {number}. Use {sign}, then add the digits.",
            number=number,
            sign=_sign(step),
        )
    if step.operation == "/" and 1 < target <= _LAST_TABLE:
        return say(
            "Think of the {target} times table. Join two cards to make {number}.",
            target=target,
            number=number,
        )
    return say("Join two cards to make {number}. Then use {sign}.", number=number, sign=_sign(step))


def _one_step(step: Step, held: Cards, target: int) -> Phrase:
    left, right = int(value_of(step.left)), int(value_of(step.right))
    match step.operation:
        case "+":
            return _adding(left, right, held, target)
        case "-":
            return _taking_away(left, right, held, target)
        case "*":
            return say("Think {card} times something.", card=held[0] if held else min(left, right))
    if right == 1:
        return say("What can you divide {target} by so that it stays {target}?", target=target)
    if target == 1:
        return say("Any number divided by itself is 1. Look for two cards that are the same.")
    return say("Think times: {target} times one card makes another card.", target=target)


def _adding(left: int, right: int, held: Cards, target: int) -> Phrase:
    if 0 in (left, right):
        return say("What can you add to {target} so that it stays {target}?", target=target)
    if left == right:
        return say("Use doubles: which number, two times, makes {target}?", target=target)
    if len(held) == 1 and held[0] < 10 < target:
        return say(
            "Make ten: how many hops from {card} to 10? Then hop on to {target}.",
            card=held[0],
            target=target,
        )
    if len(held) == 1:
        return say(
            "Count on: start at {card} and count up to {target}. How many hops is it?",
            card=held[0],
            target=target,
        )
    if abs(left - right) == 1:
        return say(
            "Use doubles: {target} is a double and one more. Look for next-door numbers.",
            target=target,
        )
    if target == 10:
        return say("Make ten: which two cards fill a ten-frame?")
    return say("Count on: start with a big card. How many more make {target}?", target=target)


def _taking_away(left: int, right: int, held: Cards, target: int) -> Phrase:
    if right == 0:
        return say("What can you take away from {target} so that it stays {target}?", target=target)
    if held == (left,):
        return say(
            "Think addition: {target} and how many more make {card}?", card=left, target=target
        )
    if held == (right,):
        return say(
            "Think addition: which card is {card} more than {target}?", card=right, target=target
        )
    return say(
        "Start with a card bigger than {target}. How much must you take away?", target=target
    )

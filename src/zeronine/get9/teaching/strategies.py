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
from zeronine.get9.rules.options import TARGET, live_dice
from zeronine.get9.rules.play import SIGNS, show


def strategy(
    view: View, calculations: Sequence[Calculation], held: Cards, has_first: bool
) -> Phrase:
    """`held` are the play's cards that are picked already: with `has_first`, a calculation's."""
    if len(calculations) == 2:
        return _twice(calculations[0], calculations[1], has_first)
    [calculation] = calculations
    steps = _steps(calculation)
    if len(steps) == 2:
        return _chain(calculation, *steps)
    [step] = steps
    if joined := _joined(step):
        return _join(step, joined[0])
    if isinstance(calculation, CrossSum):
        return say(
            "Use {sign} to make {total}. Then add its digits.",
            sign=_sign(step),
            total=int(value_of(step)),
        )
    if not held and step.operation not in live_dice(view.dice, view.rules):
        return say("Let the wild die be {sign}. Which two cards make 9 with it?", sign=_sign(step))
    return _one_step(step, held)


def _steps(calculation: Calculation) -> list[Step]:
    return [part for part in parts(calculation) if isinstance(part, Step)]


def _joined(calculation: Calculation) -> list[int]:
    numbers = [part for part in parts(calculation) if isinstance(part, Number)]
    return [int(value_of(number)) for number in numbers if len(number.cards) > 1]


def _sign(step: Step) -> str:
    return step.operation.translate(SIGNS)


def _twice(first: Calculation, second: Calculation, has_first: bool) -> Phrase:
    [first_step], [second_step] = _steps(first), _steps(second)
    if has_first:
        return say(
            "Keep {sum}. Now make 9 again with {sign} and other cards.",
            sum=show(first_step),
            sign=_sign(second_step),
        )
    if first_step.operation == second_step.operation:
        return say("Make 9 two times. Use {sign} each time.", sign=_sign(first_step))
    return say(
        "Make 9 two times: once with {first} and once with {second}.",
        first=_sign(first_step),
        second=_sign(second_step),
    )


def _chain(whole: Calculation, inner: Step, outer: Step) -> Phrase:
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
    if total == TARGET == value_of(outer):
        return say(
            "Make 9 with {first}. Then use {second} in a way that keeps it 9.",
            first=first,
            second=second,
        )
    return say(
        "First make {total} with {first}. Then use {second} to get to 9.",
        total=total,
        first=first,
        second=second,
    )


def _join(step: Step, number: int) -> Phrase:
    if value_of(step) != TARGET:
        return say(
            "Join two cards to make {number}. Use {sign}, then add the digits.",
            number=number,
            sign=_sign(step),
        )
    if step.operation == "/":
        return say("Think of the 9 times table. Join two cards to make {number}.", number=number)
    return say("Join two cards to make {number}. Then use {sign}.", number=number, sign=_sign(step))


def _one_step(step: Step, held: Cards) -> Phrase:
    left, right = int(value_of(step.left)), int(value_of(step.right))
    match step.operation:
        case "+" if 0 in (left, right):
            return say("What can you add to 9 so that it stays 9?")
        case "+" if len(held) == 1:
            return say("Start at {card} and count up to 9. How many hops is it?", card=held[0])
        case "+" if abs(left - right) == 1:
            return say("9 is a double and one more. Which two cards are next-door numbers?")
        case "+":
            return say("Which two cards add up to 9?")
        case "-" if right == 0:
            return say("What can you take away from 9 so that it stays 9?")
        case "-" if held == (left,):
            return say("Start at {card} and count back to 9. How many hops is it?", card=left)
        case "-" if held == (right,):
            return say("Which card is {card} more than 9?", card=right)
        case "-":
            return say("Start with a card bigger than 9. How much must you take away?")
        case "*":
            return say("Think {card} times something.", card=held[0] if held else min(left, right))
    return say("What can you divide 9 by so that it stays 9?")

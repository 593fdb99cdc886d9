"""Finishes what is on the tray, with every card and die left where it lies.

Only what taps can add is added: cards, dice, joins and cross sums. The brackets may be moved.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import permutations, product

from zeronine.core.cards import Cards, first_missing, without
from zeronine.get9.playing.view import View
from zeronine.get9.rules.calculation import Calculation, Number, Step, value_of, with_cross_sums
from zeronine.get9.rules.options import OPERATIONS, WILD, allows_cross_sums, live_dice
from zeronine.get9.rules.play import Play, is_tricky, play_of
from zeronine.get9.teaching.tray import Placed, Tray, laid_down


def finished(view: View, tray: Tray, like: Play) -> Play | None:
    """A play of just `like`'s cards that the tray leads to: `like` itself, or else a plain one."""
    if first_missing(tray.cards, like.cards) is not None:
        return None
    if _leads_to(view, tray, like):
        return like
    tricky = None
    for play in _plays(view, tray, without(like.cards, tray.cards)):
        if not is_tricky(play):
            return play
        tricky = tricky or play
    return tricky


def as_it_lies(view: View, tray: Tray) -> Play | None:
    """The tray's play, if it would be accepted with no further tap."""
    steps = [step for step in tray.steps if step]
    if not all(tray.numbers) or len(steps) < len(tray.steps):
        return None

    def step(left: str, placed: Placed, right: str) -> str:
        sums = placed.cross_sums
        return f"{'cs(' * sums or '('}{left} {placed.operation} {right}{')' * max(1, sums)}"

    a, b, *rest = ["|".join(map(str, number)) for number in tray.numbers]
    text = step(a, steps[0], b)
    if len(rest) == 2:
        text += f" and {step(rest[0], steps[1], rest[1])}"
    elif rest and tray.right_first:
        text = step(a, steps[0], step(b, steps[1], rest[0]))
    elif rest:
        text = step(text, steps[1], rest[0])
    play = view.judge(text)
    return play if isinstance(play, Play) else None


def _leads_to(view: View, tray: Tray, play: Play) -> bool:
    whole = laid_down(play, view.dice)
    if len(tray.numbers) not in (2, len(whole.numbers)):
        return False
    operations = [step.operation for step in whole.steps if step]
    return (
        all(
            number[: len(start)] == start
            for start, number in zip(tray.numbers, whole.numbers, strict=False)
        )
        and all(
            placed.cross_sums <= step.cross_sums
            for placed, step in zip(tray.steps, whole.steps, strict=False)
            if placed and step
        )
        and any(
            [step.operation for step in steps] == operations
            for steps in _with_dice(view, tray, len(operations))
        )
    )


def _with_dice(view: View, tray: Tray, count: int) -> list[tuple[Placed, ...]]:
    """Each way to have this many steps, from the dice that are left."""
    free = list(live_dice(view.dice, view.rules))
    for placed in filter(None, tray.steps):
        if placed.face not in free:
            return []
        free.remove(placed.face)
    places = [*tray.steps, None][:count]
    found: dict[tuple[Placed, ...], None] = {}
    for faces in permutations(free, places.count(None)):
        for operations in product(*[OPERATIONS if face == WILD else face for face in faces]):
            added = (Placed(WILD, operation, 0) for operation in operations)
            found[tuple(placed or next(added) for placed in places)] = None
    return list(found)


def _plays(view: View, tray: Tray, free: Cards) -> Iterator[Play]:
    size, widest = len(tray.cards) + len(free), 2 if view.rules.join else 1
    if any(number[0] == 0 or widest == 1 for number in tray.numbers if len(number) == 2):
        return
    for count in (2, 3, 4) if len(tray.numbers) == 2 else (len(tray.numbers),):
        dice = min(2, count - 1)
        if dice < view.min_dice or not count <= size <= count * widest:
            continue
        starts = (*tray.numbers, (), ())[:count]
        ways = _with_dice(view, tray, dice)
        if count == 4:
            yield from _twice(view, starts, ways, free)
            continue
        for numbers, left_over in _with_cards(starts, free, view.rules.join):
            for steps in [] if left_over else ways:
                yield from map(play_of, _on_target(view, numbers, steps, tray.right_first))


def _twice(
    view: View, starts: Sequence[Cards], ways: list[tuple[Placed, ...]], free: Cards
) -> Iterator[Play]:
    for numbers, rest in _with_cards(starts[:2], free, view.rules.join):
        for first_step, second_step in ways:
            for first in _on_target(view, numbers, [first_step]):
                for others, left_over in _with_cards(starts[2:], rest, view.rules.join):
                    for second in [] if left_over else _on_target(view, others, [second_step]):
                        yield play_of(first, second)


def _with_cards(
    starts: Sequence[Cards], free: Cards, join: bool
) -> Iterator[tuple[tuple[Number, ...], Cards]]:
    """Each way to make these places into numbers, with the cards that it leaves."""
    if not starts:
        yield (), free
        return
    start = starts[0]
    for length in range(max(1, len(start)), 3 if join else 2):
        for added in dict.fromkeys(permutations(free, length - len(start))):
            cards = start + added
            if length == 1 or cards[0] != 0:
                for numbers, left_over in _with_cards(starts[1:], without(free, added), join):
                    yield (Number(cards), *numbers), left_over


def _on_target(
    view: View, numbers: Sequence[Number], steps: Sequence[Placed], right_first: bool = False
) -> list[Calculation]:
    def worked(left: Calculation, placed: Placed, right: Calculation) -> list[Calculation]:
        """The step with the cross sums that it has, and with each further one that it can take."""
        step = Step(left, placed.operation, right)
        with suppress(ZeroDivisionError):
            links = with_cross_sums(step)
            return (links if allows_cross_sums(view.rules) else links[:1])[placed.cross_sums :]
        return []

    if len(steps) == 1:
        found = worked(numbers[0], steps[0], numbers[1])
    else:
        (a, b, c), (first, second) = numbers, steps
        from_left = [each for inner in worked(a, first, b) for each in worked(inner, second, c)]
        from_right = [each for inner in worked(b, second, c) for each in worked(a, first, inner)]
        found = from_right + from_left if right_first else from_left + from_right
    return [each for each in found if value_of(each) == view.rules.target]

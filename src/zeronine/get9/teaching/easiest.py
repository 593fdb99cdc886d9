"""Finds Get 9 plays that use some given cards, and the easiest of them.

Plays are looked for one shape at a time. Each shape has a floor under its difficulty, so the huge
families of joined plays are searched only while they could still beat the best so far.

Ties go by the play's text. That makes one fixed order of all plays, so choosing a card of the
easiest play leaves it the easiest.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from zeronine.core.cards import Cards, first_missing
from zeronine.get9.playing.rescue import throws_with_printed_signs
from zeronine.get9.playing.view import View
from zeronine.get9.rules.options import OPERATIONS, WILD, goal_of, live_dice, printed_operations
from zeronine.get9.rules.play import Play, is_tricky
from zeronine.get9.solving import solver
from zeronine.get9.solving.grader import difficulty, least_difficulty
from zeronine.get9.solving.numbers import pack
from zeronine.get9.solving.search import Search

_ROUNDING = 1e-9
# Joined plays run to millions, and each is slow to fit. Past these, the tray is put back instead.
_JOINED_PLAYS_RANKED = 200
_JOINED_PLAYS_FITTED = 20


class Shape(NamedTuple):
    floor: float
    size: int
    steps: int
    plays: Iterator[Play]  # Nothing is searched until this is read.
    is_joined: bool = True


def easiest(view: View, held: Cards = ()) -> Play | None:
    """A beginner's wild die becomes × or ÷ only where + and − will not do."""
    if WILD in view.dice and printed_operations(view.rules) != OPERATIONS:
        throws = throws_with_printed_signs(view.dice, view.rules)
        found = filter(None, (_easiest(view._replace(dice=dice), held) for dice in throws))
        best = min(found, key=lambda play: (len(play.cards) > len(held), _rank(play)), default=None)
        if best and not is_tricky(best):
            return best
    return _easiest(view, held)


def _easiest(view: View, held: Cards) -> Play | None:
    """Plain before tricky. Held cards that are a plain play by themselves need nothing added."""
    families = shapes(view, held)
    whole = _easiest_of([shape for shape in families if shape.size == len(held)])
    if whole and not is_tricky(whole):
        return whole
    bigger = _easiest_of([shape for shape in families if shape.size > len(held)])
    return whole if whole and (bigger is None or is_tricky(bigger)) else bigger


def easiest_fitting(view: View, held: Cards, fit: Callable[[Play], Play | None]) -> Play | None:
    """What `fit` makes of the easiest play with the held cards that it can make anything of."""
    best = easiest(view, held)
    first = best and fit(best)
    if best is None or (first and (is_tricky(best) or not is_tricky(first))):
        return first
    for shape in sorted(shapes(view, held), key=lambda shape: shape.size > len(held)):
        if shape.is_joined:
            plays = sorted(islice(shape.plays, _JOINED_PLAYS_RANKED), key=_rank)
            del plays[_JOINED_PLAYS_FITTED:]
        else:
            plays = sorted(shape.plays, key=_rank)
        for fitted in filter(None, map(fit, plays)):
            if not is_tricky(fitted):
                return fitted
            first = first or fitted
    return first


def _easiest_of(families: list[Shape]) -> Play | None:
    best: Play | None = None
    for shape in families:
        if best:
            tricky, to_beat, _ = _rank(best)
            if not tricky and to_beat < shape.floor - _ROUNDING:
                break
        best = min([*shape.plays, *([best] if best else [])], key=_rank, default=None)
    return best


@lru_cache(maxsize=8192)
def _rank(play: Play) -> tuple[bool, float, str]:
    return is_tricky(play), difficulty(play), str(play)


def shapes(view: View, held: Cards = ()) -> list[Shape]:
    """Every play that uses all the held cards, in families, with the lowest floor first."""
    hand, dice = view.hands[view.turn], "".join(sorted(live_dice(view.dice, view.rules)))
    if first_missing(held, hand) is not None:
        return []
    found = [
        Shape(least_difficulty(dice, steps, 0), size, steps, _unjoined(view, held, size), False)
        for size, steps in ((2, 1), (3, 2), (4, 2))
    ]
    if view.rules.join:
        search = Search(pack(hand), dice, join=True, goal=goal_of(view.rules), wanted=pack(held))
        for joins in range(1, 5):
            one_step, two_steps = least_difficulty(dice, 1, joins), least_difficulty(dice, 2, joins)
            if joins <= 2:
                found.append(Shape(one_step, 2 + joins, 1, search.one_die(2 + joins)))
            if joins <= 3:
                found.append(Shape(two_steps, 3 + joins, 2, search.chains(3 + joins, set())))
            found.append(Shape(two_steps, 4 + joins, 2, search.pairs(4 + joins, set())))
    possible = [
        shape
        for shape in found
        if len(held) <= shape.size <= len(hand) and view.min_dice <= shape.steps <= len(dice)
    ]
    return sorted(possible, key=lambda shape: shape.floor)


def _unjoined(view: View, held: Cards, size: int) -> Iterator[Play]:
    rules = replace(view.rules, join=False) if view.rules.join else view.rules
    for play in solver.plays(view.hands[view.turn], view.dice, rules, size):
        if first_missing(held, play.cards) is None:
            yield play

"""The ladder of hints for a Get 9 position."""

import re
from functools import partial

from zeronine.core.cards import Cards, first_missing, without
from zeronine.core.coach import GAP, Chosen, Hint, Ladder
from zeronine.core.json_object import Json
from zeronine.core.phrase import Phrase, say, say_count
from zeronine.get9.playing.view import View
from zeronine.get9.rules.calculation import Calculation, Number, Step, cards_of, parts, value_of
from zeronine.get9.rules.options import live_dice
from zeronine.get9.rules.play import Play, has_cross_sum, is_tricky, working
from zeronine.get9.teaching.easiest import easiest, easiest_fitting
from zeronine.get9.teaching.finishing import as_it_lies, finished
from zeronine.get9.teaching.strategies import strategy
from zeronine.get9.teaching.tray import Tray, laid_down, read_tray


def ladder(
    view: View, chosen: Chosen, aim: Play | None = None, built: Json | None = None
) -> Ladder:
    if built is None:
        return _from_cards(view, tuple(chosen.get("hand", ())), aim)
    tray = read_tray(built)
    afresh = aim or easiest(view)
    if afresh is None:
        return Ladder((Hint("none", _say_none(view)),), keeps_chosen=tray == Tray())
    is_all_tricky = is_tricky(afresh)

    def finish(start: Tray) -> Play | None:
        """Starting again is better than going below 0 or into fractions for the tray's sake."""
        fit = partial(finished, view, start)
        play = fit(aim) if aim else easiest_fitting(view, start.cards, fit)
        return None if play and is_tricky(play) and not is_all_tricky else play

    if tray is not None and tray != Tray():
        right = as_it_lies(view, tray)
        if right and (aim is None or aim.cards == right.cards):
            return Ladder(_rungs_from(view, right, tray), keeps_chosen=True)
        if play := finish(tray):
            return Ladder(_rungs_from(view, play, tray), keeps_chosen=True)
        if play := _rearranged(view, tray, aim or easiest(view, tray.cards), is_all_tricky):
            start = laid_down(play, view.dice).without_dice()
            return Ladder(_rungs_from(view, play, start), False, kept=play, cards_only=True)
        for step in tray.single_steps():
            kept = as_it_lies(view._replace(first_play=None), step)
            if kept and (play := finish(start := laid_down(kept, view.dice))):
                return Ladder(_rungs_from(view, play, start), keeps_chosen=False, kept=kept)
    return Ladder(_rungs_from(view, afresh, Tray()), keeps_chosen=tray == Tray())


def _rearranged(view: View, tray: Tray, like: Play | None, may_be_tricky: bool) -> Play | None:
    """A play of just the cards on a full tray. They keep their places, if other signs will do."""
    if like is None or not all(tray.numbers) or sorted(like.cards) != sorted(tray.cards):
        return None
    ways = (finished(view, tray.without_dice(), like), like)
    return next((play for play in ways if play and (may_be_tricky or not is_tricky(play))), None)


def _from_cards(view: View, held: Cards, aim: Play | None) -> Ladder:
    """For cards that have no places on a tray."""
    if aim:
        keeps = first_missing(held, aim.cards) is None
        return Ladder(_rungs(view, aim, held if keeps else ()), keeps)
    if play := easiest(view, held):
        return Ladder(_rungs(view, play, held), keeps_chosen=True)
    if held and (play := easiest(view)):
        return Ladder(_rungs(view, play, ()), keeps_chosen=False)
    return Ladder((Hint("none", _say_none(view)),), keeps_chosen=not held)


def _say_none(view: View) -> Phrase:
    target = view.rules.target
    if not live_dice(view.dice, view.rules):
        return say("There is no die to use, so there is no way to make {target}.", target=target)
    if view.challenges_a_play:
        return say("There is no way to use both dice, so there is no steal.")
    return say("There is no way to make {target} with these cards.", target=target)


def _rungs(view: View, play: Play, held: Cards) -> tuple[Hint, ...]:
    """Of two calculations, one that the child has already goes first."""
    in_order = sorted(
        play.calculations, key=lambda each: first_missing(cards_of(each), held) is not None
    )
    return _worded(view, play, in_order, held, _still_to_find(in_order, held))


def _rungs_from(view: View, play: Play, tray: Tray) -> tuple[Hint, ...]:
    """In the tray's own order, since a tapped card goes to the first empty place."""
    starts = (*tray.numbers, (), ())
    to_find = [
        (place // 2 if len(play.calculations) == 2 else 0, card)
        for place, number in enumerate(laid_down(play, view.dice).numbers)
        for card in number[len(starts[place]) :]
    ]
    count, think, card, gap, answer = _worded(view, play, [*play.calculations], tray.cards, to_find)
    if to_find:
        return count, think, card, gap, answer
    # With no card left to find, the board itself says which die or button comes next.
    words = say("Put them together to make {target}.", target=view.rules.target)
    check = Hint("think", words, lasts=False)
    if as_it_lies(view, tray):
        check = check._replace(phrase=say("Check it: {working}.", **answer.phrase.values))
    return count, check, Hint("card", check.phrase), answer, answer


def _worded(
    view: View, play: Play, in_order: list[Calculation], held: Cards, to_find: list[tuple[int, int]]
) -> tuple[Hint, ...]:
    """The first card still to find is lit, and the last is the gap."""
    pointed_at = to_find or _still_to_find(in_order, ())
    lit, gap = pointed_at[0][1], pointed_at[-1]
    has_first = all(index for index, _ in to_find)
    lines = [working(each) for each in in_order]
    answer = say("Here is a way: {working}.", working=", ".join(lines))
    lines[gap[0]] = _with_gap(in_order[gap[0]], gap[1])
    if to_find:
        use_card = say("Use the {card}.", card=lit)
    else:
        use_card = say("Start with the {card}.", card=lit)
    return (
        Hint("count", _say_count(view, play, held), lasts=not held),
        Hint("think", strategy(view, in_order, held, has_first)),
        Hint("card", use_card, lit=("hand", lit)),
        Hint("gap", say("Which card goes in the box?"), line=",  ".join(lines)),
        Hint("answer", answer, play=play),
    )


def _still_to_find(calculations: list[Calculation], held: Cards) -> list[tuple[int, int]]:
    """Each card that is not held, left to right, after the index of its calculation."""
    found = []
    for index, calculation in enumerate(calculations):
        for card in cards_of(calculation):
            if card in held:
                held = without(held, [card])
            else:
                found.append((index, card))
    return found


def _say_count(view: View, play: Play, held: Cards) -> Phrase:
    size = len(play.cards)
    if len(held) == size:
        return say(
            "The cards you picked can already make {target}! You need no more.",
            target=view.rules.target,
        )
    if held:
        return say_count(
            "Good start! You need {count} more card.",
            "Good start! You need {count} more cards.",
            size - len(held),
        )
    if view.challenges_a_play:
        return say("To steal, you need both dice. Look for {size} cards.", size=size)
    if play.dice == 2:
        return say("Look for {size} cards, and use both dice.", size=size)
    return say("Look for {size} cards, and use one die.", size=size)


def _with_gap(calculation: Calculation, card: int) -> str:
    """The working, with the card hidden where it stands alone, or else inside its joined number."""
    steps = [part for part in parts(calculation) if not isinstance(part, Number)]
    places = [
        (index, side, operand)
        for index, step in enumerate(steps)
        if isinstance(step, Step)
        for side, operand in enumerate((step.left, step.right))
        if isinstance(operand, Number) and card in operand.cards
    ]
    index, side, number = min(reversed(places), key=lambda place: len(place[2].cards))
    digits = [str(each) for each in number.cards]
    digits[number.cards.index(card)] = GAP
    # With a cross sum, the working has a line for each step. Without, it is all one line.
    lines = working(calculation).split(" → ")
    index = index if has_cross_sum(calculation) else 0
    left_side, result = lines[index].split(" = ")
    shown = [*re.finditer(rf"(?<![0-9]){value_of(number)}(?![0-9])", left_side)]
    start, end = shown[-1 if side else 0].span()
    lines[index] = f"{left_side[:start]}{''.join(digits)}{left_side[end:]} = {result}"
    return " → ".join(lines)

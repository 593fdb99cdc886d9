"""The ladder of hints for a Get 9 position."""

import re

from zeronine.core.cards import Cards, first_missing, without
from zeronine.core.coach import GAP, Chosen, Hint, Ladder
from zeronine.core.phrase import Phrase, say, say_count
from zeronine.get9.playing.view import View
from zeronine.get9.rules.calculation import Calculation, Number, Step, cards_of, parts, value_of
from zeronine.get9.rules.options import live_dice
from zeronine.get9.rules.play import Play, has_cross_sum, working
from zeronine.get9.teaching.easiest import easiest
from zeronine.get9.teaching.strategies import is_first_play, strategy


def ladder(view: View, chosen: Chosen, aim: Play | None = None) -> Ladder:
    held = tuple(chosen.get("hand", ()))
    if aim:
        keeps = first_missing(held, aim.cards) is None
        return Ladder(_rungs(view, aim, held if keeps else ()), keeps)
    if play := easiest(view, held):
        return Ladder(_rungs(view, play, held), keeps_chosen=True)
    if held and (play := easiest(view)):
        return Ladder(_rungs(view, play, ()), keeps_chosen=False)
    return Ladder((Hint("none", _say_none(view)),), keeps_chosen=not held)


def _say_none(view: View) -> Phrase:
    if not live_dice(view.dice, view.rules):
        return say("There is no die to use, so there is no way to make 9.")
    if view.challenges_a_play:
        return say("There is no way to use both dice, so there is no steal.")
    return say("There is no way to make 9 with these cards.")


def _rungs(view: View, play: Play, held: Cards) -> tuple[Hint, ...]:
    """The first card still to find is lit, and the last is the gap."""
    in_order = _in_teaching_order(view, play, held)
    to_find = _still_to_find(in_order, held)
    pointed_at = to_find or _still_to_find(in_order, ())
    lit, gap = pointed_at[0][1], pointed_at[-1]
    if is_first_play(view, in_order[0]):
        # The thief can see that half already.
        lit = next((card for index, card in pointed_at if index == 1), lit)
    lines = [working(each) for each in in_order]
    answer = say("Here is a way: {working}.", working=", ".join(lines))
    lines[gap[0]] = _with_gap(in_order[gap[0]], gap[1])
    if to_find:
        use_card = say("Use the {card}.", card=lit)
    else:
        use_card = say("Start with the {card}.", card=lit)
    return (
        Hint("count", _say_count(view, play, held)),
        Hint("think", strategy(view, in_order, held)),
        Hint("card", use_card, lit=("hand", lit)),
        Hint("gap", say("Which card goes in the box?"), line=",  ".join(lines)),
        Hint("answer", answer, play=play),
    )


def _in_teaching_order(view: View, play: Play, held: Cards) -> list[Calculation]:
    """Of two calculations, one that the child has already goes first."""
    return sorted(
        play.calculations,
        key=lambda each: (
            first_missing(cards_of(each), held) is not None,
            not is_first_play(view, each),
        ),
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
        return say("The cards you picked can already make 9! You need no more.")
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

"""The ladder of hints for a Zero-Sum position."""

from zeronine.core.cards import Cards, first_missing, without
from zeronine.core.coach import GAP, Chosen, Hint, Ladder
from zeronine.core.json_object import Json
from zeronine.core.phrase import Phrase, say, say_count
from zeronine.zero_sum.playing.view import View
from zeronine.zero_sum.rules.notation import Play, adding_first, show_card, show_sum
from zeronine.zero_sum.teaching.easiest import easiest
from zeronine.zero_sum.teaching.strategies import strategy


def ladder(
    view: View, chosen: Chosen, aim: Play | None = None, built: Json | None = None
) -> Ladder:
    """Cards add up the same in any order, so how they lie does not matter."""
    from_hand, from_row = tuple(chosen.get("hand", ())), tuple(chosen.get("row", ()))
    if aim:
        if from_row in ((), (aim.row_card,)) and first_missing(from_hand, aim.hand_cards) is None:
            return Ladder(_rungs(aim, from_hand, from_row), keeps_chosen=True)
        return Ladder(_rungs(aim, (), ()), keeps_chosen=False)
    if play := easiest(view, from_hand, from_row):
        return Ladder(_rungs(play, from_hand, from_row), keeps_chosen=True)
    if play := easiest(view):
        return Ladder(_rungs(play, (), ()), keeps_chosen=False)
    nothing = Hint("none", say("There is no way to make 0 with these cards."))
    return Ladder((nothing,), keeps_chosen=not (from_hand or from_row))


def _rungs(play: Play, from_hand: Cards, from_row: Cards) -> tuple[Hint, ...]:
    """The first card still to find is lit, and the last is the gap."""
    held = from_row + from_hand
    to_find = [] if from_row else [("row", play.row_card)]
    to_find += [("hand", card) for card in adding_first(without(play.hand_cards, from_hand))]
    lit = to_find[0] if to_find else ("row", play.row_card)
    gap = to_find[-1][1] if to_find else play.hand_cards[0]
    answer = say("Here is a way: {sum} = 0.", sum=show_sum(adding_first(play.cards)))
    return (
        Hint("count", _say_count(play, held), lasts=not held),
        Hint("think", strategy(play, held), lasts=not held),
        Hint("card", _say_card(*lit, is_chosen=not to_find), lit=lit),
        Hint("gap", say("Which number goes in the box?"), line=with_gap(play, gap)),
        Hint("answer", answer, play=play),
    )


def _say_count(play: Play, held: Cards) -> Phrase:
    if not held:
        return say_count(
            "Look for {size} cards: one in the middle and {count} in your hand.",
            "Look for {size} cards: one in the middle and {count} in your hand.",
            len(play.hand_cards),
            size=len(play.cards),
        )
    if more := len(play.cards) - len(held):
        return say_count(
            "Good start! You need {count} more card.",
            "Good start! You need {count} more cards.",
            more,
        )
    return say("The cards you picked already make 0!")


def _say_card(place: str, card: int, *, is_chosen: bool) -> Phrase:
    if is_chosen:
        return say("Keep the {card} from the middle.", card=show_card(card))
    if place == "row":
        return say("Use the {card} in the middle.", card=show_card(card))
    return say("Use the {card} in your hand.", card=show_card(card))


def with_gap(play: Play, gap: int) -> str:
    """The play as a child sees it, with a box in place of one card."""
    cards = adding_first(play.cards)
    words = show_sum(cards).split()  # Numbers and signs, in turn.
    words[2 * cards.index(gap)] = GAP
    return f"{' '.join(words)} = 0"

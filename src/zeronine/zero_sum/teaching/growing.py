"""Whether a right answer in Zero-Sum could be a bigger one."""

from zeronine.core.cards import without
from zeronine.core.phrase import Phrase, say
from zeronine.zero_sum.playing.view import View
from zeronine.zero_sum.rules.notation import Play
from zeronine.zero_sum.solving.solver import has_play


def question(view: View, play: Play) -> Phrase | None:
    if len(next(view.plays(), play).cards) > len(play.cards):
        return say("Can you use more cards?")
    return None


def can_grow(view: View, play: Play) -> bool:
    """It can if some cards left in the hand make 0 by themselves."""
    left = without(view.hand, play.hand_cards)
    return any(has_play(without(left, [card]), (card,)) for card in set(left))

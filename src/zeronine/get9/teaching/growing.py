"""Whether a right answer in Get 9 could be a bigger one."""

from zeronine.core.phrase import Phrase, say
from zeronine.get9.playing.view import View
from zeronine.get9.rules.play import Play, is_tricky
from zeronine.get9.teaching.easiest import shapes


def question(view: View, play: Play) -> Phrase | None:
    # A steal is never stolen in turn.
    open_to_a_steal = play.dice == 1 and view.claimant is None
    if open_to_a_steal and any(any(shape.plays) for shape in shapes(view) if shape.steps == 2):
        return say("Can you use both dice?")
    bigger = (
        each for shape in shapes(view) if shape.size > len(play.cards) for each in shape.plays
    )
    if not all(map(is_tricky, bigger)):
        return say("Can you use more cards?")
    return None


def can_grow(view: View, play: Play) -> bool:
    families = shapes(view, play.cards)
    return any(any(shape.plays) for shape in families if shape.size > len(play.cards))

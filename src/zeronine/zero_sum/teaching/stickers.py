"""A Zero-Sum play, laid out for the album."""

from zeronine.core.stickers import Piece, Sticker, Way
from zeronine.zero_sum.rules.notation import Play, adding_first, show_card, show_sum


def sticker(play: Play) -> Sticker:
    cards = adding_first(play.cards)
    pieces = tuple(Piece("red" if c < 0 else "card", show_card(c), abs(c)) for c in cards)
    way = Way(0, (len(cards), "", tuple(cards)), pieces, f"{show_sum(cards)} = 0")
    return Sticker((way,), frozenset())

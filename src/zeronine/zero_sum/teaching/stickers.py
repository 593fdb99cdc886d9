"""A Zero-Sum play, laid out for the album."""

import re

from zeronine.core.stickers import Outline, Piece, Sticker, Way
from zeronine.zero_sum.rules.notation import Play, adding_first, show_card, show_sum
from zeronine.zero_sum.rules.options import Rules

_CARD = re.compile(r"[+-][0-9]{1,2}")
_CANONICAL = re.compile(rf"\[{_CARD.pattern}\]( {_CARD.pattern}){{1,40}}")


def outline(rules: Rules, text: str) -> Outline | None:
    if not _CANONICAL.fullmatch(text):
        return None
    cards = sorted(map(int, _CARD.findall(text)))
    return Outline(tuple(cards), ((0, len(cards), *cards[::-1]),))


def sticker(play: Play) -> Sticker:
    cards = adding_first(play.cards)
    pieces = tuple(Piece("red" if c < 0 else "card", show_card(c), abs(c)) for c in cards)
    return (Way(0, pieces, f"{show_sum(cards)} = 0"),)

"""Reads the cards on a real table, as someone types them in."""

import re
from collections.abc import Mapping

from zeronine.core.cards import Cards, Place, not_a_card
from zeronine.core.json_object import Json
from zeronine.core.phrase import ChoiceError, say
from zeronine.core.typing_in import words_of
from zeronine.zero_sum.rules.options import ONE_SET, real_position

_SIZES: dict[str, int] = {"a": 1, "ace": 1, **{str(card): card for card in ONE_SET if card > 0}}
_BEFORE_A_SIGN = re.compile(r"(?<=.)(?=[+-])")


def read_position(fields: Mapping[str, str]) -> Json:
    hand, row = (_cards(fields.get("hand", ""), "hand"), _cards(fields.get("row", ""), "row"))
    if not hand:
        raise ChoiceError(say("Which cards are in the hand? Write them like this: 8, −6, 3."))
    if not row:
        raise ChoiceError(say("Which cards are in the middle row? Write them like this: −2, 5."))
    real_position(hand, row)
    return {"hand": hand, "row": row}


def _cards(text: str, place: Place) -> Cards:
    """A sign belongs to the number after it, so `8 - 6`, `8, -6` and `8-6` are the same cards."""
    pieces: list[str] = []
    for word in words_of(text):
        for piece in _BEFORE_A_SIGN.split(word):
            pieces.append(pieces.pop() + piece if pieces[-1:] in (["+"], ["-"]) else piece)
    return tuple(_card(piece, place) for piece in pieces)


def _card(piece: str, place: Place) -> int:
    size = _SIZES.get(piece[1:] if piece[0] in "+-" else piece)
    if size is None:
        raise not_a_card(piece, place)
    return -size if piece[0] == "-" else size

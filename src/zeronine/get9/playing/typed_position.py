"""Reads the cards and dice on a real table, as someone types them in."""

import re
from collections.abc import Mapping

from zeronine.core.cards import not_a_card
from zeronine.core.json_object import Json
from zeronine.core.phrase import ChoiceError, say
from zeronine.core.typing_in import words_of
from zeronine.get9.rules.options import BLANK, CARD_VALUES, FACES, WILD, not_a_face, real_position

_CARDS = {str(card): card for card in CARD_VALUES}
_FACES = {
    **{face: face for face in FACES},
    "plus": "+",
    "minus": "-",
    "times": "*",
    "x": "*",
    "xx": "**",
    "divide": "/",
    "wild": WILD,
    "blank": BLANK,
}
_FACE = re.compile(r"[^\W_]+|.")  # A name, or else one sign.


def read_position(fields: Mapping[str, str]) -> Json:
    hand = tuple(map(_card, words_of(fields.get("hand", ""))))
    dice = "".join(
        _face(name) for word in words_of(fields.get("dice", "")) for name in _FACE.findall(word)
    )
    if not hand:
        raise ChoiceError(say("Which cards are in the hand? Write them like this: 11, 2, 6."))
    if not dice:
        raise ChoiceError(say("What do the dice show? Write them like this: + wild."))
    real_position(hand, dice)
    return {"hand": hand, "dice": dice}


def _card(word: str) -> int:
    if word not in _CARDS:
        raise not_a_card(word, "hand")
    return _CARDS[word]


def _face(name: str) -> str:
    if name not in _FACES:
        raise not_a_face(name)
    return _FACES[name]

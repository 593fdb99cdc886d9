"""A Get 9 play, laid out for the album."""

from zeronine.core.stickers import Piece, Sticker, Way
from zeronine.get9.rules.calculation import (
    Calculation,
    CrossSum,
    Number,
    Step,
    operations_of,
    parts,
    value_of,
)
from zeronine.get9.rules.play import SIGNS, Play, working

_IDEA_OF_SIGN = {"-": "taking-away", "*": "times", "/": "sharing"}


def sticker(play: Play) -> Sticker:
    ways = tuple(map(_way, play.calculations))
    every_part = [part for each in play.calculations for part in parts(each)]
    kinds = {piece.kind for way in ways for piece in way.pieces}
    signs = "".join(map(operations_of, play.calculations))
    has = {
        "two-dice": len(ways) == 1 and play.dice == 2,
        "two-calculations": len(ways) == 2,
        "zero": Number((0,)) in every_part,
        "brackets": "bracket" in kinds and "note" not in kinds,
        "cross-sum": "note" in kinds,
        "joined": "joined" in kinds,
        **{idea: sign in signs for sign, idea in _IDEA_OF_SIGN.items()},
    }
    return Sticker(ways, frozenset(idea for idea in has if has[idea]))


def _way(calculation: Calculation) -> Way:
    pieces = tuple(_pieces(calculation))
    numbers = [int(value_of(part)) for part in parts(calculation) if isinstance(part, Number)]
    cards = sum(piece.dots is not None for piece in pieces)
    key = cards, "".join(sorted(operations_of(calculation))), tuple(sorted(numbers))
    return Way(int(value_of(calculation)), key, pieces, working(calculation))


def _pieces(calculation: Calculation) -> list[Piece]:
    if isinstance(calculation, Number):
        first, *joined = calculation.cards
        return [Piece("card", str(first), first), *(Piece("joined", str(c), c) for c in joined)]
    if isinstance(calculation, CrossSum):
        number = str(value_of(calculation.inner))
        return [*_pieces(calculation.inner), Piece("note", f"= {number} → {' + '.join(number)}")]
    left, operation, right = calculation
    # Adding and taking away run from left to right, and need no brackets for that.
    runs_on = isinstance(left, Step) and left.operation in "+-" and operation in "+-"
    first_part = _pieces(left) if runs_on else _set_apart(left)
    return [*first_part, Piece("die", operation.translate(SIGNS)), *_set_apart(right)]


def _set_apart(calculation: Calculation) -> list[Piece]:
    if isinstance(calculation, Number):
        return _pieces(calculation)
    return [Piece("bracket", "("), *_pieces(calculation), Piece("bracket", ")")]

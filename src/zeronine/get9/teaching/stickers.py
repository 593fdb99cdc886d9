"""A Get 9 play, laid out for the album."""

import re

from zeronine.core.stickers import Outline, Piece, Sticker, Way, WayKey
from zeronine.get9.rules.calculation import Calculation, CrossSum, Number, Step, value_of
from zeronine.get9.rules.options import OPERATIONS, Rules
from zeronine.get9.rules.play import SIGNS, Play, working

_CARD = re.compile(r"[0-9]{1,2}")
_NUMBER = re.compile(rf"{_CARD.pattern}(?:\|{_CARD.pattern})?")
_OPERAND = rf"(?:\(|cs\(){{0,9}}{_NUMBER.pattern}\){{0,9}}"
_CALCULATION = rf"{_OPERAND}(?: [-+*/] {_OPERAND}){{1,2}}"
_CANONICAL = re.compile(rf"{_CALCULATION}(?: and {_CALCULATION})?")
# Those that `_pieces` draws: round a step that is not adding or taking away from left to right.
_BRACKETS = re.compile(r"[-+*/] \(|\([0-9|]+ (?:[*/]|[-+] [0-9|]+\) [*/])")
_IDEA_OF_MARK = {
    "-": "taking-away",
    "*": "times",
    "/": "sharing",
    "and": "two-calculations",
    "cs": "cross-sum",
    "|": "joined",
}


def outline(rules: Rules, text: str) -> Outline | None:
    if not _CANONICAL.fullmatch(text):
        return None
    numbers = _NUMBER.findall(text)
    ideas = [idea for mark, idea in _IDEA_OF_MARK.items() if mark in text]
    has = {"two-dice": len(numbers) == 3, "zero": "0" in numbers}
    has["brackets"] = "cs" not in text and bool(_BRACKETS.search(text))
    return Outline(
        tuple(sorted(map(int, _CARD.findall(text)))),
        tuple([_key(rules.target, each) for each in text.split(" and ")]),
        (*ideas, *filter(has.get, has)),
    )


def _key(target: int, text: str) -> WayKey:
    numbers = sorted([int(each.replace("|", "")) for each in _NUMBER.findall(text)])
    signs = map(text.count, reversed(OPERATIONS))
    return target, text.count("|"), "cs" in text, len(numbers), *signs, *numbers


def sticker(play: Play) -> Sticker:
    return tuple(map(_way, play.calculations))


def _way(calculation: Calculation) -> Way:
    pieces, notes = _pieces(calculation), list[str]()
    while pieces[-1].kind == "note":
        notes.insert(0, pieces.pop().text)
    return Way(int(value_of(calculation)), tuple(pieces), working(calculation), " ".join(notes))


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

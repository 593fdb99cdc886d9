"""The first steps in reading a typed play, the same for every game."""

import re
import unicodedata

from zeronine.core.phrase import Phrase, say

LONGEST_TEXT = 200

_FULL_WIDTH = {code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}
_LOOK_ALIKES = {
    **dict.fromkeys("\N{MINUS SIGN}\N{HEAVY MINUS SIGN}\N{MODIFIER LETTER MINUS SIGN}", "-"),
    # A Japanese keyboard's minus key gives the first of these.
    **dict.fromkeys("\N{KATAKANA-HIRAGANA PROLONGED SOUND MARK}\N{HYPHEN BULLET}", "-"),
    **dict.fromkeys("\N{HEAVY PLUS SIGN}", "+"),
    **dict.fromkeys("x×·•∙⋅∗✕✖", "*"),
    **dict.fromkeys(":÷∕⁄➗", "/"),
}
_CLOSING_MARKS = ".!…‼❗\N{IDEOGRAPHIC FULL STOP}\N{HALFWIDTH IDEOGRAPHIC FULL STOP}"
_LIST_ITEM = re.compile(r"[^\s,;\N{IDEOGRAPHIC COMMA}]+")
_ASCII_LOOK_ALIKES = {ord(typed): sign for typed, sign in _LOOK_ALIKES.items() if typed.isascii()}
_NUMBER = re.compile(r" ?([+-]?) ?([0-9]+) ?")


class UnreadableError(Exception):
    """The text is not a calculation. The phrase, if there is one, says how to mend it."""

    def __init__(self, phrase: Phrase | None = None) -> None:
        super().__init__(phrase)
        self.phrase = phrase


def tidy(text: str) -> str:
    """Lower case, single spaces, and one ASCII sign for each operation."""
    if len(text) > LONGEST_TEXT:
        raise UnreadableError(say("That is too long. Try a shorter one."))
    if text.isascii():
        return " ".join(text.lower().translate(_ASCII_LOOK_ALIKES).split())
    # Not NFKC, which would read 3² as 32.
    return " ".join("".join(map(_plain, text.translate(_FULL_WIDTH).lower())).split())


def _plain(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Pd":
        return "-"
    if category == "Cf" or character == "\N{VARIATION SELECTOR-16}":
        return ""  # Invisible marks come along with pasted text.
    return _LOOK_ALIKES.get(character, character)


def without_closing_mark(tidied: str) -> str:
    """A Spanish exclamation has an opening mark too."""
    return tidied.rstrip(_CLOSING_MARKS + " ").removeprefix("¡")


def words_of(text: str) -> list[str]:
    """A typed list, split at commas and spaces. Unlike `tidy`, this leaves the letter x alone."""
    lowered = text.translate(_FULL_WIDTH).lower()
    plain = "".join(each if each == "x" else _plain(each) for each in lowered)
    return _LIST_ITEM.findall(plain)


def sides_of(text: str) -> list[str]:
    """The parts between equals signs. A trailing `=` makes no difference."""
    return text.strip().removesuffix("=").split("=")


def split_totals(text: str) -> tuple[str, tuple[int, ...]]:
    """Part `8 - 6 - 2 = 0` into the calculation and the totals claimed for it."""
    sides = sides_of(text)
    totals = []
    if len(sides) > 1 and (after := _whole_number(sides[-1])) is not None:
        totals.append(after)
        sides.pop()
    if len(sides) > 1 and (before := _whole_number(sides[0])) is not None:
        totals.append(before)
        sides.pop(0)
    if len(sides) != 1:
        raise UnreadableError
    return sides[0], tuple(totals)


def _whole_number(text: str) -> int | None:
    match = _NUMBER.fullmatch(text)
    return int(match[1] + match[2]) if match else None


def tokens_of(text: str, token: re.Pattern[str]) -> list[str]:
    """Split `text` into matches of `token`. Anything else but a space is unreadable."""
    if token.sub("", text).strip():
        raise UnreadableError
    return token.findall(text)

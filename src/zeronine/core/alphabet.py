"""The order in which people expect names."""

import re
import unicodedata

# Letters such as Ł and Ø have no mark to strip, but Unicode's name for them gives the plain one.
_PLAIN_IN_NAME = re.compile(r"LATIN SMALL (?:LETTER|LIGATURE) (?:DOTLESS |OPEN )?(\w\w?)\b")
_SPELLED = {"ð": "d", "þ": "th", "ə": "e", "ŋ": "ng"}


def place_in_alphabet(name: str) -> str:
    """A sort key, with É among the Es, Ł among the Ls, and 2 before 10."""
    letters = "".join(map(_plain, unicodedata.normalize("NFKD", name.casefold())))
    return re.sub(r"\d+", lambda number: number[0].zfill(4), letters)


def _plain(letter: str) -> str:
    if letter.isascii() and letter != "'":
        return letter
    if unicodedata.combining(letter) or letter in "'\u02bb\u02bc\u2019":
        return ""
    named = _PLAIN_IN_NAME.match(unicodedata.name(letter, ""))
    return named[1].lower() if named else _SPELLED.get(letter, letter)

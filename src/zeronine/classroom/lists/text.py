"""From a file's bytes to its text."""

import codecs
import math
import re
from typing import NamedTuple

# What a file that is not Unicode may be in. The first four can be told apart, likeliest first.
ENCODINGS = ("cp1252", "utf_8", "mac_roman", "cp850", "cp1250", "cp1251", "cp1254")
_GUESSED_AMONG = ENCODINGS[:4]

_UNICODE = ["utf_32", "utf_16", "utf_8"]
# Almost any bytes are valid UTF-16, so with no mark it needs a zero in the first character.
_UNICODE_BY_FIRST_ZERO = {0: ["utf_32", "utf_16_be"], 1: ["utf_16_le"]}
_MARKS = {codecs.BOM_UTF8: "utf_8", codecs.BOM_UTF16_LE: "utf_16", codecs.BOM_UTF16_BE: "utf_16"}

# What the wrong encoding makes of a name, as in JosŽ, Mu–oz, Sof’a, JosÃ© and £ukasz.
_SIGN = "\x80-\x9f¡-©«-¯±-³µ¶¸¹»-¿×÷ƒˆ-˝†‡‰‹›‚„™€∂-◊─-■"
_ODD = re.compile(
    rf"\ufffd|[a-z][À-ÞŠŽŸŒ]|[^\W\d_][{_SIGN}]|(?![¿¡«])[{_SIGN}][^\W\d_]|[a-z][–—…•“”‘][a-z]"
    r"|[a-z]{2}’(?:[ao]s?|[nz]|[a-z]+ez)\b|[A-Z][À-Þ][a-z]|[a-z]°[a-z]|[a-z][œþðý]|[À-ÿ]{4}"
)


class Text(NamedTuple):
    text: str
    encoding: str | None = None  # None if the file is plainly Unicode.
    is_a_guess: bool = False


def decoded(content: bytes, encoding: str | None = None) -> Text:
    """`encoding` is one of `ENCODINGS`, and counts only if the file is not plainly Unicode."""
    from charset_normalizer import from_bytes

    forms = _UNICODE_BY_FIRST_ZERO.get(content.find(0, 0, 2), _UNICODE)
    # The default threshold is for prose, and takes some lists of names for noise.
    found = from_bytes(content, cp_isolation=forms, threshold=math.inf, preemptive_behaviour=False)
    if found:
        return Text(str(next((each for each in found if each.encoding == "utf_8"), found[0])))
    for mark, form in _MARKS.items():
        if content.startswith(mark):  # Only the damaged line is spoilt.
            return Text(content.decode(form, "replace"))
    if encoding:
        return Text(content.decode(encoding, "replace"), encoding)
    # A few names are too little for the library's statistics, which are of prose.
    texts = {each: content.decode(each, "replace") for each in _GUESSED_AMONG}
    oddities = {each: len(_ODD.findall(text)) for each, text in texts.items()}
    best = min(oddities, key=oddities.__getitem__)
    return Text(texts[best], best, is_a_guess=oddities[ENCODINGS[0]] > 0)


def is_garbled(name: str) -> bool:
    """Whether some program has already lost or mangled its letters."""
    return bool(re.search("[\ufffd?]|[ÃÂÅÄ][\x80-¿ŒœŠšŸŽžƒ‘-›€™]|√", name))

"""From a pupil's name as it was written to the little of it that is kept."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import dropwhile
from typing import NamedTuple

_SUFFIX = re.compile(r"[ ,]+(?:jn?r|sn?r|ii|iii|iv)\.?(?=,|$)", re.IGNORECASE)
_ASIDE = re.compile(
    r'\s\([^()]*\)|\s\[[^\[\]]*\]|\s["“«][^"“”«»]*["”»]|<?[^\s<>]+@[^\s<>]+>?'
    r"|\s['‘][^\W\d_]{2,}['’](?!\w)"
)
_CODE = re.compile(r"(?<![^\s,])[A-Za-z]{0,3}[#+:/.-]*\d[\w:/.-]*(?![^\s,])")  # An id or a date.
_NOTE = re.compile(r"^(\S+ \S.*?) [-–—] [^,]*$")
_OTHER_WIDTH = re.compile("[\uff01-\uff9f]+")
_JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"  # Some scripts spell with these.


class Name(NamedTuple):
    first: str
    last: str = ""


def plain(text: str) -> str:
    """One form for each letter and apostrophe, single spaces, and nothing invisible."""
    spaced = " ".join(unicodedata.normalize("NFC", text).replace("’", "'").split())
    seen = (each for each in spaced if each in _JOINERS or unicodedata.category(each)[0] != "C")
    return " ".join("".join(seen).split())


def key_of(text: str) -> str:
    """Blind to capitals, accents, spaces and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def usual_width(text: str) -> str:
    """East Asian keyboards type letters, digits and commas in a wide form."""
    return _OTHER_WIDTH.sub(lambda wide: unicodedata.normalize("NFKC", wide[0]), text)


def from_parts(first: str, last: str) -> Name:
    given = bare(first).split()
    # A middle initial goes, but not half of a first name such as "A. J."
    while len(given) > 1 and is_initial(given[-1]) and not is_initial(given[0]):
        given.pop()
    if given and re.fullmatch(r"[^.]{2,}\.+", given[-1]):  # Or it would read as a last name.
        given[-1] = given[-1].rstrip(".")
    # An initial must be a letter, so 't Hart is under T.
    first, last = " ".join(given), "".join(dropwhile(lambda each: not each.isalpha(), bare(last)))
    if (first + last.removeprefix("Mc")).isupper():
        return Name(_uncapitalised(first), _uncapitalised(last))
    return Name(first, _uncapitalised(last) if last.isupper() else last)


def shortened(names: Sequence[Name]) -> list[str]:
    """First name and last initial, with more letters only to tell two children apart.

    Children whose whole names are the same get a number, as more letters would not help.
    """
    last_names: defaultdict[str, set[str]] = defaultdict(set)
    for first, last in names:
        last_names[first.casefold()].add(last.lower())
    kept, seen = [], Counter[str]()
    for first, last in names:
        others = last_names[first.casefold()] - {last.lower()}
        shared = max((_letters_shared(last.lower(), other) for other in others), default=0)
        short = f"{first} {_start_of(last, shared + 1)}." if last else first
        seen[short.casefold()] += 1
        kept.append(short if seen[short.casefold()] == 1 else f"{short} {seen[short.casefold()]}")
    return kept


def shows_whole(name: Name, short: str) -> bool:
    """Whether telling two children apart has taken all of a last name, or of the first of two."""
    word = next((each for each in name.last.rstrip(".").split() if not each.islower()), "")
    return len(word) > 1 and word.casefold() in short.casefold().removeprefix(name.first.casefold())


def _letters_shared(one: str, other: str) -> int:
    differences = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))


def bare(text: str) -> str:
    """Without a nickname in brackets, an email address, a number, a note or a "Jr.".

    Left in, any of these would pass for the last name, and the real one would be kept whole.
    """
    text = plain(_ASIDE.sub(" ", usual_width(text))).strip("*† ")
    text = _NOTE.sub(r"\1", text)
    if any(map(str.isalpha, without_codes := _CODE.sub("", text))):
        text = plain(without_codes).strip("-–—: ")
    return plain(_SUFFIX.sub("", text)).strip(", ")


def is_initial(word: str) -> bool:
    return len(word.rstrip(".")) == 1 and word.isupper()


def _uncapitalised(text: str) -> str:
    return re.sub(r"\bMc(\w)", lambda match: f"Mc{match[1].upper()}", text.title())


def _start_of(last: str, letters: int) -> str:
    # It ends on a letter, and an accent or vowel sign stays with the letter that it sits on.
    while letters < len(last) and (
        unicodedata.category(last[letters])[0] == "M" or last[letters - 1] in " '-"
    ):
        letters += 1
    start = last[:letters].rstrip(".")
    return start[:1].upper() + start[1:]

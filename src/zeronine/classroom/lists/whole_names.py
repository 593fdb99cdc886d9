"""Which words of a pupil's name are the first name, and which the last.

nameparser knows the particles, suffixes and given names of many languages. What is here is how
class lists differ from the lists of adults that it expects: they have notes, and no titles.
"""

import re
from collections.abc import Sequence
from functools import cache
from itertools import takewhile
from typing import TYPE_CHECKING, NamedTuple

from zeronine.classroom.lists import doubts
from zeronine.classroom.lists.names import Name, bare, from_parts, is_initial, key_of
from zeronine.core.phrase import Phrase

if TYPE_CHECKING:
    from nameparser import Parser

_USER_NAME = re.compile(r"([^\W\d_][^\s._]+)[._]([^\W\d_][^\s._]+)")
# Capitals that are a first name, such as J, AJ, KC or A.J. NG is a last name.
_INITIALS = re.compile(r".|.J|(?!NG)[B-DF-HJ-NP-TV-XZ]{2}|.*\..*")
_LONGEST_CODE = 4  # As in EAL or SEND. Longer capitals are a last name.
_SPANISH = re.compile(r"[áéíóúñ]|ez\b", re.IGNORECASE)
_SPANISH_HEADING = re.compile("nombre|apellido|alumn[oa]|estudiante", re.IGNORECASE)
_UNSPACED = re.compile("[\u3400-\u9fff\uac00-\ud7a3]{2}")  # Han and Hangul names have no space.
_VIETNAMESE_ORDER = re.compile(r"(?:Nguy[eễ]n|\S+ (?:Thị|Văn)) ")
_LINKS = {"de", "del", "la", "las", "los"}  # As in María de los Ángeles.
# Second halves of a first name that the library's Spanish list lacks.
_MORE_GIVEN_NAMES = {
    *("beth", "claire", "grace", "jane", "jo", "kate", "lou", "lynn", "mae", "may", "paul"),
    *("pierre", "rose", "sophie", "sue"),
}
_NO_NAME = {"", "fnu", "lnu", "nfn", "nln", "none", "null", "unknown", "ninguno"}


class Guess(NamedTuple):
    name: Name
    doubt: Phrase | None = None


class Style(NamedTuple):
    """How one list writes whole names."""

    family_first: bool = False
    two_last_names: bool = False


_USUAL = Style()


def from_columns(first: str, last: str) -> Guess:
    """From a cell of first names and a cell of last names. Either may be empty."""
    if is_blank(first):
        if is_blank(last):
            return Guess(Name(""))
        name = from_whole(last).name
        return Guess(name, doubts.WHOLE_LAST_NAME if name.last else doubts.ONE_NAME)
    if is_blank(last):
        whole = from_whole(first)
        if whole.name.last and _are_given(bare(first).split()[1:]):
            return Guess(from_parts(first, ""))
        return whole
    return _without_note(_without(last, first), last)


def with_preferred(guess: Guess, preferred: str) -> Guess:
    """The cell may hold a whole name, so no last name in it gets into the first."""
    if is_blank(preferred):
        return guess
    last, text = guess.name.last, bare(preferred)
    if "," in text or not last:
        first, other = from_whole(text).name
        return Guess(from_parts(first, last or other), guess.doubt)
    first, *more = _without(last, text).split()
    if _are_given(more):
        return Guess(_split([first, *more], [last]), guess.doubt)
    return Guess(from_parts(first, last), doubts.middle_or_last(" ".join(more)))


def from_whole(text: str, style: Style = _USUAL) -> Guess:
    """From "Maya Rivera", "Rivera, Maya" or "RIVERA Maya"."""
    text = bare(text)
    if "," in text:
        return _with_commas([part.strip() for part in text.split(",") if part.strip()], style)
    user_name = _USER_NAME.fullmatch(text)
    words = list(user_name.groups()) if user_name else text.split()
    if len(words) < 2:
        return Guess(
            from_parts(text, ""), doubts.WHOLE_LAST_NAME if _UNSPACED.match(text) else None
        )
    if capitals := _leading_capitals(words):
        return Guess(_split(words[capitals:], words[:capitals]))
    if note := _trailing_note(words):
        name = from_whole(" ".join(words[:-note]), style).name
        return Guess(name, doubts.note(" ".join(words[-note:])))
    return _family_first(words) if style.family_first else _given_first(words, style)


def style_of(wholes: Sequence[str], heading: str, *, family_first: bool) -> Style:
    """One name cannot show whether its middle word is a last name, but a Spanish class can."""
    long = [words for text in wholes if len(words := bare(text).split()) > 2]
    is_spanish = 2 * len(long) > len(wholes) and 2 * sum(map(_looks_spanish, long)) > len(long) > 1
    return Style(family_first, is_spanish or bool(_SPANISH_HEADING.search(heading)))


def seem_family_first(wholes: Sequence[str]) -> bool:
    from nameparser import FAMILY_FIRST

    # Capitals have been heeded already, and a last initial is how teachers write names.
    tidied = (text.title() if text.isupper() else text for text in map(bare, wholes))
    texts = [text for text in tidied if not any(map(str.isupper, text.split()))]
    if 2 * sum(bool(_VIETNAMESE_ORDER.match(text)) for text in texts) > len(texts):
        return True
    # Two last names and then a Spanish first name.
    long = [words for text in texts if "," not in text and len(words := text.split()) > 2]
    ends = [(_are_given(words[:1]), _are_given(words[-1:])) for words in long]
    if ends.count((False, True)) > max(1, len(texts) / 3, 2 * ends.count((True, False))):
        return True
    return _parsers()[0].suggest(texts).patch.name_order == FAMILY_FIRST


@cache
def _parsers() -> "tuple[Parser, Parser]":
    """One that expects one last name, and one that expects two."""
    from nameparser import Parser, locales, parser_for

    return Parser(), parser_for(locales.ES)


def _with_commas(parts: list[str], style: Style) -> Guess:
    if len(parts) < 2:
        return from_whole("".join(parts), style)
    last, first, *more = parts
    is_a_note = first.islower() or (first.isupper() and len(first) <= _LONGEST_CODE)
    if " " in last and last.istitle() and is_a_note:
        return Guess(from_whole(last, style).name, doubts.note(", ".join(parts[1:])))
    name, noted = _without_note(first, last)
    if more := [each for each in more if not is_initial(each) and each.casefold() != "junior"]:
        return Guess(name, doubts.note(", ".join(more)))
    may_be_two = " " in last and not _are_given(name.first.split()[1:])
    return Guess(name, doubts.TWO_IN_ONE if may_be_two else noted)


def _given_first(words: list[str], style: Style) -> Guess:
    if len(words) == 2 and not _UNSPACED.match("".join(words)):
        return Guess(_split(words[:1], words[1:]))
    if is_initial(words[-1]):  # It is a short name already.
        doubt = None if _are_given(words[1:-1]) else doubts.WHOLE_LAST_NAME
        return Guess(_split(words[:-1], words[-1:]), doubt)
    one, two = (parser.parse(" ".join(words)) for parser in _parsers())
    # Baron and Judge are children's names.
    given = f"{two.title} {two.given}".split()
    if not (given and one.family and two.family):
        return Guess(_split(words[:1], words[-1:]), doubts.middle_or_last(" ".join(words[1:-1])))
    middle, family = two.middle.split(), two.family
    between = family.removesuffix(one.family).split() if family != one.family else []
    if between and _are_given(between):
        middle, family, between = middle + between, one.family, []
    kept = list(takewhile(lambda word: _are_given([word]), middle))
    unsure = middle[len(kept) :] + ([] if style.two_last_names else between)
    while kept and kept[-1].casefold() in _LINKS:
        kept.pop()
    if between and not (style.two_last_names or _looks_spanish(words)):
        family = one.family
    doubt = doubts.middle_or_last(" ".join(unsure)) if unsure else None
    return Guess(_split(given + kept, [family]), doubt)


def _family_first(words: list[str]) -> Guess:
    """The first name is the last word, and any before it that are known as first names."""
    while len(words) > 2 and is_initial(words[-1]):
        words = words[:-1]
    start = len(words) - 1
    while start > 1 and _are_given([words[start - 1]]):
        start -= 1
    while start < len(words) - 1 and words[start].casefold() in _LINKS:
        start += 1
    return Guess(_split(words[start:], words[:start]))


def _split(first: Sequence[str], last: Sequence[str]) -> Name:
    return from_parts(" ".join(first), " ".join(last))


def _are_given(words: Sequence[str]) -> bool:
    return all(
        is_initial(word)
        or (key := key_of(word)) in _LINKS
        or key in _MORE_GIVEN_NAMES
        or key in _parsers()[1].lexicon.given_names
        for word in words
    )


def _looks_spanish(words: Sequence[str]) -> bool:
    has_ending = any(word.casefold().endswith(("a", "o", "z", "os")) for word in words[1:])
    return bool(_SPANISH.search(" ".join(words))) or (has_ending and _are_given(words[:1]))


def _leading_capitals(words: Sequence[str]) -> int:
    """How many words the last name has in "DE LA CRUZ Ana". "DJ Khan" and "MAYA R." have none."""
    capitals = list(takewhile(str.isupper, words))
    rest = words[len(capitals) :]
    if not rest or not all(map(str.istitle, rest)) or any(map(_INITIALS.fullmatch, capitals)):
        return 0
    return len(capitals)


def _trailing_note(words: Sequence[str]) -> int:
    """How many words follow the name in "Sam Lee EAL" or "Sam Lee nut allergy"."""
    count = len(list(takewhile(_is_noted, reversed(words[2:]))))
    name = words[: len(words) - count]
    is_whole = all(word[0].isupper() and not word.isupper() for word in (name[0], name[-1]))
    return count if count and is_whole and not _are_given(name[1:]) else 0


def _without_note(first: str, last: str) -> Guess:
    """From first names that may have a note after them, as in "Lee, Sam EAL"."""
    words = bare(first).split()
    note = list(takewhile(_is_noted, reversed(words[1:])))[::-1]
    # The "hee" of "Min hee" is half of a name.
    is_a_name = _are_given(note) or (len(note) == 1 and note[0].islower() and len(note[0]) < 5)
    if is_a_name or not words[0].istitle():
        return Guess(from_parts(first, last))
    return Guess(_split(words[: -len(note)], [last]), doubts.note(" ".join(note)))


def _is_noted(word: str) -> bool:
    is_code = word.isupper() and len(word) <= _LONGEST_CODE and not word.endswith(".")
    return is_code or word.islower() or not any(map(str.isalpha, word))


def _without(last: str, first: str) -> str:
    """A first name, less any last name that was typed after it."""
    words, lasts = first.split(), set(map(key_of, last.split())) - {""}
    while len(words) > 1 and lasts & set(map(key_of, [words[-1], *words[-1].split("-")])):
        words.pop()
    return " ".join(words)


def is_blank(cell: str) -> bool:
    is_a_filler = key_of(cell) in _NO_NAME or cell.casefold().strip("#") == "n/a"
    return is_a_filler or not any(map(str.isalpha, bare(cell)))

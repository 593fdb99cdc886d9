"""What a child is called, when a list gives that beside their first name."""

import re

from zeronine.classroom.lists import doubts
from zeronine.classroom.lists.names import key_of, plain
from zeronine.classroom.lists.whole_names import Guess, is_blank, with_preferred
from zeronine.classroom.lists.wording import has_title_word, says_left

# What people put on a form when there is no other name.
_FILLER = re.compile(
    r"(?:(?:the|el|la|lo|su|es) )?(?:same|mism[oa]|igual)\b.*"
    r"|(?:no|not|none|sin|ningun[oa]?|ningún|as|see|use|ver|como)(?: .*)?"
    r"|(?:(?:his|her|their|su) )?(?:(?:first|full|legal|given|primer) )?(?:name|nombre)"
    r"|n\.? ?/? ?a|s/n|nil|nope|nothing|blank|either|ditto|[ií]dem|tb[acd]|yes|sí|false|x+|n|y",
    re.IGNORECASE,
)
_FILLER_UNLESS_A_NAME = {"na", "nada", "si"}
_WORD = r"[^\W\d_](?:[^\W\d_]|[.'-])*"
_QUOTED = re.compile(rf"\s[\"“«'‘]({_WORD}(?: {_WORD})?)[\"”»'](?!\w)")
_BRACKETED = re.compile(rf"\s\(({_WORD}(?: {_WORD})?)\)(\s+[^\W\d_]\S*(?<![:,]))?")
_NOTES = {"guest", "external", "unverified", "invitado", "externo", "new", "nuevo", "nueva", "twin"}
_SUFFIXES = {"jr", "jnr", "sr", "ii", "iii", "iv"}


def is_filler(cell: str) -> bool:
    """Whether a cell for a preferred name only says that there is none."""
    if cell.casefold() in _FILLER_UNLESS_A_NAME:
        return not cell.istitle()
    return is_blank(cell) or bool(_FILLER.fullmatch(cell.strip("()[]-–—.!* ")))


def with_nickname(guess: Guess, written: str) -> Guess:
    """From 'Robert "Bobby" King' or "Elizabeth (Lizzy) Moore". At the end, it may be a note."""
    written = plain(written)
    if (quoted := _QUOTED.search(written)) and quoted[1][0].isupper():
        return guess if is_filler(quoted[1]) else with_preferred(guess, quoted[1])
    for found in _BRACKETED.finditer(written):
        words, after = found[1], key_of(found[2] or "")
        is_a_note = key_of(words) in _NOTES or has_title_word(words) or says_left(found[0])
        if is_a_note or is_filler(words) or not (words.istitle() or re.fullmatch(".J", words)):
            continue
        if after and after not in _SUFFIXES and "," not in written[: found.start()]:
            return with_preferred(guess, words)
        return guess._replace(doubt=guess.doubt or doubts.may_be_preferred(words))
    return guess

"""Join codes that a child can copy from a screen."""

import re
import unicodedata
from random import Random

CODE_LENGTH = 6

# No vowels, and none of 0 1 3 4 5, which stand in for letters; B, G, Q, S and Z look like digits.
_LETTERS = "CDHJKMNPRTVWX"
_DIGITS = "26789"
_COULD_SPELL = re.compile(f"[{_LETTERS}]{{3}}|69")
# What a child might still type for a character that we do use.
_MISREAD = str.maketrans("BGZQOU0", "8629DVD")


def new_code(rng: Random, *, for_a_lesson: bool = False) -> str:
    """No character comes twice and no three letters stand together, so no word can form.

    Only a lesson's begins with a digit, so a lesson and a table never get the same one.
    """
    while True:
        code = "".join(rng.sample(_LETTERS + _DIGITS, CODE_LENGTH))
        if code[0].isdigit() == for_a_lesson and not _COULD_SPELL.search(code):
            return code


def read_code(typed: str) -> str | None:
    """The code in any case or spacing, or `None` if the text cannot be one."""
    plain = unicodedata.normalize("NFKC", typed[:100]).upper().translate(_MISREAD)
    code = "".join(filter(str.isalnum, plain))
    return code if len(code) == CODE_LENGTH and code.isascii() else None

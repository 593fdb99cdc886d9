"""Finds English in text that should be Spanish."""

import re
from functools import cache

from zeronine.words.languages import catalogue

_BLANK = re.compile(r"\{\w+\}|%\(\w+\)[sd]")


def _words(text):
    return set(re.findall(r"[^\W\d_]{2,}", _BLANK.sub(" ", text).lower()))


@cache
def _only_english():
    forms = catalogue("es").forms
    return _words(" ".join(forms)) - _words(" ".join(map(" ".join, forms.values())))


def english_in(text):
    """The words of the English sentences that no Spanish one has. One is enough to notice."""
    return sorted(_words(text) & _only_english())

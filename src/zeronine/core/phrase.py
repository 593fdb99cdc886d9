"""Sentences that are put into words only when shown, in the language of whoever is reading."""

from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import NamedTuple


class Catalogue(NamedTuple):
    language: str
    forms: Mapping[str, Sequence[str]]  # By the English template: one, or one for each plural.
    plural_form: Callable[[int], int]
    for_scripts: frozenset[str] = frozenset()  # The templates that a page's scripts use.
    english: str = "en"  # This reader's variety, for whatever is to be worded in English.

    def gettext(self, template: str) -> str:
        forms = self.forms.get(template)
        return forms[0] if forms else template

    def ngettext(self, singular: str, plural: str, count: int) -> str:
        if forms := self.forms.get(singular):
            return forms[min(self.plural_form(count), len(forms) - 1)]
        return singular if count == 1 else plural


ENGLISH = Catalogue("en", {}, lambda count: count != 1)

# An edge sets this for one request, socket or job. Nothing that is shared may hold `str(phrase)`.
reader: ContextVar[Catalogue] = ContextVar("reader", default=ENGLISH)


@dataclass(frozen=True, slots=True)
class Phrase:
    """An English template with `{named}` values. With a `plural`, `count` picks the form."""

    template: str
    values: "Mapping[str, str | int | Phrase]" = field(default_factory=dict, hash=False)
    plural: str | None = None

    def __str__(self) -> str:
        words, count = reader.get(), self.values.get("count")
        if self.plural is not None and isinstance(count, int):
            return words.ngettext(self.template, self.plural, count).format_map(self.values)
        return words.gettext(self.template).format_map(self.values)


def say(template: str, /, **values: str | int | Phrase) -> Phrase:
    return Phrase(template, values)


def say_count(singular: str, plural: str, count: int, /, **values: str | int | Phrase) -> Phrase:
    return Phrase(singular, {"count": count, **values}, plural)


class ChoiceError(ValueError):
    """Something that a person chose cannot be done. The phrase says why."""

    def __init__(self, phrase: Phrase) -> None:
        super().__init__(phrase)
        self.phrase = phrase

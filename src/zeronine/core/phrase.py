"""Sentences that can be translated later, at the edge that knows the reader's language."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Phrase:
    """An English template with `{named}` values. With a `plural`, `count` picks the form."""

    template: str
    values: Mapping[str, str | int] = field(default_factory=dict, hash=False)
    plural: str | None = None

    def __str__(self) -> str:
        if self.plural is not None and self.values["count"] != 1:
            return self.plural.format_map(self.values)
        return self.template.format_map(self.values)


def say(template: str, /, **values: str | int) -> Phrase:
    return Phrase(template, values)


def say_count(singular: str, plural: str, count: int, /, **values: str | int) -> Phrase:
    return Phrase(singular, {"count": count, **values}, plural)


class ChoiceError(ValueError):
    """Something that a person chose cannot be done. The phrase says why."""

    def __init__(self, phrase: Phrase) -> None:
        super().__init__(phrase)
        self.phrase = phrase

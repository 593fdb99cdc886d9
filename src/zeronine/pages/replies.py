"""What a route gives back. Each host turns these into its own kind of answer."""

import re
from collections.abc import AsyncIterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from zeronine.printables.shop import SvgPages

Ending = Literal["csv", "json", "pdf"]

_TYPES = {"csv": "text/csv", "json": "application/json", "pdf": "application/pdf"}
_LONGEST_NAME = 70


class Page:
    """A template that is still to be rendered, so that a host can add to its `values`."""

    def __init__(self, template: str, /, status: int = 200, **values: Any) -> None:
        self.template, self.status, self.values = template, status, values


@dataclass(frozen=True, slots=True)
class Answer:
    """JSON, for a page's script."""

    content: Mapping[str, object]


@dataclass(frozen=True, slots=True)
class Redirect:
    address: str


@dataclass(frozen=True, slots=True)
class File:
    """For the browser to save."""

    about: str  # It may be anyone's text: only its letters and digits reach the name.
    ending: Ending
    content: bytes | AsyncIterator[bytes]

    @property
    def name(self) -> str:
        words = re.findall(r"[^\W_]+", self.about[:_LONGEST_NAME])
        return f"{'-'.join(['zeronine', *words])}.{self.ending}"

    @property
    def media_type(self) -> str:
        return _TYPES[self.ending]


Reply: TypeAlias = Page | Answer | Redirect | File | SvgPages

"""What a route is given, whichever host it came through."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from zeronine.core.cards import BIGGEST_HAND
from zeronine.core.game import AnyGame
from zeronine.core.json_object import Json
from zeronine.games import GAMES
from zeronine.home.coaching import HintRequest
from zeronine.home.errors import NotFoundError
from zeronine.pages.addresses import Addresses
from zeronine.tutor.helping import RUNGS

T = TypeVar("T")


class MalformedError(Exception):
    """No page of ours would have sent this. The message is for a programmer."""


@dataclass(frozen=True, slots=True)
class Request:
    addresses: Addresses
    query: Mapping[str, str] = field(default_factory=dict)
    pairs: Sequence[tuple[str, str]] = ()  # A form's fields, in which a name may come twice.
    files: Mapping[str, bytes] = field(default_factory=dict)
    body: bytes = b""  # Of a request that is not a form.
    came_from: str | None = None  # The address of the page that sent it.

    @property
    def form(self) -> dict[str, str]:
        return dict(self.pairs)

    def url_for(self, name: str, /, *parameters: str, **query: object) -> str:
        return self.addresses.url_for(name, *parameters, **query)


class Fields:
    """The JSON object that a page's script has sent. Each method may raise `MalformedError`."""

    def __init__(self, body: bytes) -> None:
        try:
            self._fields = json.loads(body)
        except (ValueError, RecursionError):
            raise MalformedError("The request is not JSON.") from None
        if not isinstance(self._fields, dict):
            raise MalformedError("The request is not a JSON object.")

    def number(self, name: str) -> int:
        return self._of_kind(name, int)

    def number_or_none(self, name: str) -> int | None:
        return None if self._fields.get(name) is None else self.number(name)

    def object(self, name: str) -> Json:
        return self._of_kind(name, dict)

    def text(self, name: str, longest: int | None = None) -> str:
        text = self._of_kind(name, str)
        if longest and len(text) > longest:
            raise MalformedError(f"{name}: The most is {longest} characters.")
        if text.encode(errors="replace").decode() != text:
            raise MalformedError(f"{name}: It holds half a character.")
        return text

    def text_or_none(self, name: str, longest: int | None = None) -> str | None:
        return None if self._fields.get(name) is None else self.text(name, longest)

    def hint_request(self) -> HintRequest:
        rung = self.number("rung")
        chosen = self.object("chosen") if "chosen" in self._fields else {}
        if not 1 <= rung <= RUNGS:
            raise MalformedError(f"rung: It goes from 1 to {RUNGS}.")
        for cards in chosen.values():
            is_a_hand = isinstance(cards, list) and len(cards) <= BIGGEST_HAND
            if not is_a_hand or any(type(card) is not int for card in cards):
                raise MalformedError("chosen: Each place holds a list of cards.")
        built = None if self._fields.get("built") is None else self.object("built")
        guided = "guided" in self._fields and self._of_kind("guided", bool)
        on_tray = {place: tuple(cards) for place, cards in chosen.items()}
        return HintRequest(rung, on_tray, built, guided)

    def _of_kind(self, name: str, kind: type[T]) -> T:
        value = self._fields.get(name)
        if type(value) is not kind:  # `True` is no number here.
            raise MalformedError(f"{name}: It must be given, as {kind.__name__}.")
        return value


def game_named(name: str) -> AnyGame:
    if name not in GAMES:
        raise NotFoundError
    return GAMES[name]

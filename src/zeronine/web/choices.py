"""The set-up form: its answers, how they are remembered, and the table that they ask for."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qsl, urlencode

from zeronine.core.game import Game
from zeronine.core.phrase import ChoiceError, say
from zeronine.core.setup import MOST_PLAYERS, require_players
from zeronine.tables.autoplay import TABLE_BOTS
from zeronine.tables.options import PACES, Options
from zeronine.tables.seats import Seat, seats_for
from zeronine.tables.table import Setup

TURN_SECONDS = ("30", "60", "120")
STEAL_SECONDS = 45  # Only across devices, where others are kept waiting.

_FIRST_SEATS = ("person", "easy")
_FIRST_CHOICES = {
    "pace": "steady",
    "steals": "usual",
    "tell_no_play": "yes",
    "open_hands": "no",
    "turn_seconds": "none",
}
_LONGEST_ANSWER = 16


@dataclass(frozen=True, slots=True)
class Choices:
    game: Game[Any]
    answers: Mapping[str, str]
    seats: tuple[str, ...]

    @classmethod
    def read(cls, game: Game[Any], pairs: Iterable[tuple[str, object]]) -> "Choices":
        """What is missing or unknown falls back to a first game."""
        answers = {**_FIRST_CHOICES, **game.first_choices}
        seats = []
        for name, answer in pairs:
            if not isinstance(answer, str) or len(answer) > _LONGEST_ANSWER:
                continue
            if name == "seat" and answer in ("person", "guest", *TABLE_BOTS):
                seats.append(answer)
            elif name in answers:
                answers[name] = answer
        return cls(game, answers, tuple(seats[:MOST_PLAYERS]) or _FIRST_SEATS)

    @classmethod
    def remembered(cls, game: Game[Any], cookies: Mapping[str, str]) -> "Choices":
        return cls.read(game, parse_qsl(cookies.get(cookie_name(game), "")))

    @property
    def has_guests(self) -> bool:
        return "guest" in self.seats

    def to_cookie(self) -> str:
        return urlencode([*self.answers.items(), *(("seat", kind) for kind in self.seats)])

    def table(self, holder: str) -> tuple[Setup, tuple[Seat, ...]]:
        """Raises `ValueError` naming the choice that cannot be had."""
        rules = self.game.chosen_rules(self.answers)
        require_players(self.game, rules, len(self.seats))
        if "person" not in self.seats:
            raise ChoiceError(say("Give at least one seat to a person on this device."))
        people = {"person": (holder, None), "guest": (None, None)}
        seats = seats_for(people.get(kind, (None, kind)) for kind in self.seats)
        return Setup(self.game, rules, self._options(), holder), seats

    def _options(self) -> Options:
        answers = self.answers
        timer = answers["turn_seconds"]
        # The published race suits a device each; on a shared one, the longest arm would win it.
        alone_on_device = self.has_guests and self.seats.count("person") == 1
        race = answers["steals"] == "race" or (answers["steals"] == "usual" and alone_on_device)
        return Options(
            pace=next((pace for pace in PACES if pace == answers["pace"]), "steady"),
            steals="race" if race else "in-turn",
            steal_seconds=STEAL_SECONDS if self.has_guests else None,
            bots_wait=True,
            tell_no_play=answers["tell_no_play"] == "yes",
            open_hands=answers["open_hands"] == "yes",
            turn_seconds=int(timer) if timer in TURN_SECONDS else None,
        )


def cookie_name(game: Game[Any]) -> str:
    return f"zeronine_{game.name}"

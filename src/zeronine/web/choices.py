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

_FIRST_SEATS = ("person", "easy")
_FIRST_CHOICES = {
    "pace": "steady",
    "steals": "in-turn",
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
            if name == "seat" and (answer == "person" or answer in TABLE_BOTS):
                seats.append(answer)
            elif name in answers:
                answers[name] = answer
        return cls(game, answers, tuple(seats[:MOST_PLAYERS]) or _FIRST_SEATS)

    @classmethod
    def remembered(cls, game: Game[Any], cookies: Mapping[str, str]) -> "Choices":
        return cls.read(game, parse_qsl(cookies.get(cookie_name(game), "")))

    def to_cookie(self) -> str:
        return urlencode([*self.answers.items(), *(("seat", kind) for kind in self.seats)])

    def table(self, holder: str) -> tuple[Setup, tuple[Seat, ...]]:
        """Raises `ValueError` naming the choice that cannot be had."""
        rules = self.game.chosen_rules(self.answers)
        require_players(self.game, rules, len(self.seats))
        if "person" not in self.seats:
            raise ChoiceError(say("Give at least one seat to a person on this device."))
        seats = seats_for(
            (holder, None) if kind == "person" else (None, kind) for kind in self.seats
        )
        return Setup(self.game, rules, self._options(), holder), seats

    def _options(self) -> Options:
        answers = self.answers
        timer = answers["turn_seconds"]
        return Options(
            pace=next((pace for pace in PACES if pace == answers["pace"]), "steady"),
            steals="race" if answers["steals"] == "race" else "in-turn",
            bots_wait=True,
            tell_no_play=answers["tell_no_play"] == "yes",
            open_hands=answers["open_hands"] == "yes",
            turn_seconds=int(timer) if timer in TURN_SECONDS else None,
        )


def cookie_name(game: Game[Any]) -> str:
    return f"zeronine_{game.name}"

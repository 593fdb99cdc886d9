"""The set-up form: its answers, how they are remembered, and the table that they ask for."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from urllib.parse import parse_qsl, urlencode

from zeronine.core.game import AnyGame
from zeronine.core.phrase import ChoiceError, say
from zeronine.core.setup import MOST_PLAYERS, require_players
from zeronine.home.ports import Learner, Preferences
from zeronine.tables.animals import ANIMAL_NAMES, unclaimed_animals
from zeronine.tables.autoplay import TABLE_BOTS
from zeronine.tables.options import PACES, STEAL_SECONDS, Options
from zeronine.tables.seats import Seat, with_seat
from zeronine.tables.table import Setup

TURN_SECONDS = ("30", "60", "120")

_FIRST_SEATS = ("person", "buddy")
_FIRST_CHOICES = {
    "pace": "steady",
    "steals": "usual",
    "tell_no_play": "yes",
    "coach": "yes",
    "finder": "",
    "grower": "",
    "open_hands": "no",
    "turn_seconds": "none",
    "steal_timer": "yes",
}
_LONGEST_ANSWER = 16
# A seat on this device takes anyone, a team of two, or a learner by their animal.
_HERE = ("person", "team", *ANIMAL_NAMES)


@dataclass(frozen=True, slots=True)
class Choices:
    game: AnyGame
    answers: Mapping[str, str]
    seats: tuple[str, ...]

    @classmethod
    def read(cls, game: AnyGame, pairs: Iterable[tuple[str, str]]) -> "Choices":
        """What is missing or unknown falls back to a first game."""
        answers = {**_FIRST_CHOICES, **game.menu.first_choices}
        seats = []
        for name, answer in pairs:
            if len(answer) > _LONGEST_ANSWER:
                continue
            if name == "seat" and answer in (*_HERE, "guest", *TABLE_BOTS):
                seats.append(answer)
            elif name in answers:
                answers[name] = answer
        return cls(game, answers, tuple(seats[:MOST_PLAYERS]) or _FIRST_SEATS)

    @classmethod
    def remembered(cls, game: AnyGame, preferences: Preferences) -> "Choices":
        return cls.read(game, parse_qsl(preferences.get(game.name)))

    @property
    def has_guests(self) -> bool:
        return "guest" in self.seats

    def for_learner(self, animal: str, here: Collection[str]) -> "Choices":
        """Whoever has tapped their animal has a seat: an unnamed one, or else the first here."""
        seats = [
            kind if kind in here or kind not in ANIMAL_NAMES else "person" for kind in self.seats
        ]
        local = [index for index, kind in enumerate(seats) if kind in _HERE]
        if len(local) == 1 and seats[local[0]] != "team":
            seats[local[0]] = "person"
        answers = dict(self.answers)
        team = (answers["finder"], answers["grower"]) if "team" in seats else ("", "")
        if animal in here and animal not in (*seats, *team) and local:
            place = seats.index("person") if "person" in seats else local[0]
            if seats[place] != "team":
                seats[place] = animal
            else:
                answers["grower" if team[0] in here and team[1] not in here else "finder"] = animal
        return replace(self, answers=answers, seats=tuple(seats))

    def remember(self, preferences: Preferences) -> None:
        pairs = [*self.answers.items(), *(("seat", kind) for kind in self.seats)]
        preferences.set(self.game.name, urlencode(pairs))

    def table(self, holder: str, learners: Mapping[str, Learner]) -> tuple[Setup, tuple[Seat, ...]]:
        """Raises `ValueError` naming the choice that cannot be had."""
        rules = self.game.menu.chosen_rules(
            {**self.answers, "team": "yes" if "team" in self.seats else "no"}
        )
        require_players(self.game, rules, len(self.seats))
        if warning := self.game.menu.warning(rules):
            raise ChoiceError(warning)
        if not self._seats_here:
            raise ChoiceError(say("Give at least one seat to a person on this device."))
        return Setup(self.game, rules, self._options(), holder), self._seats(holder, learners)

    @property
    def _seats_here(self) -> int:
        return sum(kind in _HERE for kind in self.seats)

    def _seats(self, holder: str, learners: Mapping[str, Learner]) -> tuple[Seat, ...]:
        team = (self.answers["finder"], self.answers["grower"])
        children = [team if kind == "team" else (kind,) for kind in self.seats]
        named = [animal for pair in children for animal in pair if animal in learners]
        if len(set(named)) < len(named) or self.seats.count("team") > 1:
            raise ChoiceError(say("Each animal, and the team, can have just one seat."))
        # Learners keep their own animals, so those are spoken for from the start.
        taken = tuple(map(Seat, named))

        def place(wanted: str, bot: str | None = None) -> tuple[str, str | None]:
            nonlocal taken
            if wanted in learners:
                return wanted, learners[wanted].id
            taken = with_seat(taken, None, bot, unclaimed_animals(learners), self.seats)
            return taken[-1].animal, None

        seats = []
        for kind, (first, *second) in zip(self.seats, children, strict=True):
            bot = kind if kind in TABLE_BOTS else None
            animal, learner = place(first, bot)
            partner = place(second[0]) if second else (None, None)
            seats.append(Seat(animal, holder if kind in _HERE else None, bot, 0, learner, *partner))
        return tuple(seats)

    def _options(self) -> Options:
        answers = self.answers
        timer = answers["turn_seconds"]
        # The published race suits a device each; on a shared one, the longest arm would win it.
        alone_on_device = self.has_guests and self._seats_here == 1
        race = answers["steals"] == "race" or (answers["steals"] == "usual" and alone_on_device)
        steals_timed = self.has_guests and answers["steal_timer"] != "no"
        return Options(
            pace=next((pace for pace in PACES if pace == answers["pace"]), "steady"),
            steals="race" if race else "in-turn",
            steal_seconds=STEAL_SECONDS if steals_timed else None,
            bots_wait=True,
            tell_no_play=answers["tell_no_play"] == "yes",
            coach=answers["coach"] == "yes",
            open_hands=answers["open_hands"] == "yes",
            turn_seconds=int(timer) if timer in TURN_SECONDS else None,
        )

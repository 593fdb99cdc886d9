"""The set-up form: its answers, whose they are, and the table that they ask for."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace

from zeronine.core.game import AnyGame
from zeronine.core.phrase import ChoiceError, say
from zeronine.core.setup import MOST_PLAYERS, require_players
from zeronine.home.ports import Learner
from zeronine.tables.animals import ANIMAL_NAMES, unclaimed_animals
from zeronine.tables.autoplay import TABLE_BOTS
from zeronine.tables.options import PACES, STEAL_SECONDS, Options
from zeronine.tables.seats import Seat, with_seat
from zeronine.tables.table import Setup, Table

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
    "even": "no",
    "own_levels": "no",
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
        answers = _first_answers(game)
        seats = []
        for name, answer in pairs:
            if len(answer) > _LONGEST_ANSWER:
                continue
            if name == "seat" and answer in (*_HERE, "guest", *TABLE_BOTS):
                seats.append(answer)
            elif name in answers:
                answers[name] = answer
        return cls(game, answers, tuple(seats[:MOST_PLAYERS]) or _FIRST_SEATS)

    def changes(self) -> list[tuple[str, str]]:
        """The fewest pairs from which `read` gives these choices again."""
        first = _first_answers(self.game)
        pairs = [(name, answer) for name, answer in self.answers.items() if answer != first[name]]
        return pairs + [("seat", kind) for kind in self.seats if self.seats != _FIRST_SEATS]

    def answering(self, answers: Mapping[str, str]) -> "Choices":
        return replace(self, answers={**self.answers, **answers})

    @property
    def animals(self) -> list[str]:
        """Those that have been given a seat, or a place in the team."""
        return [
            each for kind in self.seats for each in self._children(kind) if each in ANIMAL_NAMES
        ]

    @property
    def has_own_levels(self) -> bool:
        return self.answers["own_levels"] == "yes" and bool(self.game.menu.seat_choices)

    def own_answers(self, seat: int | None = None) -> dict[str, str]:
        """How hard the game is for one seat, or for the table; and whether that seat is safe."""
        names, answers = self.game.menu.seat_choices, self.answers
        is_own = seat is not None and self.has_own_levels
        own = {name: (is_own and answers[f"{name}_{seat}"]) or answers[name] for name in names}
        return own | {"safe": answers["safe" if seat is None else f"safe_{seat}"]} if names else {}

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

    def table(self, holder: str, learners: Mapping[str, Learner]) -> tuple[Setup, tuple[Seat, ...]]:
        """Raises `ValueError` naming the choice that cannot be had."""
        if not self._seats_here:
            raise ChoiceError(say("Give at least one seat to a person on this device."))
        people = [index for index, kind in enumerate(self.seats) if kind not in TABLE_BOTS]
        rules, own = self.game.menu.seated_rules([self._answers_of(index) for index in people])
        require_players(self.game, rules, len(self.seats))
        own_rules = dict(zip(people, own, strict=True))
        seats = tuple(
            seat._replace(own_rules=own_rules.get(index))
            for index, seat in enumerate(self._seats(holder, learners))
        )
        setup = Setup(self.game, rules, self._options(), holder)
        if warning := self.game.menu.warning(Table(setup, seats).rules):
            raise ChoiceError(warning)
        return setup, seats

    def _answers_of(self, seat: int) -> dict[str, str]:
        has_team = self.seats[seat] == "team" if self.has_own_levels else "team" in self.seats
        return {**self.answers, **self.own_answers(seat), "team": "yes" if has_team else "no"}

    def _children(self, kind: str) -> tuple[str, ...]:
        return (self.answers["finder"], self.answers["grower"]) if kind == "team" else (kind,)

    @property
    def _seats_here(self) -> int:
        return sum(kind in _HERE for kind in self.seats)

    def _seats(self, holder: str, learners: Mapping[str, Learner]) -> tuple[Seat, ...]:
        children = [self._children(kind) for kind in self.seats]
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
            even=answers["even"] == "yes",
            turn_seconds=int(timer) if timer in TURN_SECONDS else None,
        )


def _first_answers(game: AnyGame) -> dict[str, str]:
    """A seat's own answers end in its number, as `level_0` does. Empty, one follows the table's."""
    answers = {**_FIRST_CHOICES, **game.menu.first_choices}
    if names := game.menu.seat_choices:
        answers["safe"] = "no"  # It is only remembered. A form names the seat.
        for seat in range(MOST_PLAYERS):
            answers |= {f"{name}_{seat}": "" for name in names} | {f"safe_{seat}": "no"}
    return answers

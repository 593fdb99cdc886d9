"""A table: one game, the people around it, and what has been said to them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from operator import add
from typing import Literal, NamedTuple

from zeronine.core.cards import Cards
from zeronine.core.game import AnyGame
from zeronine.core.json_object import Json
from zeronine.core.phrase import Phrase, say
from zeronine.core.play import Play
from zeronine.core.record import Record
from zeronine.core.state import Move, State, View
from zeronine.core.verdict import Refusal
from zeronine.tables.options import Options
from zeronine.tables.seats import Seat
from zeronine.tables.view_shape import Feats, TableEvent
from zeronine.tutor.turns import Tries

# The `seq` that a command brought the table to, or why it was refused.
Answer = int | Refusal
# The page that began a game against one character, and to which its result leads.
Origin = Literal["trail", "summit", "units", "unit_place"]


class Setup(NamedTuple):
    game: AnyGame
    rules: object
    options: Options
    host: str | None = None  # The holder who set the table up, if that was done on a page.
    code: str | None = None  # Only a table with a code takes guests.
    lesson: str | None = None  # Its seats, pauses and end are then the lesson's to decide.
    origin: Origin | None = None

    @property
    def across_devices(self) -> bool:
        return bool(self.code or self.lesson)


class Miss(NamedTuple):
    """A stored wrong answer. It is judged again only if its command is repeated."""

    state: State
    move: Move
    coached: bool


@dataclass(frozen=True)
class Offer:
    """A right play that is being held back for a question, and what it took to find."""

    play: Play
    tries: Tries
    game: AnyGame
    view: View
    in_a_team: bool

    @cached_property
    def question(self) -> Phrase:
        """Found only when it is shown, because that takes a search."""
        asked = None if self.in_a_team else self.game.coach.question(self.view, self.play)
        return asked or say("Can you grow it?")


# What a table keeps of a command, to give a repeat of it the same answer.
Answered = int | Miss | Offer


class Habits(NamedTuple):
    noes: int = 0  # To the question, in a row.
    quiet: int = 0  # Plays to let by before it is put again.
    found: int = 0
    grown: int = 0


class Table(NamedTuple):
    setup: Setup
    seats: tuple[Seat, ...]
    state: State | None = None  # None until the cards are dealt.
    deck: Cards = ()
    moves: tuple[Move, ...] = ()
    bots_moves: tuple[int, ...] = ()  # Which of `moves` a bot chose.
    shown_moves: tuple[int, ...] = ()  # Which are plays that a hint had given away.
    forced_moves: tuple[int, ...] = ()  # Which are plays that a clock made, as passing was barred.
    changed_hands: frozenset[int] = frozenset()  # Seats with another player than at the deal.
    hinted_plays: tuple[tuple[int, Cards], ...] = ()  # Each that a hint showed, before which move.
    entries: int = 0  # Stored so far. Wrong answers are stored too, but leave `seq` alone.
    seq: int = 0
    prompt_seq: int = 0  # The `seq` at which the present question was put.
    changed_at: float = 0.0
    asked_at: float = 0.0  # When those who are waited for were first able to act.
    came_back_at: float = 0.0  # When somebody last came to it, after nobody was there.
    stopped_after: int = 0  # How many entries it had once its clock last stopped.
    answers: Mapping[tuple[int | str, str], Answered] = {}  # By seat or holder, and command id.
    events: tuple[TableEvent, ...] = ()
    last_play: TableEvent | None = None
    best_play: TableEvent | None = None
    feats: Mapping[int, Feats] = {}  # By seat, once it has made a play.
    tries: Tries = Tries()  # Of whoever is making a play now.
    offer: Offer | None = None
    habits: Mapping[int, Habits] = {}
    ended: bool = False  # By the host, before the game was played out.
    unseated: Mapping[str, Literal["removed", "moved"]] = {}  # Holders that the host has put out.
    put_away_by: frozenset[str] = frozenset()  # Holders whose home page leaves it out.
    rematch: str | None = None
    directed: int = 0  # The version of its lesson that it last followed.
    paused: bool = False
    last_round: bool = False
    counted: bool = False  # It was `ended` after equal turns, so whoever led has won.

    @property
    def over(self) -> bool:
        return self.ended or (self.state is not None and not self.state.waiting)

    @property
    def rules(self) -> object:
        """The set-up's, with each seat's own. Those follow a player to whichever place she has."""
        if not any(seat.own_rules for seat in self.seats):
            return self.setup.rules
        rulebook, own = self.setup.game.rulebook, [seat.own_rules or {} for seat in self.seats]
        return rulebook.read_rules(rulebook.write_rules(self.setup.rules) | {"seats": own})

    @property
    def turn_rules(self) -> object:
        return self.setup.game.rulebook.rules_for(self.rules, self.state.turn if self.state else 0)

    @property
    def clock_stopped(self) -> bool:
        """Time ran out with nobody there, and nothing has happened since."""
        return self.stopped_after == self.entries > 0

    @property
    def is_mid_turn(self) -> bool:
        """Whether whoever is to play has had a hint, a wrong try or the coach's question."""
        return bool(self.waiting and (self.offer or self.tries != Tries()))

    @property
    def timed_from(self) -> float:
        return max(self.asked_at, self.came_back_at)

    @property
    def winners(self) -> tuple[int, ...]:
        if self.state is None:
            return ()
        by_cards = self.state.leaders if self.counted else self.state.winners
        if not (by_cards and any(self.head_starts)):
            return by_cards
        points = [*map(add, self.state.scores, self.head_starts)]
        return tuple(seat for seat, own in enumerate(points) if own == max(points))

    @property
    def head_starts(self) -> tuple[int, ...]:
        return tuple([seat.head_start or 0 for seat in self.seats])

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that may act. An in-turn steal is offered to one of them at a time."""
        if self.state is None or self.ended:
            return ()
        waiting, options = self.state.waiting, self.setup.options
        if len(waiting) < 2 or options.steals == "race":
            return waiting
        people = self.people_among(waiting) if options.bots_wait else ()
        return (people or waiting)[:1]

    def people_among(self, seats: tuple[int, ...]) -> tuple[int, ...]:
        return tuple([seat for seat in seats if self.seats[seat].bot is None])

    def held_by(self, holder: str) -> tuple[int, ...]:
        return tuple([index for index, seat in enumerate(self.seats) if seat.holder == holder])

    def coaches(self, seat: int) -> bool:
        return self.setup.options.coach or "coach" in self.seats[seat].supports

    def tells_no_play(self, seat: int) -> bool:
        return self.setup.options.tell_no_play or "tell_no_play" in self.seats[seat].supports

    def habits_of(self, seat: int) -> Habits:
        return self.habits.get(seat, Habits())

    def moves_made_for_people(self) -> set[int]:
        """Those that a bot chose at a person's seat, standing in or before they came."""
        return {index for index in self.bots_moves if self.seats[self.moves[index].seat].holder}

    def record(self) -> Record:
        log = tuple(move.to_json() for move in self.moves)
        seats = [
            {
                "animal": seat.animal,
                "partner": seat.partner,
                "bot": bool(seat.bot and not seat.holder),
            }
            for seat in self.seats
        ]
        stood_in, shown = sorted(self.moves_made_for_people()), list(self.shown_moves)
        hinted = [{"before": index, "cards": list(cards)} for index, cards in self.hinted_plays]
        about: Json = {"seats": seats, "stood_in": stood_in, "shown": shown, "hinted": hinted}
        if any(self.head_starts):
            about["head_starts"] = list(self.head_starts)
        return Record(self.setup.game, self.rules, len(seats), self.deck, log, about)


class Outcome(NamedTuple):
    """What a command leads to: the next table, the entries to store first, and the answer."""

    table: Table
    entries: tuple[Json, ...]
    answer: Answer
    turns: tuple[Json, ...] = ()  # Learners' summaries, stored in the same commit.

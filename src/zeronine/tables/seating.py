"""Joining, the lobby, and the host's say over seats. Pure, like a move."""

from typing import Literal, NamedTuple

from zeronine.core.cards import Cards
from zeronine.core.json_object import Json
from zeronine.core.phrase import ChoiceError, say
from zeronine.core.setup import FEWEST_PLAYERS
from zeronine.tables import log
from zeronine.tables.commands import StrangerError, refuse
from zeronine.tables.head_start import Played, evened
from zeronine.tables.seats import Seat, animals_in, with_seat
from zeronine.tables.table import Outcome, Table

# After this long, anyone at the table may get it moving again, in case the host is the one missing.
PATIENCE_SECONDS = 60

SEAT_IS_EMPTY = say("A seat is still empty. If you start now, your friend cannot sit there.")

Action = Literal["sit", "add", "remove", "to-bot", "from-bot", "free", "start", "end"]


class SeatCommand(NamedTuple):
    holder: str
    id: str
    action: Action
    animal: str | None = None  # Seats go by animal, since their numbers shift in the lobby.
    bot: str | None = None
    deck: Cards = ()  # For `start`.
    learner: tuple[str, str] | None = None  # For `sit`: an id, and the animal that they go by.
    past: tuple[Played, ...] = ()  # For `start`: the games that head starts go by.
    wait_for_all: bool = False  # For `start`: refuse while a seat is empty.


def handle_seats(table: Table, command: SeatCommand, now: float) -> Outcome:
    seated = table.held_by(command.holder)
    if table.setup.code is None or not (seated or command.action == "sit"):
        raise StrangerError
    if isinstance(first_answer := table.answers.get((command.holder, command.id)), int):
        return Outcome(table, (), first_answer)
    if seated and command.action == "sit":
        return Outcome(table, (), table.seq)
    try:
        if table.over:
            raise ChoiceError(say("The game is over."))
        _require_right(table, command, now)
        *entries, last = _entries(table, command, now)
    except ChoiceError as error:
        return refuse(table, error.phrase)
    return log.extended(table, *entries, last | {"by": command.holder, "id": command.id})


def players_at_start(table: Table) -> tuple[Seat, ...]:
    """Seats that are still empty are cleared away."""
    return tuple(seat for seat in table.seats if not seat.is_empty)


def _require_right(table: Table, command: SeatCommand, now: float) -> None:
    action = command.action
    if action == "sit" or command.holder == table.setup.host:
        return
    index = _index_of(table, command.animal) if command.animal else None
    if action in ("to-bot", "from-bot", "free") and index in table.held_by(command.holder):
        return
    if action != "start" and not (action == "to-bot" and index in table.waiting):
        raise ChoiceError(say("Only the player who set up the game can do that."))
    if now - table.asked_at < PATIENCE_SECONDS:
        raise ChoiceError(say("Give them a minute first. Then you can do that."))


def _entries(table: Table, command: SeatCommand, now: float) -> list[Json]:
    if command.action == "end":
        return [log.ended(now)]
    if command.action in ("add", "remove", "start") and table.state is not None:
        raise ChoiceError(say("The game has already started."))
    if command.action != "start":
        return [log.seated(_seats_after(table, command), now)]
    players = players_at_start(table)
    if len(players) < FEWEST_PLAYERS:
        raise ChoiceError(say("You need one more player. Wait for a friend, or add a bot."))
    if command.wait_for_all and len(players) < len(table.seats):
        raise ChoiceError(SEAT_IS_EMPTY)
    if table.setup.options.even:
        players = evened(table.setup, players, command.past)
    return [log.seated(players, now), log.dealt(command.deck, now)]


def _seats_after(table: Table, command: SeatCommand) -> tuple[Seat, ...]:
    seats = list(table.seats)
    if command.action == "add":
        if len(seats) >= table.setup.game.rulebook.most_players(table.setup.rules):
            raise ChoiceError(say("With these rules, there is no room for more players."))
        return with_seat(table.seats, None, command.bot)
    if command.action == "sit":
        index = next((index for index, seat in enumerate(seats) if seat.is_empty), None)
        if index is None:
            raise ChoiceError(say("Every seat at that game is taken."))
    else:
        index = _index_of(table, command.animal)
    seat = seats[index]
    if command.action in ("remove", "free") and seat.holder == table.setup.host:
        raise ChoiceError(say("You set up this game, so your seat stays."))
    match command.action:
        case "sit":
            learner, animal = command.learner or (None, seat.animal)
            # Mid-game the others know this seat by its animal, so it keeps it.
            if table.state is not None or animal in animals_in(seats):
                animal = seat.animal
            seats[index] = _emptied(seat)._replace(
                animal=animal, holder=command.holder, learner=learner
            )
        case "remove":
            del seats[index]
        case "to-bot" if table.state is None and seat.holder is None:
            seats[index] = seat._replace(bot=command.bot, own_rules=None)  # They were for a child.
        case "to-bot":
            seats[index] = seat._replace(bot=command.bot)
        case "from-bot":
            seats[index] = seat._replace(bot=None)
        case "free":
            seats[index] = _emptied(seat)
    return tuple(seats)


def _emptied(seat: Seat) -> Seat:
    """Whoever sits here next plays on under the same terms."""
    return Seat(seat.animal, wins=seat.wins, own_rules=seat.own_rules, head_start=seat.head_start)


def _index_of(table: Table, animal: str | None) -> int:
    for index, seat in enumerate(table.seats):
        if seat.animal == animal:
            return index
    raise ChoiceError(say("That seat is not there any more."))

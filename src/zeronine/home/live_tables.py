"""Runs tables: check, commit, answer, publish, in that order."""

import asyncio
import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from random import Random

from zeronine.core.chance import shuffled_deck, throw_dice
from zeronine.core.clock import Clock
from zeronine.core.ids import is_an_id, new_id
from zeronine.home.errors import ConflictError, NoTableError, StorageError
from zeronine.home.past_games import past_games
from zeronine.home.ports import Append, TableLog
from zeronine.tables import log
from zeronine.tables.autoplay import with_due_moves
from zeronine.tables.clock import Due, seconds_allowed
from zeronine.tables.codes import new_code
from zeronine.tables.commands import Command, StrangerError, handle
from zeronine.tables.head_start import evened
from zeronine.tables.opening import note_rematch, open_table, rematch_id, rematch_seats
from zeronine.tables.seating import SeatCommand, handle_seats, players_at_start
from zeronine.tables.seats import Seat, holder_for, learners_in
from zeronine.tables.table import Answer, Outcome, Setup, Table
from zeronine.tables.view import table_view
from zeronine.tables.view_shape import TableView
from zeronine.tables.winnings import winnings
from zeronine.tutor.awards import Award
from zeronine.tutor.comebacks import comebacks_of

# The clock counts as having been set once it has moved this far against the monotonic one.
JUMP_SECONDS = 2.0
# A shorter absence is only a reload, or the gap between two polls.
ABSENT_SECONDS = 5.0


@dataclass(slots=True, eq=False)
class Room:
    """A table in memory. `table` only ever holds what is already on disk."""

    id: str
    table: Table
    used_at: float  # Monotonic.
    clock_offset: float  # As it was when the table's times were last known to be right.
    monotonic: Callable[[], float]
    seen_at: float = -math.inf  # Monotonic. When somebody with a seat last looked, or left.
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    listeners: set[Callable[[], None]] = field(default_factory=set)
    away: frozenset[str] = frozenset()  # Holders that are not connected.
    coming: frozenset[str] = frozenset()  # Those of them who are still at the game before.
    is_deleted: bool = False
    unsure: bool = False  # A write failed, but may have reached the disk all the same.

    @property
    def deserted(self) -> bool:
        """As far as this host knows. A program's table never is: its clocks are as it asked."""
        setup = self.table.setup
        if self.listeners or not (setup.host or setup.lesson):
            return False
        return self.monotonic() - self.seen_at > ABSENT_SECONDS

    def show(self, table: Table) -> None:
        before, self.table = self.table, table
        # The coach's question leaves `seq` alone, but a second tab must hear of it.
        asked = table.offer and not before.offer
        if table.seq != before.seq or asked or table.came_back_at != before.came_back_at:
            self.wake()

    def show_away(self, away: frozenset[str], coming: frozenset[str]) -> None:
        changed = (away, coming) != (self.away, self.coming)
        self.away, self.coming = away, coming
        if changed:
            self.wake()

    @contextmanager
    def listening(self, listener: Callable[[], None]) -> Iterator[None]:
        """Call `listener` on every change. The room stays in memory meanwhile."""
        self.listeners.add(listener)
        try:
            yield
        finally:
            self.listeners.discard(listener)
            self.seen_at = self.monotonic()

    def wake(self) -> None:
        for listener in tuple(self.listeners):
            listener()


class LiveTables:
    """The tables in play. Any method may raise `StorageError`, and then changes nothing."""

    def __init__(self, table_log: TableLog, clock: Clock, rng: Random) -> None:
        self._log, self._clock, self._rng = table_log, clock, rng
        self.rooms: dict[str, Room] = {}
        self.soonest_due = math.inf  # A hint of when to look in the log. That is the truth.
        self.newly_due = asyncio.Event()

    @property
    def clock_offset(self) -> float:
        """It changes only when the clock is set, or the computer has slept."""
        return self._clock.now() - self._clock.monotonic()

    async def open(
        self, setup: Setup, seats: tuple[Seat, ...], *, invite: bool = False, table_id: str = ""
    ) -> str:
        """Make a table, unless one with this `table_id` has been made already."""
        table_id = table_id or new_id()
        if setup.options.even and not any(seat.is_empty for seat in seats):
            seats = evened(setup, seats, await past_games(self._log, setup, seats))
        while True:
            now = self._clock.now()
            setup = setup._replace(code=new_code(self._rng) if invite else None)
            outcome, due = with_due_moves(open_table(setup, seats, now, self._rng), now, self._rng)
            try:
                await self._store(_append(table_id, None, outcome, due))
            except ConflictError:
                if await self._log.entries(table_id):
                    return table_id
                continue  # It was the code that was taken.
            self._keep(table_id, outcome.table)
            return table_id

    async def room(self, table_id: str) -> Room:
        """The table as it stands in the log. Raises `NoTableError`."""
        known = table_id in self.rooms
        room = await self._cached_room(table_id)
        if known and (room.unsure or self._log.shared):
            await self.refresh(room)
        return room

    async def seated(self, table_id: str, holder: str) -> Room:
        """The same, for someone who has come to their seat there. Raises `StrangerError`."""
        room = await self.room(table_id)
        if not room.table.held_by(holder):
            raise StrangerError
        if room.deserted and seconds_allowed(room.table):
            with suppress(StorageError):  # They can still look.
                await self.change(table_id, self._restart_clock)
        room.seen_at = self._clock.monotonic()
        return room

    def _restart_clock(self, table: Table, now: float) -> Outcome:
        # A friend may have been watching it run, on another server.
        in_doubt = self._log.shared and table.setup.across_devices and not table.clock_stopped
        if in_doubt or now - table.timed_from <= ABSENT_SECONDS:
            return Outcome(table, (), table.seq)
        return log.extended(table, log.came_back(now))

    def view(self, room: Room, holder: str) -> TableView:
        """Raises `StrangerError` or `NoTableError`: either can be lost while a device listens."""
        if room.is_deleted:
            raise NoTableError
        if not room.table.held_by(holder):
            raise StrangerError
        return table_view(room.table, holder, self._clock.now(), room.away, room.coming)

    async def refresh(self, room: Room, length: float = math.inf) -> None:
        """Read what is new, unless the room already has `length` entries."""
        async with room.lock:
            if room.table.entries < length:
                await self._catch_up(room)

    async def submit(self, table_id: str, command: Command) -> Answer:
        def decide(table: Table, now: float) -> Outcome:
            if command.action != "throw":
                return handle(table, command, now)
            turn = table.state.turn if table.state else 0
            dice = throw_dice(table.setup.game, table.rules, self._rng, turn)
            return handle(table, command._replace(dice=dice), now)

        return await self.change(table_id, decide)

    async def submit_seats(self, table_id: str, command: SeatCommand) -> Answer:
        if command.action == "start":
            lobby = (await self.room(table_id)).table
            if lobby.setup.options.even and lobby.state is None and lobby.held_by(command.holder):
                past = await past_games(self._log, lobby.setup, players_at_start(lobby))
                command = command._replace(past=tuple(past))

        def decide(table: Table, now: float) -> Outcome:
            if command.action != "start":
                return handle_seats(table, command, now)
            game, rules, players = table.setup.game, table.setup.rules, players_at_start(table)
            deck = shuffled_deck(game, rules, len(players), self._rng)
            return handle_seats(table, command._replace(deck=deck), now)

        return await self.change(table_id, decide)

    async def make_due_moves(self, table_id: str) -> None:
        room = await self._cached_room(table_id)

        def decide(table: Table, now: float) -> Outcome:
            unchanged = Outcome(table, (), table.seq)
            return with_due_moves(unchanged, now, self._rng, deserted=room.deserted)[0]

        await self.change(table_id, decide)

    def forget(self, table_ids: Iterable[str]) -> None:
        """These have been deleted from the store. Whoever is listening finds that out."""
        for room in filter(None, (self.rooms.pop(each, None) for each in table_ids)):
            room.is_deleted = True
            room.wake()

    async def rematch(self, table_id: str) -> None:
        """Make the table that follows a finished one, unless someone was quicker."""
        table, next_id = (await self.room(table_id)).table, rematch_id(table_id)
        invite = table.setup.code is not None
        await self.open(table.setup, rematch_seats(table), invite=invite, table_id=next_id)
        await self.change(table_id, lambda table, now: note_rematch(table, next_id, now))

    async def change(self, table_id: str, decide: Callable[[Table, float], Outcome]) -> Answer:
        """Put a pure decision to the table, and store what comes of it."""
        room = await self._cached_room(table_id)
        async with room.lock:
            if room.unsure:
                await self._catch_up(room)
            current = not self._log.shared
            while True:
                await self._follow_the_clock(room)
                now = self._clock.now()
                try:
                    outcome = decide(room.table, now)
                except StrangerError:
                    if current:
                        raise
                else:
                    if await self._commit(room, outcome, now) if outcome.entries else current:
                        return outcome.answer
                # Another server has written, or may have: judge the command again after it.
                await self._catch_up(room)
                current = True

    async def _follow_the_clock(self, room: Room) -> None:
        """If the clock has been set, move the table's times with it, so that waits stay as long."""
        while not room.table.over:
            now, offset = self._clock.now(), self.clock_offset
            jump = offset - room.clock_offset
            if abs(jump) < JUMP_SECONDS:
                # Set back while no server had the table, it shows only as a change in the future.
                jump = min(0.0, now - room.table.changed_at)
            if abs(jump) < JUMP_SECONDS or await self._commit(
                room, log.extended(room.table, log.clock_set(jump, now)), now
            ):
                room.clock_offset = offset
                return
            await self._catch_up(room)

    async def _store(self, append: Append) -> None:
        await self._log.append(append)
        if append.due_at is not None:
            self.soonest_due = min(self.soonest_due, append.due_at)
            self.newly_due.set()

    async def _commit(self, room: Room, outcome: Outcome, now: float) -> bool:
        outcome, due = with_due_moves(outcome, now, self._rng, deserted=room.deserted)
        room.unsure = True
        try:
            await self._store(_append(room.id, room.table, outcome, due))
        except ConflictError:
            return False
        room.unsure = False
        room.show(outcome.table)
        return True

    async def _cached_room(self, table_id: str) -> Room:
        room = self.rooms.get(table_id)
        if room is None:
            entries = await self._log.entries(table_id) if is_an_id(table_id) else []
            if not entries:
                raise NoTableError
            room = self._keep(table_id, log.restore(entries))
        room.used_at = self._clock.monotonic()
        return room

    def _keep(self, table_id: str, table: Table) -> Room:
        monotonic = self._clock.monotonic
        room = Room(table_id, table, monotonic(), self.clock_offset, monotonic)
        return self.rooms.setdefault(table_id, room)

    async def _catch_up(self, room: Room) -> None:
        # The last known entry is read again, because its absence shows that the table is gone.
        entries = await self._log.entries(room.id, start=room.table.entries - 1)
        if not entries:
            self.forget([room.id])
            raise NoTableError
        room.unsure = False
        if entries[1:]:
            room.clock_offset = self.clock_offset  # Whoever wrote them followed the clock first.
        room.show(log.follow(room.table, entries[1:]))


def _sitters(table: Table) -> set[str]:
    """A lesson counts as one, so that a table with no pupil at it still goes with its class."""
    return learners_in(table.seats) | ({table.setup.lesson} if table.setup.lesson else set())


def _append(table_id: str, before: Table | None, outcome: Outcome, due: Due | None) -> Append:
    table, at = outcome.table, outcome.entries[-1]["at"]
    reseated = before is None or before.seats is not table.seats
    seats = (before or table).seats
    turns = [
        turn | {"at": at, "table": table_id, "holder": holder_for(seats, turn["learner"])}
        for turn in outcome.turns
    ]
    finishes = table.over and not (before and before.over)
    return Append(
        table_id=table_id,
        start=before.entries if before else 0,
        entries=outcome.entries,
        due_at=due.at if due else None,
        touched_at=at,
        finished=table.over,
        code=table.setup.code,
        turns=turns,
        comebacks=comebacks_of(turns),
        holders={seat.holder for seat in table.seats if seat.holder} if reseated else None,
        sitters=_sitters(table) if reseated else (),
        awards=[Award(*each, at, table_id) for each in winnings(table)] if finishes else (),
    )

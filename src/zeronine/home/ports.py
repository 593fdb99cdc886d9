"""What home needs from its host. `tests/home/test_ports.py` holds every adapter to these words.

Any method of `TableLog` or `Learners` may raise `StorageError`. A write that does so may still have
happened, but never in part.
"""

from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Sequence
from typing import NamedTuple, Protocol, TypeVar, TypeVarTuple

from zeronine.core.json_object import Json
from zeronine.printables.orders import Order, PrintSettings
from zeronine.printables.problems import Child, Miss
from zeronine.printables.shop import Preview, SvgPages
from zeronine.tutor.album import FoundPlay
from zeronine.tutor.awards import Award
from zeronine.tutor.comebacks import Comeback, Revisit
from zeronine.tutor.tallies import Tally

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

MOST_MISSED = 30

Printed = bytes | SvgPages  # A PDF, or pages for the browser to print.


class Append(NamedTuple):
    """New entries for a table's log, with all that must be stored in the same commit."""

    table_id: str
    start: int  # The number of the first entry; 0 makes the table.
    entries: Sequence[Json]
    due_at: float | None  # When a bot or a clock next acts.
    touched_at: float
    finished: bool
    code: str | None
    turns: Sequence[Json]  # Each with its "learner", "lesson", "at", "table" and "holder".
    holders: Collection[str] | None  # Who has a seat. None leaves them as they are.
    sitters: Collection[str] = ()  # Learners, and a lesson, with whom the table is to be deleted.
    comebacks: Sequence[Comeback] = ()
    awards: Sequence[Award] = ()


class DueTables(NamedTuple):
    now: list[str]  # The longest overdue first. There may be more, for the next look to find.
    soonest: float | None  # The earliest due time of any table.


class TableLog(Protocol):
    """Each table's entries, numbered from 0."""

    @property
    def shared(self) -> bool:
        """Whether anyone else may append: another server, or another tab."""

    def append(self, append: Append) -> Awaitable[None]:
        """Done once all of it is stored. Whatever belongs to a deleted learner is dropped.

        Raises `ConflictError`, and stores nothing, if entry `start` exists already or the table
        has been deleted. A log that keeps join codes does so for a code that is in use, too.
        """

    async def entries(self, table_id: str, start: int = 0) -> list[Json]:
        """Those numbered `start` and up. Empty for a table that is not there."""

    async def lengths(self, table_ids: Collection[str]) -> dict[str, int]:
        """How many entries each has. Tables that are not there are left out."""

    async def due(self, now: float, skipping: Collection[str]) -> DueTables:
        """The tables whose latest `due_at` is `now` or earlier, but for those in `skipping`."""

    async def timed_since(self, moment: float) -> list[str]:
        """The tables that have a due time, and have ever been touched later than `moment`."""

    async def unfinished(self, holder: str, most: int) -> list[str]:
        """Where this holder has a seat in a game that is not over, the latest touched first."""

    async def finished(self, holder: str, most: int) -> dict[str, Json]:
        """The same for games that are over: by id, each one's first entry."""


class Learner(NamedTuple):
    """A child whose work is kept."""

    id: str
    animal: str
    name: str | None = None  # Only a pupil has one.
    lesson: str | None = None  # Stored with each of their turns, and names their set of puzzles.

    @property
    def tag(self) -> str:
        """Names them in an address. Pupils who use a device in turn may share an animal."""
        return f"{self.animal}-{self.id[:8]}" if self.name else self.animal


class Period(NamedTuple):
    """Which of a learner's turns to look at. By default, all of them."""

    lessons: tuple[str, ...] | None = None
    since: float | None = None
    before: float | None = None


class PuzzleStep(NamedTuple):
    """One change to a learner's run of puzzles, with all that must be stored in the same commit."""

    learner: str
    game: str  # Or a round's key, which has a colon. A saved file leaves those runs out.
    at: float
    before: Json | None  # The run as it was read.
    after: Json
    turns: Sequence[Json] = ()
    revisit: Revisit | None = None
    awards: Sequence[Award] = ()
    is_first_try: bool = False  # So an unfinished turn about the same cards is of another attempt.


class RunChange(NamedTuple):
    game: str
    before: Json | None  # The run as it was read.
    after: Json


class Merge(NamedTuple):
    """What a saved file adds to a learner, all of which must be stored in one commit."""

    learner: Learner
    holder: str
    at: float  # Their last use. No time in the file counts as one.
    turns_before: int | None  # How many they had when they were read. None makes the learner.
    turns: Sequence[str] = ()  # The JSON of each, as a saved file has it.
    runs: Sequence[RunChange] = ()
    comebacks: Sequence[Comeback] = ()  # Each takes the place of any with its key.
    awards: Sequence[Award] = ()


class Learners(Protocol):
    """Who has an animal on each device, and their turns, runs, comebacks and awards."""

    async def on_device(self, holder: str) -> list[Learner]:
        """In the order of their animals' keys."""

    async def add(self, learner: Learner, holder: str, now: float) -> None:
        """Raises `ConflictError` if that device has this animal already."""

    async def remove(self, learner_id: str) -> None:
        """With all their work. Their games are the other players' too, so those stay."""

    async def run_of(self, learner_id: str, game: str) -> Json | None:
        """The `after` of their latest step in this game, if they have taken one."""

    async def keep_step(self, step: PuzzleStep) -> None:
        """Raises `ConflictError` if the run is no longer `before`.

        A deleted learner's step is dropped. A host that has pupils also drops the unfinished turn
        that an earlier step left for the same puzzle, in the same lesson, unless `is_first_try`.
        """

    async def comebacks(self, learner_id: str) -> list[Comeback]:
        """In any order. There is one to a key, and `comebacks.MOST_KEPT` at most."""

    async def awards(self, learner_id: str) -> dict[str, int]:
        """Their best score for each key."""

    async def add_awards(self, earned: Sequence[Award]) -> None:
        """For work that is stored already. Those of a deleted learner are dropped."""

    async def tallies(self, learner_id: str) -> list[Tally]:
        """All their turns, in one tally for each game that they have played."""

    async def found_plays(self, learner_id: str) -> list[FoundPlay]:
        """`album.found_in` all their turns, in the order stored, whatever their times."""

    async def last_rules(self, learner_id: str, period: Period) -> dict[str, Json]:
        """By game, the rules of the turn that was stored last. The game played last comes first.

        A steal may be at another child's level, so it counts only where there is no other turn.
        """

    async def missed(self, learner_id: str, period: Period) -> list[Miss]:
        """Plays not found, then those found after a slip or a hint.

        Of each kind there are `MOST_MISSED` at most, the latest first.
        """

    def saved_file(self, learner_id: str, heading: Json) -> AsyncIterator[bytes]:
        """A JSON object of `heading`, and their "turns", "coming_back", "puzzles", any "awards"."""

    async def turn_digests(self, learner_id: str) -> Counter[bytes]:
        """How many of their turns have each `turns.digest_of`."""

    async def merge(self, merge: Merge) -> None:
        """Raises `ConflictError`, and stores nothing, unless the learner is as they were read.

        That is: there, with `turns_before` turns and each run as `before`. For a learner who is to
        be made, the device must not have that animal.
        """


class Jobs(Protocol):
    """Work that would hold up play. A job's function is importable, and safe to run twice.

    Running one gives what the function returns or raises, worded in the reader's language. It
    raises `JobError` if the job could not be done in time.
    """

    @property
    def load(self) -> float:
        """Urgent jobs running or waiting, for each worker. From 1 up, a new one has to wait."""

    async def run(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T: ...

    async def run_urgently(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """For a short job that a game is waiting on. It never waits behind one that is not."""

    async def warm_up(self, function: Callable[[*Arguments], None], *arguments: *Arguments) -> None:
        """For a job that fills a cache, and so must run in this process."""


class Printer(Protocol):
    """Turns orders into paper. Each method may raise `JobError` or `TooManyError`."""

    async def preview(self, order: Order) -> Preview: ...

    async def order(self, order: Order) -> Printed: ...

    async def personal(self, children: Sequence[Child], settings: PrintSettings) -> Printed:
        """With a sheet for each child."""


class Preferences(Protocol):
    """Short texts that stay on one device, by name."""

    def get(self, name: str) -> str:
        """What was last set, or "". It comes from the device, so it may be anything."""

    def set(self, name: str, text: str) -> None: ...

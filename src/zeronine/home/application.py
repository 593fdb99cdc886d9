"""Puts the use cases together, on the adapters that a host has."""

from random import Random

from zeronine.core.clock import Clock
from zeronine.home.albums import Albums
from zeronine.home.animals import Animals
from zeronine.home.challenges import Challenges
from zeronine.home.coaching import Coaching
from zeronine.home.daily import Daily
from zeronine.home.importing import Importing
from zeronine.home.live_tables import LiveTables
from zeronine.home.play_lists import PlayLists
from zeronine.home.playing import Playing
from zeronine.home.ports import Jobs, Learners, Printer, TableLog
from zeronine.home.printing import Printing
from zeronine.home.puzzles import Puzzles
from zeronine.home.rounds import Rounds
from zeronine.home.summit import Summit
from zeronine.home.teaching import Teaching
from zeronine.home.trail import Trail


class Home:
    """All that a family can do. Its host also runs an `Upkeep`, or no bot ever moves."""

    def __init__(
        self,
        log: TableLog,
        learners: Learners,
        jobs: Jobs,
        printer: Printer,
        clock: Clock,
        rng: Random,
    ) -> None:
        self.tables = LiveTables(log, clock, rng)
        self.animals = Animals(learners, clock)
        self.importing = Importing(learners, jobs, clock)
        self.playing = Playing(self.tables, log, clock)
        self.challenges = Challenges(self.tables, self.playing)
        self.albums = Albums(log, learners, jobs, clock)
        self.coaching = Coaching(self.tables, jobs)
        self.play_lists = PlayLists(jobs)
        self.puzzles = Puzzles(learners, jobs, clock, rng)
        self.rounds = Rounds(learners, jobs, clock, rng)
        self.trail = Trail(learners)
        self.summit = Summit(learners, jobs, clock, rng)
        self.daily = Daily(learners, clock)
        self.teaching = Teaching(self.tables)
        self.printing = Printing(learners, printer, rng)

"""Puts the classroom's use cases together, around a home."""

from random import Random

from zeronine.classroom.accounts import Accounts
from zeronine.classroom.class_lists import ClassLists
from zeronine.classroom.classes import Classes
from zeronine.classroom.credit.corrections import Corrections
from zeronine.classroom.demo import Demos
from zeronine.classroom.lessons.attendance import Attendance
from zeronine.classroom.lessons.live_lessons import LiveLessons
from zeronine.classroom.reports.reporting import Reporting
from zeronine.classroom.visits import Visits
from zeronine.core.clock import Clock
from zeronine.home.application import Home
from zeronine.home.ports import Jobs
from zeronine.store.store import Store


class School:
    """All that teachers and pupils can do. Any use case may raise `StorageError`."""

    def __init__(self, store: Store, home: Home, jobs: Jobs, clock: Clock, rng: Random) -> None:
        self.accounts = Accounts(store, clock)
        self.classes = Classes(store, clock)
        self.lessons = LiveLessons(store, home.tables, clock, rng)
        self.attendance = Attendance(self.lessons)
        self.class_lists = ClassLists(store, self.lessons, clock)
        self.visits = Visits(store, home.tables, clock)
        self.corrections = Corrections(self.lessons, self.visits)
        self.reporting = Reporting(store, home.printing)
        self.demos = Demos(store, jobs, clock)

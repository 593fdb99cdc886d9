"""The tables as they are today. Every change here needs a migration."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
)

metadata = MetaData()


def _table_id() -> Column[str]:
    return Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


# What must be searchable about each table. All of it follows from the entries.
tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("entries", Integer, nullable=False),
    Column("due_at", Double),
    Column("touched_at", Double, nullable=False),
    Column("finished", Boolean, nullable=False),
    sqlite_with_rowid=False,
)
_is_due = tables.c.due_at.is_not(None)
Index("tables_by_due_at", tables.c.due_at, sqlite_where=_is_due, postgresql_where=_is_due)

# The primary key is what keeps two writers from both winning.
entries = Table(
    "entries",
    metadata,
    _table_id(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("body", Text, nullable=False),
)

holders = Table(
    "holders",
    metadata,
    _table_id(),
    Column("holder", Text, primary_key=True),
    Index("holders_by_holder", "holder"),
    sqlite_with_rowid=False,
)

# A table gives its code up when it finishes, so that codes can stay short.
codes = Table(
    "codes",
    metadata,
    _table_id(),
    Column("code", Text, nullable=False),
    Index("codes_by_code", "code", unique=True),
    sqlite_with_rowid=False,
)

sightings = Table(
    "sightings",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("holder", Text, primary_key=True),
    Column("until", Double, nullable=False),
)


def _child_of(parent: str, name: str, *, primary_key: bool = False) -> Column[str]:
    key = ForeignKey(f"{parent}.id", ondelete="CASCADE")
    return Column(name, Text, key, primary_key=primary_key, nullable=False)


def _learner_id(*, primary_key: bool) -> Column[str]:
    return _child_of("learners", "learner_id", primary_key=primary_key)


# At home a child is an animal on a device, and nothing more. A pupil is their own holder.
learners = Table(
    "learners",
    metadata,
    Column("id", Text, primary_key=True),
    Column("holder", Text, nullable=False),
    Column("animal", Text, nullable=False),
    Column("touched_at", Double, nullable=False),
    Index("learners_by_device", "holder", "animal", unique=True),
)

_TALLIED = ("id", "lesson_id", "game", "kind", "found", "best", "hints", "facts", "slips")

# Stored in the same commit as the move, and kept after its table has gone.
turns = Table(
    "turns",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    _learner_id(primary_key=False),
    Column("at", Double, nullable=False),
    Column("game", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("found", Integer, nullable=False),
    Column("best", Integer, nullable=False),
    Column("hints", Integer, nullable=False),
    Column("details", Text, nullable=False),
    Column("lesson_id", Text),
    # These three repeat a part of `details`, so that a report parses no JSON.
    Column("facts", Text),  # "+,3,6 +,6,3", or null.
    Column("slips", Text),  # "brackets,off-by-one", or null.
    Column("ending", Text, nullable=False, server_default=""),  # "skipped", or empty.
    # Where it came from, so that a teacher can move it with all that follows from it.
    Column("visit_id", Text),
    Column("table_id", Text),
    Column("came_back", Text),  # The key of the comeback that a puzzle was.
    # It holds all that a report adds up, since one learner's rows lie scattered through the table.
    Index("turns_by_learner", "learner_id", "at", *_TALLIED, "ending"),
)
_in_a_lesson = turns.c.lesson_id.is_not(None)
Index(
    "turns_by_lesson", turns.c.lesson_id, sqlite_where=_in_a_lesson, postgresql_where=_in_a_lesson
)

comebacks = Table(
    "comebacks",
    metadata,
    _learner_id(primary_key=True),
    Column("key", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("visits", Integer, nullable=False),
    Column("due_at", Double, nullable=False),
    Column("body", Text, nullable=False),
)

practice = Table(
    "practice",
    metadata,
    _learner_id(primary_key=True),
    Column("game", Text, primary_key=True),
    Column("body", Text, nullable=False),
)

# One row for each time that something was earned. `tutor/awards.py` explains the columns.
awards = Table(
    "awards",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    _learner_id(primary_key=False),
    Column("key", Text, nullable=False),
    Column("score", Integer, nullable=False),
    Column("at", Double, nullable=False),
    Column("table_id", Text),
    Index("awards_by_learner", "learner_id", "key", "score"),
)

# Every learner who has sat at a table, and its lesson, so that it can be deleted with them.
sitters = Table(
    "sitters",
    metadata,
    _table_id(),
    Column("learner_id", Text, primary_key=True),
    Index("sitters_by_learner", "learner_id"),
    sqlite_with_rowid=False,
)

teachers = Table(
    "teachers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False),
    Column("password", Text, nullable=False),
    Column("touched_at", Double, nullable=False),
    Index("teachers_by_name", "name_key", unique=True),
)

sign_ins = Table(
    "sign_ins",
    metadata,
    Column("holder", Text, primary_key=True),
    _child_of("teachers", "teacher_id"),
    Column("until", Double, nullable=False),
)

classes = Table(
    "classes",
    metadata,
    Column("id", Text, primary_key=True),
    _child_of("teachers", "teacher_id"),
    Column("name", Text, nullable=False),
    Column("station", Text, nullable=False),
    Column("simulated", Boolean, nullable=False),
    Column("touched_at", Double, nullable=False),
    Index("classes_by_teacher", "teacher_id"),
    Index("classes_by_station", "station", unique=True),
)

# A learner who is on a class list.
pupils = Table(
    "pupils",
    metadata,
    _child_of("learners", "id", primary_key=True),
    _child_of("classes", "class_id"),
    Column("name", Text, nullable=False),
    Column("listed_as", Text),  # As a list last gave it, so that a renamed pupil is still known.
    Column("settings", Text, nullable=False),
    Index("pupils_by_class", "class_id"),
)

kept_apart = Table(
    "kept_apart",
    metadata,
    _child_of("pupils", "one", primary_key=True),
    _child_of("pupils", "other", primary_key=True),
)

cards = Table(
    "cards",
    metadata,
    Column("holder", Text, primary_key=True),
    _child_of("pupils", "pupil_id"),
    Column("made_at", Double, nullable=False),
    Index("cards_by_pupil", "pupil_id"),
)

# `body` is the whole lesson. It is replaced only at the `version` that it was read at.
lessons = Table(
    "lessons",
    metadata,
    Column("id", Text, primary_key=True),
    _child_of("classes", "class_id"),
    Column("code", Text),
    Column("version", Integer, nullable=False),
    Column("started_at", Double, nullable=False),
    Column("touched_at", Double, nullable=False),
    Column("ended_at", Double),
    Column("body", Text, nullable=False),
    Index("lessons_by_class", "class_id", "started_at"),
    Index("lessons_by_code", "code", unique=True),
)
_is_live = lessons.c.ended_at.is_(None)
Index(
    "one_live_lesson",
    lessons.c.class_id,
    unique=True,
    sqlite_where=_is_live,
    postgresql_where=_is_live,
)

# Who is using a device. Rows that name a lesson follow from that lesson's body.
pupil_devices = Table(
    "pupil_devices",
    metadata,
    Column("holder", Text, primary_key=True),
    _child_of("pupils", "pupil_id", primary_key=True),
    Column("way", Text, nullable=False),
    Column("lesson_id", Text),
    Column("since", Double, nullable=False),
    Column("visit_id", Text),  # The way, a dash and an id.
    Index("pupil_devices_by_pupil", "pupil_id"),
)

# A visit that may have been under the wrong name, until the teacher has seen to it.
mix_ups = Table(
    "mix_ups",
    metadata,
    Column("visit_id", Text, primary_key=True),
    _child_of("pupils", "pupil_id"),
    Column("holder", Text),  # Until the next name is tapped on that device.
    Column("next_pupil", Text, ForeignKey("pupils.id", ondelete="SET NULL")),
    # If not, it has only ended in mid-lesson, and waits to see which name its device takes next.
    Column("raised", Boolean, nullable=False),
)

# The plays that pupils send in when the class plays the bot: one each, for the latest prompt.
proposals = Table(
    "proposals",
    metadata,
    _child_of("lessons", "lesson_id", primary_key=True),
    _child_of("pupils", "pupil_id", primary_key=True),
    Column("prompt", Text, nullable=False),
    Column("body", Text, nullable=False),
)

# What has lain idle, and is counting down to being deleted.
marks = Table(
    "marks",
    metadata,
    Column("kind", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("stamp", Double, nullable=False),  # Its last use. A later one makes the mark void.
    Column("days_left", Integer, nullable=False),
    Column("counted_at", Double, nullable=False),
)

# It has a row while stray copies of deleted names are still to be wiped from an SQLite file.
wipes = Table("wipes", metadata, Column("id", Text, primary_key=True))

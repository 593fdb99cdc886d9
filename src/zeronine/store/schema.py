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


def _learner_id(*, primary_key: bool) -> Column[str]:
    parent = ForeignKey("learners.id", ondelete="CASCADE")
    return Column("learner_id", Text, parent, primary_key=primary_key, nullable=False)


# A child is an animal on a device, and nothing more.
learners = Table(
    "learners",
    metadata,
    Column("id", Text, primary_key=True),
    Column("holder", Text, nullable=False),
    Column("animal", Text, nullable=False),
    Column("touched_at", Double, nullable=False),
    Index("learners_by_device", "holder", "animal", unique=True),
)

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
    Index("turns_by_learner", "learner_id", "at"),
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

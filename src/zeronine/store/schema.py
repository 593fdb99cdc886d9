"""The tables as they are today. Every change here needs a migration."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, MetaData, Table, Text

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

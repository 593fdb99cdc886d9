"""Brings a database up to this release's schema, or leaves it untouched."""

from pathlib import Path

from sqlalchemy import (
    Column,
    Connection,
    MetaData,
    PrimaryKeyConstraint,
    String,
    Table,
    insert,
    inspect,
    text,
)

from zeronine.store.schema import metadata

_FOLDER = Path(__file__).with_name("migrations")

# Files are named for their revision, so an up-to-date database starts without importing Alembic.
REVISIONS = sorted(file.name.split("_")[0] for file in _FOLDER.glob("versions/[0-9]*.py"))


class SchemaError(Exception):
    """The database is not one that this release can use."""


def revision_of(connection: Connection) -> str | None:
    """The database's revision, or `None` if it is new. Raises `SchemaError`."""
    names = inspect(connection).get_table_names()
    if "alembic_version" not in names:
        if names:
            raise SchemaError("it holds another program's tables. Give zeronine one of its own")
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision not in REVISIONS:
        raise SchemaError(
            "it was written by a newer zeronine, and has not been changed. Upgrade to open it"
        )
    return revision


def migrate(connection: Connection) -> None:
    """Run inside a transaction that no other server can be in at the same time."""
    revision = revision_of(connection)
    if revision is None:
        _create(connection)
    elif revision != REVISIONS[-1]:
        upgrade(connection)


def _create(connection: Connection) -> None:
    """What the migrations would make, without the third of a second that Alembic takes to load."""
    metadata.create_all(connection)
    versions = Table(
        "alembic_version",
        MetaData(),
        Column("version_num", String(32), nullable=False),
        PrimaryKeyConstraint("version_num", name="alembic_version_pkc"),
    )
    versions.create(connection)
    connection.execute(insert(versions).values(version_num=REVISIONS[-1]))


def upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    command.upgrade(config, "head")

"""Telling a damaged database from one that is only busy, full or out of reach."""

import sqlite3
from pathlib import Path

from sqlalchemy import Connection

HOW_TO_RESTORE = (
    "Stop the site and restore a backup: zeronine restore FILE, or pg_restore with PostgreSQL. "
    "With no backup, have teachers export their classes first, then move the database away."
)

_SQLITE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_POSTGRES_CODES = ("XX001", "XX002")


def is_damage(error: BaseException | None) -> bool:
    """`error` is the driver's own."""
    if isinstance(error, sqlite3.Error):
        return getattr(error, "sqlite_errorcode", 0) & 0xFF in _SQLITE_CODES
    return getattr(error, "sqlstate", None) in _POSTGRES_CODES


def damage_at_a_glance(connection: Connection) -> str | None:
    """SQLite answers from its cache and its log for a while after its file has gone."""
    if connection.dialect.name != "sqlite":
        return None
    if "file" not in connection.info:  # Every write asks.
        connection.info["file"] = connection.exec_driver_sql("PRAGMA database_list").all()[0].file
    file = Path(connection.info["file"])
    return None if file.exists() and file.stat().st_size else "its file is missing or empty"


def damage_anywhere(connection: Connection) -> str | None:
    """Reads every page of an SQLite file."""
    if connection.dialect.name != "sqlite":
        return None
    found: str = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar_one()
    return damage_at_a_glance(connection) if found == "ok" else found.splitlines()[-1]

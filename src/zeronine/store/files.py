"""Tells a database's files from others, so that no command's output takes their place."""

import os
import re
from pathlib import Path

_SQLITE = b"SQLite format 3\0"
_WRITE_AHEAD = b"\2\2"  # In the header of every database that has been opened, and of no backup.
_COMPANION = re.compile(r"(.+)(-wal|-shm|-journal|\.lock)", re.IGNORECASE)


def belongs_to_a_database(path: Path) -> bool:
    """Whether it is a database other than a backup, or a name that SQLite or we use beside one."""
    for name in (path, Path(os.path.realpath(path))):
        companion = _COMPANION.fullmatch(str(name))
        if companion and (is_sqlite(owner := Path(companion[1])) or _is_database(owner)):
            return True
    return _is_database(path)


def is_sqlite(path: Path) -> bool:
    return _header(path).startswith(_SQLITE)


def _is_database(path: Path) -> bool:
    """One that is newly restored, or damaged, is known by its lock file."""
    real = Path(os.path.realpath(path))
    if os.access(f"{real}.lock", os.F_OK):
        return is_sqlite(real) or real.suffix == ".sqlite3"
    return is_sqlite(real) and _header(real)[18:] == _WRITE_AHEAD


def _header(path: Path) -> bytes:
    try:
        if not path.is_file():  # Opening a pipe would wait for ever.
            return b""
        with path.open("rb") as file:
            return file.read(20)
    except OSError:
        return b""

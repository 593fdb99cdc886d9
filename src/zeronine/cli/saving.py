"""Writing a command's output, whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from zeronine.cli.errors import CommandError
from zeronine.store.files import belongs_to_a_database, is_sqlite


@contextmanager
def saving(target: Path, *, folder: bool = False) -> Iterator[Path]:
    """Gives an empty draft beside `target`, which takes its place if the block finishes.

    The draft is made at once, so a path that cannot be written is known before the work is done.
    """
    try:
        _require_room(target, folder)
        real = Path(os.path.realpath(target))
        draft = real.with_name(f".zeronine-{secrets.token_hex(6)}")
        draft.mkdir() if folder else draft.touch()
    except (OSError, ValueError) as error:
        raise _cannot_write(target, error) from None
    try:
        yield draft
        if folder and real.exists():
            real.rmdir()
        draft.replace(real)
    except OSError as error:
        raise _cannot_write(target, error) from None
    finally:
        shutil.rmtree(draft, ignore_errors=True) if folder else draft.unlink(missing_ok=True)


def _require_room(target: Path, folder: bool) -> None:
    if is_sqlite(target) or belongs_to_a_database(target):
        raise CommandError(f"{target} is a database, or part of one. Choose another name.")
    if not target.exists():
        return
    if folder and not (target.is_dir() and not any(target.iterdir())):
        raise CommandError(f"{target} is already there. Name a new or empty folder.")
    if not folder and not target.is_file():
        raise CommandError(f"{target} is not a file. Name a file inside a folder.")


def _cannot_write(target: Path, error: Exception) -> CommandError:
    if isinstance(error, FileNotFoundError):
        return CommandError(
            f"Cannot write {target}: there is no folder {target.parent}. Make it first."
        )
    cause = getattr(error, "strerror", None) or error
    return CommandError(f"Cannot write {target}: {cause}. Choose another place.")

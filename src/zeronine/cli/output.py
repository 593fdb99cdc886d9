"""Standard output that stops the command, with one line, when it cannot be written."""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TextIO

from zeronine.cli.errors import CommandError


class ReaderGoneError(Exception):
    """The reader of a pipe, such as `head`, has had enough."""


class CheckedOutput:
    """Its failures are not `OSError`s, so that none is blamed on a file that the command uses."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._put_off: CommandError | None = None

    def write(self, text: str) -> int:
        with self._checked():
            return self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        with self._checked():
            self._stream.flush()

    def finish(self) -> None:
        self.flush()
        if self._put_off:
            raise self._put_off

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    @contextmanager
    def _checked(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            # What is still buffered must go somewhere, or Python complains of it at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
            failure = CommandError(f"Cannot write to standard output: {error.strerror}.")
            if not _is_serving():
                raise (ReaderGoneError if isinstance(error, BrokenPipeError) else failure) from None
            # An exception would tear the server down, with tracebacks. Ask it to stop instead.
            self._put_off = failure
            signal.raise_signal(signal.SIGTERM)


def _is_serving() -> bool:
    import asyncio

    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True

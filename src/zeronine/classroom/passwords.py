"""Teachers' passwords: what will do as one, and their Argon2 hashes."""

import asyncio
import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from zeronine.core.phrase import ChoiceError, say

T = TypeVar("T")

SHORTEST, LONGEST = 8, 200
_FIRST_GUESSES = {"password", "teacher", "classroom", "school", "qwerty", "qwertyuiop", "zeronine"}

_hasher = PasswordHasher(time_cost=3, memory_cost=65_536, parallelism=1)
_threads = ThreadPoolExecutor(1, "passwords")  # Each hash takes 64 MiB and a whole core.


def check_new(password: str, name: str) -> None:
    """Raises `ChoiceError`."""
    if not SHORTEST <= len(password) <= LONGEST:
        raise ChoiceError(
            say("A password needs {least} to {most} characters.", least=SHORTEST, most=LONGEST)
        )
    folded = password.casefold()
    is_common = folded.rstrip("0123456789!") in _FIRST_GUESSES or folded in "01234567890"
    if is_common or folded == name.casefold() or len(set(folded)) < 3:
        raise ChoiceError(say("That password is too easy to guess. Try three unrelated words."))


def hashed(password: str) -> str:
    return _hasher.hash(_encoded(password))


def matches(stored: str | None, password: str) -> bool:
    """With no stored hash it does the same work, so the time taken tells nothing."""
    if stored is None:
        hashed(password)
        return False
    try:
        return _hasher.verify(stored, _encoded(password))
    except (VerificationError, InvalidHashError):
        return False


async def on_a_thread(job: Callable[..., T], *arguments: object) -> T:
    return await asyncio.get_running_loop().run_in_executor(_threads, job, *arguments)


def _encoded(password: str) -> bytes:
    """Keyboards differ in how they spell é."""
    return unicodedata.normalize("NFKC", password).encode(errors="surrogatepass")

"""Two ways to count what a key asks for: how often, and how much at once."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

from zeronine.core.phrase import Phrase
from zeronine.home.errors import TooManyError


class Rate:
    """Up to `burst` at once for each key, then `per_second`."""

    def __init__(self, burst: int, per_second: float, now: Callable[[], float]) -> None:
        self.burst, self._gap, self._now = burst, 1 / per_second, now
        self._rested_at: dict[Hashable, float] = {}

    def is_spent(self, key: Hashable) -> bool:
        return self._rested_at.get(key, 0.0) - self._now() > (self.burst - 0.5) * self._gap

    def take(self, key: Hashable) -> bool:
        if self.is_spent(key):
            return False
        self._rested_at[key] = max(self._rested_at.get(key, 0.0), self._now()) + self._gap
        return True

    def give_back(self, key: Hashable) -> None:
        if key in self._rested_at:
            self._rested_at[key] -= self._gap

    def forget_rested(self) -> None:
        now = self._now()
        self._rested_at = {key: at for key, at in self._rested_at.items() if at > now}


class ConcurrencyLimit:
    """Up to `most` at the same time for each key."""

    def __init__(self, most: int, refusal: Phrase) -> None:
        self.most, self._refusal = most, refusal
        self.inside: Counter[Hashable] = Counter()

    @contextmanager
    def admit(self, key: Hashable) -> Iterator[None]:
        if self.inside[key] >= self.most:
            raise TooManyError(self._refusal)
        self.inside[key] += 1
        try:
            yield
        finally:
            self.inside[key] -= 1
            if not self.inside[key]:
                del self.inside[key]

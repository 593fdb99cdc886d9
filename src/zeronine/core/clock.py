"""The two kinds of time. Whoever needs either is given a `Clock`."""

import time
from typing import Protocol

A_DAY = 24 * 3600


class Clock(Protocol):
    def now(self) -> float:
        """Seconds since 1970, for what is stored or shown. It may be wrong, and may jump."""

    def monotonic(self) -> float:
        """Seconds from no particular moment, for intervals. It never jumps, and is never stored."""


class SystemClock:
    def now(self) -> float:
        return time.time()

    def monotonic(self) -> float:
        return time.monotonic()

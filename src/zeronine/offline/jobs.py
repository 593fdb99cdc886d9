"""The `Jobs` port where there is only one thread."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class InlineJobs:
    """Each job runs at once, and everything else waits for it."""

    load = 0.0

    async def run(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        return function(*arguments)

    run_urgently = warm_up = run

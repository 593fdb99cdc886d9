"""When a server collects cyclic garbage.

Python's own schedule stops a server with 4,000 sockets for a quarter of a second every few
seconds, and finds almost nothing: tables and sockets are freed by their reference counts.
"""

import asyncio
import gc
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

_STEP_SECONDS = 0.1
_WEIGHING_SECONDS = 10  # Counting the heap walks it, so that is seldom done too.
_QUIET_SHARE_OF_A_CORE = 0.1
_MOST_NEW_BLOCKS = 4_000_000  # More than 2,000 busy tables need.


@contextmanager
def collecting_put_off() -> Iterator[None]:
    """Starting makes little garbage, and looking for it would take a tenth of the time."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def collect_in_small_steps() -> None:
    """Walk new objects often. Walk them all when the heap has doubled, at a quiet moment."""
    gc.disable()
    gc.freeze()
    _step()
    _weigh(sys.getallocatedblocks(), time.process_time())


def _step() -> None:
    gc.collect(1)
    asyncio.get_running_loop().call_later(_STEP_SECONDS, _step)


def _weigh(smallest: int, cpu_before: float) -> None:
    blocks = sys.getallocatedblocks()
    is_quiet = time.process_time() - cpu_before < _QUIET_SHARE_OF_A_CORE * _WEIGHING_SECONDS
    if (is_quiet and blocks > 2 * smallest) or blocks > smallest + _MOST_NEW_BLOCKS:
        gc.collect()
        smallest = blocks = sys.getallocatedblocks()
    later = asyncio.get_running_loop().call_later
    later(_WEIGHING_SECONDS, _weigh, min(smallest, blocks), time.process_time())

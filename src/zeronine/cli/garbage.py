"""When a server collects cyclic garbage.

Python's own schedule stops a server with 4,000 sockets for a quarter of a second every few
seconds, and finds almost nothing: tables and sockets are freed by their reference counts.
"""

import asyncio
import gc
import sys

_SECONDS_BETWEEN = 0.1
_GROWTH_ALLOWED = 2


def collect_in_small_steps() -> None:
    """Walk new objects often, and all of them only when the heap has doubled."""
    gc.disable()
    gc.collect()
    gc.freeze()
    _step(smallest=sys.getallocatedblocks())


def _step(smallest: int) -> None:
    gc.collect(1)
    blocks = sys.getallocatedblocks()
    if blocks > _GROWTH_ALLOWED * smallest:
        gc.collect()
        smallest = blocks = sys.getallocatedblocks()
    asyncio.get_running_loop().call_later(_SECONDS_BETWEEN, _step, min(smallest, blocks))

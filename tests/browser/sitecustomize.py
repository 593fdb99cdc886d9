"""Added to the static site's Python, which runs it at its start. Tests then deal and keep time."""

import json
import random
import time

import unpack  # noqa: F401  # It brings zeronine.

from tests.stacking import StackedRandom
from zeronine.core import clock

_known = {"asked_at": -1.0}


def ask(what):
    from js import XMLHttpRequest, location  # It is not there yet when Python starts.

    request = XMLHttpRequest.new()
    request.open("GET", f"{location.origin}/stacked/{what}", False)
    request.send()
    return json.loads(request.responseText)


def known(name):
    """A test cannot change one of these, and then tap, in less time than this remembers."""
    if time.monotonic() - _known["asked_at"] > 0.01:
        _known.update(ask("state"), asked_at=time.monotonic())
    return _known[name]


class Chance(StackedRandom):
    def shuffle(self, deck):
        self.top_cards = ask("cards") if known("has_cards") else []
        super().shuffle(deck)

    def choice(self, among):
        self.faces = ask("face") if isinstance(among, str) and known("has_faces") else []
        return super().choice(among)


class Clock:
    def __init__(self):
        if known("for_the_contract"):
            answer_for_the_contract()

    def now(self):
        return known("now")

    def monotonic(self):
        return known("monotonic")


def answer_for_the_contract():
    """A request with the method CLAUSE runs that clause on the page's own storage."""
    import asyncio

    from tests.home.contract import CLAUSES
    from zeronine.offline.host import DeviceHost
    from zeronine.offline.learners import DeviceLearners
    from zeronine.offline.storage import Transaction
    from zeronine.offline.table_log import DeviceTableLog

    usual = DeviceHost.answer

    async def one_that_fails(log, learners):
        assert await log.entries("none")

    async def answer(host, asked, upload=b""):
        if asked.method != "CLAUSE":
            return await usual(host, asked, upload)
        [clause] = [each for each in (*CLAUSES, one_that_fails) if each.__name__ == asked.address]
        storage = host._storage
        await storage.commit(Transaction({}, {}, cleared=[""]))
        held = clause(DeviceTableLog(storage), DeviceLearners(storage))
        [fault] = await asyncio.gather(held, return_exceptions=True)
        return {"kind": "json", "status": 200, "text": json.dumps(fault and repr(fault))}

    async def leave_its_tables_alone(host):
        pass

    DeviceHost.answer, DeviceHost.keep_up = answer, leave_its_tables_alone


random.SystemRandom, clock.SystemClock = Chance, Clock

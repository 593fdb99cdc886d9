"""A teacher and her pupils, who ask of a server what their pages would."""

import asyncio
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random
from time import perf_counter
from typing import Any, NamedTuple
from uuid import uuid4

import orjson
from browsers import Browser, Reply
from wire import Socket

from zeronine import get9, zero_sum

HINTS, WRONG_ANSWERS = 0.15, 0.15  # The share of chances to play that begin with each.
_QUIET_SECONDS = 15  # After so long, a board asks whether its socket still works.
_HEAD_START = 40  # The most moves that a first game has had when the measuring begins.


class Lesson(NamedTuple):
    teacher: Browser
    board: str
    page: str
    pupils: list[str]


@dataclass
class Habits:
    """What all the pupils share."""

    move_seconds: float | None  # On average. With `None`, nobody moves.
    rng: Random = field(default_factory=lambda: Random(1))
    waits: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    hurried: int = 0  # Moves made at once, so that games are at every stage and some finish.

    @contextmanager
    def waiting_for(self, what: str) -> Iterator[None]:
        began = perf_counter()
        yield
        self.waits[what].append(perf_counter() - began)


async def open_lesson(port: int, size: int, preset: str) -> Lesson:
    teacher = Browser(port)
    await teacher.submit("/teach/sign-up", name=uuid4().hex[:12], password="a long password")
    made = await teacher.submit("/teach/classes", name="Room 4")
    path, stamp = (
        made.path.rsplit("/", 1)[0],
        re.search(r'name="stamp" value="(\w+)"', made.text)[1],
    )
    await teacher.submit(f"{path}/made-up", count=size, stamp=stamp)
    form = {"kind": "pairs", "preset": preset, "coach": "on", "tell_no_play": "on"}
    board = (await teacher.submit(f"{path}/lesson", **form)).path
    page = f"/l/{board.rsplit('/', 1)[1]}"
    pupils = re.findall(r'name="pupil" value="(\w+)"', (await teacher.visit(page)).text)
    assert len(pupils) == size
    return Lesson(teacher, board, page, pupils)


async def keep_refreshing(teacher: Browser, path: str) -> None:
    reply = await teacher.visit(path)
    while True:
        if reply.text:
            version = re.search(r'data-version="(\w+)"', reply.text)[1]
        reply = await teacher.fetch_page(f"{path}?version={version}")


class Pupil:
    def __init__(self, port: int, lesson: Lesson, pupil_id: str, habits: Habits) -> None:
        self._tablet, self._lesson, self._id, self._habits = Browser(port), lesson, pupil_id, habits
        self.is_waiting = asyncio.Event()  # On its orders, having had the first answer.
        self.games = 0
        self._view: Any = None
        self._news = asyncio.Event()
        self._answers: asyncio.Queue[Any] = asyncio.Queue()

    async def look_at_names(self) -> None:
        with self._habits.waiting_for("pages"):
            await self._tablet.visit(self._lesson.page)

    async def take_part(self) -> None:
        """From the tap on a name. Each turn of the loop is one page."""
        with self._habits.waiting_for("pages"):
            page = await self._tablet.submit(self._lesson.page, pupil=self._id)
        while True:
            links = _json_in(page, "given")["links"] if page.path.startswith("/t/") else None
            jobs = [self._follow_orders(page), *([self._play(links)] if links else [])]
            tasks = [asyncio.create_task(job) for job in jobs]
            try:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.wait(tasks)
            again = done.pop().result()
            with self._habits.waiting_for("pages"):
                tablet = self._tablet
                page = await (tablet.submit(again) if again else tablet.visit(self._lesson.page))

    def leave(self) -> None:
        self._tablet.close()

    async def _follow_orders(self, page: Reply) -> None:
        place, known = _json_in(page, "following")["place"], ""
        while True:
            orders = (await self._tablet.fetch(f"{self._lesson.page}/orders?known={known}")).json()
            if orders["place"] != place:
                return
            known = orders["digest"]
            self.is_waiting.set()

    async def _play(self, links: dict[str, str]) -> str:
        """To the end of the game. The result is where "Play again" leads."""
        self.games += 1
        with self._habits.waiting_for("sockets"):
            socket = await self._tablet.socket(links["socket"])
            socket.send(b'{"token": null, "together": true}')
            self._view = orjson.loads(await socket.receive())["view"]
        self._answers = asyncio.Queue()
        hearing = asyncio.create_task(self._hear(socket))
        try:
            while not self._view["over"]:
                if self._view["actions"] and self._habits.move_seconds:
                    await self._take_turn(socket, links)
                else:
                    self._news.clear()
                    await self._news.wait()
            await self._think()
            return links["again"]
        finally:
            hearing.cancel()
            await socket.close()

    async def _hear(self, socket: Socket) -> None:
        while True:
            try:
                async with asyncio.timeout(_QUIET_SECONDS):
                    message = orjson.loads(await socket.receive())
            except TimeoutError:
                socket.send(b"ping")
                continue
            if "answer" in message:
                self._answers.put_nowait(message["answer"])
            if "view" in message:
                self._view = message["view"]
                self._news.set()

    async def _think(self) -> None:
        await asyncio.sleep(self._habits.move_seconds * self._habits.rng.uniform(0.5, 1.5))

    async def _take_turn(self, socket: Socket, links: dict[str, str]) -> None:
        habits = self._habits
        if self.games == 1 and self._view["seq"] < int(links["page"][-4:], 16) % _HEAD_START:
            habits.hurried += 1
        else:
            await self._think()
        view = self._view
        if not view["actions"]:
            return
        if "play" in view["actions"] and habits.rng.random() < HINTS:
            for rung in range(1, habits.rng.randint(1, 3) + 1):
                with habits.waiting_for("hints"):
                    wanted = {"rung": rung, "prompt": view["prompt"], "seat": view["seat"]}
                    await self._tablet.post(links["hint"], wanted)
        if "play" in view["actions"] and habits.rng.random() < WRONG_ANSWERS:
            text = " + ".join(f"({card})" for card in view["position"]["hand"][:2])
            await self._send(socket, view, "wrong answers", {"action": "play", "text": text})
        answer = await self._send(socket, view, "moves", good_move(view))
        if not answer["ok"]:  # The coach has asked for a bigger play, and the child keeps this one.
            await self._send(socket, view, "second tries", good_move(view))
        while self._view["prompt"] == view["prompt"] and self._view["actions"]:
            self._news.clear()
            await self._news.wait()

    async def _send(self, socket: Socket, view: Any, what: str, move: dict[str, str]) -> Any:
        command = {"id": uuid4().hex, "prompt": view["prompt"], "seat": view["seat"]} | move
        with self._habits.waiting_for(what):
            socket.send(orjson.dumps(command | {"takes_questions": what != "second tries"}))
            return await self._answers.get()


def good_move(view: Any) -> dict[str, str]:
    """The smallest play, as a child would find first, so that the coach has something to ask."""
    actions, position = view["actions"], view["position"]
    if "throw" in actions:
        return {"action": "throw"}
    if view["game"] == "zero-sum":
        plays = list(zero_sum.solve(hand=position["hand"], row=position["row"]))
    else:
        rules = get9.Rules(**view["rules"])
        found = get9.solve(hand=position["hand"], dice=position["dice"], rules=rules)
        plays = [play for play in found if play.dice >= view["min_dice"]]
    if plays and "claim" in actions:
        return {"action": "claim"}
    if plays and "play" in actions:
        return {"action": "play", "text": str(plays[-1])}
    return {"action": actions[-1]}


def _json_in(page: Reply, element_id: str) -> Any:
    return orjson.loads(re.search(f'id="{element_id}"[^>]*>(.*?)</script>', page.text)[1])

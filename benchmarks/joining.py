"""How long a whole class takes to be seated when everyone taps their name in the same instant.

Run `python benchmarks/joining.py`. The exit status is 1 if the target is missed.

The lesson has already started, which is the harder case: every tap makes a table or takes a seat
from a bot. A pupil is seated once the board's page has come and its socket has given a view. From
then on each one listens for the lesson's orders, as the page does, and so does the live board.
"""

import argparse
import asyncio
import re
import ssl
import sys
import time
from contextlib import AsyncExitStack
from pathlib import Path

import httpx
import orjson
from processes import reporting_noise, zeronine
from websockets.asyncio.client import connect

PUPILS = 35
TARGET = 2.0  # Seconds, until the last one is seated.
_UNUSED_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def browser(port: int) -> httpx.AsyncClient:
    return httpx.AsyncClient(
        base_url=f"http://127.0.0.1:{port}",
        headers={"accept": "text/html"},
        follow_redirects=True,
        verify=_UNUSED_TLS,
        trust_env=False,
        timeout=30,
    )


async def make_class(teacher: httpx.AsyncClient) -> str:
    await teacher.post("/teach/sign-up", data={"name": "Benchmark", "password": "a long password"})
    made = await teacher.post("/teach/classes", data={"name": "Room 4"})
    path = made.url.path.rsplit("/", 1)[0]
    stamp = re.search(r'name="stamp" value="(\w+)"', made.text)[1]
    (
        await teacher.post(f"{path}/made-up", data={"count": PUPILS, "stamp": stamp})
    ).raise_for_status()
    return path


async def keep_asking(client: httpx.AsyncClient, path: str, field: str, pattern: str) -> None:
    known = "0"
    while True:
        known = re.search(pattern, (await client.get(path, params={field: known})).text)[1]


async def one_lesson(port: int, teacher: httpx.AsyncClient, class_path: str) -> float:
    form = {"kind": "pairs", "preset": "get9:2", "coach": "on", "tell_no_play": "on"}
    board = (await teacher.post(f"{class_path}/lesson", data=form)).url.path
    await teacher.post(board, data={"action": "start"})
    page = f"/l/{board.rsplit('/', 1)[1]}"
    askers = [asyncio.create_task(keep_asking(teacher, board, "version", r'version="(\d+)"'))]

    async def sit_down(tablet: httpx.AsyncClient, pupil: str) -> tuple[str, int]:
        table = (await tablet.post(page, data={"pupil": pupil})).raise_for_status().url.path
        orders = keep_asking(tablet, f"{page}/orders", "known", r'"digest":"(\w+)"')
        askers.append(asyncio.create_task(orders))
        cookie = {"cookie": "; ".join(f"{name}={value}" for name, value in tablet.cookies.items())}
        address = f"ws://127.0.0.1:{port}/api/tables/{table.removeprefix('/t/')}/socket"
        line = await stack.enter_async_context(
            connect(address, additional_headers=cookie, proxy=None)
        )
        await line.send('{"token": null}')
        return table, orjson.loads(await line.recv())["view"]["seat"]

    async with AsyncExitStack() as stack:
        tablets = [await stack.enter_async_context(browser(port)) for _ in range(PUPILS)]
        names = [(await tablet.get(page)).text for tablet in tablets][0]  # noqa: RUF015
        pupils = re.findall(r'name="pupil" value="(\w+)"', names)
        began = time.perf_counter()
        seats = await asyncio.gather(*map(sit_down, tablets, pupils))
        seconds = time.perf_counter() - began
        for asker in askers:
            asker.cancel()
    assert len(set(seats)) == PUPILS
    assert len({table for table, _ in seats}) == (PUPILS + 1) // 2
    await teacher.post(board, data={"action": "end"})
    return seconds


async def lessons(port: int, count: int) -> list[float]:
    async with browser(port) as teacher:
        class_path = await make_class(teacher)
        return [await one_lesson(port, teacher, class_path) for _ in range(count)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--lessons", type=int, default=10)
    parser.add_argument("--folder", type=Path, default=Path(), help="on a real disk")
    options = parser.parse_args()
    with reporting_noise(), zeronine(options.folder) as server:
        seconds = asyncio.run(lessons(server.port, options.lessons))
    median = sorted(seconds)[len(seconds) // 2]
    print(f"{PUPILS} pupils seated in {seconds[0]:.2f} s on a server that has just started.")
    print(f"Over {len(seconds)} lessons: median {median:.2f} s, slowest {max(seconds):.2f} s.")
    print(f"Target {TARGET:.0f} s: {'met' if max(seconds) < TARGET else 'MISSED'}")
    return int(max(seconds) >= TARGET)


if __name__ == "__main__":
    sys.exit(main())

"""Requests that are too big or never end, and jobs that never finish."""

import asyncio
import os
import signal
import socket
import sys
import time
from contextlib import ExitStack, contextmanager

import pytest

from tests.clients import ApiTable, eventually, http
from tests.servers import PATIENCE, ThreadServer
from zeronine.web.server import LARGEST_HEAD
from zeronine.web.workers import TimeLimits, Workers

HANDSHAKE = (
    "GET /api/tables/abc/socket HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\n"
    f"Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}==\r\n"
)
ENDLESS_HEADS = {
    "one header": ("GET / HTTP/1.1\r\nHost: x\r\nCookie: ", "x"),
    "many headers": ("GET / HTTP/1.1\r\nHost: x\r\n", "A: b\r\n"),
    "path": ("GET /", "x"),
    "handshake": (HANDSHAKE + "Cookie: ", "x"),
}


@contextmanager
def sent(server, text):
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as connection:
        connection.sendall(text.encode())
        yield connection


@pytest.mark.parametrize(("start", "filler"), ENDLESS_HEADS.values(), ids=ENDLESS_HEADS)
def test_a_huge_head_is_refused_before_it_has_all_been_sent(server, start, filler):
    with sent(server, start) as connection, pytest.raises(ConnectionError):
        connection.sendall(filler.encode() * (64_000_000 // len(filler)))


def test_a_head_within_the_limit_is_served(client):
    assert client.get("/healthz", headers={"x-filler": "x" * (LARGEST_HEAD - 1000)}).is_success


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        ("/api/tables", "application/json"),
        ("/new/get9", "application/x-www-form-urlencoded"),
        ("/review", "multipart/form-data; boundary=b"),
    ],
)
def test_a_half_sent_body_is_timed_out_and_its_connection_closed(server, path, kind):
    server.site.stall_seconds = 0.05
    head = f"POST {path} HTTP/1.1\r\nHost: x\r\nContent-Type: {kind}\r\nContent-Length: 99\r\n\r\n"
    with sent(server, head + "--b") as connection, connection.makefile("rb") as answer:
        assert answer.read().startswith(b"HTTP/1.1 408 ")


def test_a_long_poll_may_outlast_the_time_for_a_body(server, client):
    table = ApiTable(client)
    seq = table.view()["seq"]
    server.site.stall_seconds, server.site.long_poll_seconds = 0.01, 0.2
    assert table.get(0, f"?after={seq}").is_success


@pytest.fixture
def served_by(tmp_path):
    with ExitStack() as stack:

        def start(workers):
            server = stack.enter_context(ThreadServer.on_sqlite(tmp_path, workers=workers))
            return server, stack.enter_context(http(server.url))

        yield start


@pytest.mark.skipif(sys.platform == "win32", reason="It needs POSIX signals.")
def test_a_frozen_worker_gives_a_503(served_by):
    class Limits:
        waiting = running = PATIENCE

    server, client = served_by(workers := Workers(1, ordinary=Limits))
    table = ApiTable(client, "get9", ["person", "easy"])
    table.play_to_the_end()
    record = table.get(0, "/record").content
    os.kill(server.run(workers.run(os.getpid)), signal.SIGSTOP)
    Limits.running = 0.05
    assert client.post("/review", files={"record": record}).status_code == 503


def test_a_hint_is_given_while_every_ordinary_worker_is_busy(served_by):
    workers = Workers(1, ordinary=TimeLimits(waiting=0, running=3600))
    server, client = served_by(workers)

    async def occupy():
        job = asyncio.create_task(workers.run(time.sleep, 3600))
        await asyncio.sleep(0)
        return job

    job = server.run(occupy())
    table = ApiTable(client, options={"coach": True})
    for turn in range(22):  # A small hand's hint needs no worker.
        table.send(turn % 2, "draw")
    asked = {"prompt": table.view()["prompt"], "seat": 0, "rung": 1}
    assert client.post(f"/t/{table.id}/hint", json=asked, headers=table.auth(0)).is_success
    server.run(workers.close())
    eventually(job.done)
    assert "shut down" in str(job.exception())

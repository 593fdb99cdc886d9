"""A program that plays over the table API, knowing only what the API tells it."""

import json
import ssl
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Barrier
from uuid import uuid4

import httpx
from websockets.sync.client import connect

from tests.servers import PATIENCE
from zeronine import get9, zero_sum

# Making one of these for each client would take most of the tests' time.
_UNUSED_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def http(url, **options):
    return httpx.Client(
        base_url=url, timeout=PATIENCE, verify=_UNUSED_TLS, trust_env=False, **options
    )


def good_move(view):
    """The fields of a command that this view's seat may send."""
    actions, position = view["actions"], view["position"]
    if view["game"] == "zero-sum":
        plays = zero_sum.solve(hand=position["hand"], row=position["row"])
    else:
        found = get9.solve(
            hand=position["hand"], dice=position["dice"], rules=get9.Rules(**view["rules"])
        )
        plays = (play for play in found if play.dice >= view["min_dice"])
    play = next(plays, None)
    move = {"id": uuid4().hex, "prompt": view["prompt"], "action": actions[-1]}
    if play and "claim" in actions:
        return move | {"action": "claim"}
    if play and "play" in actions:
        return move | {"action": "play", "text": str(play)}
    return move


class ApiTable:
    def __init__(self, client, game="zero-sum", seats=("person", "person"), **more):
        self.client = client
        response = client.post("/api/tables", json={"game": game, "seats": seats, **more})
        assert response.status_code == 201, response.text
        self.id, self.tokens = response.json()["table"], response.json()["tokens"]
        self.path = f"/api/tables/{self.id}"

    def auth(self, seat):
        return {"authorization": f"Bearer {self.tokens[seat]}"}

    def get(self, seat, suffix=""):
        return self.client.get(self.path + suffix, headers=self.auth(seat))

    def view(self, seat=0):
        return self.get(seat).raise_for_status().json()

    def post(self, seat, command):
        return self.client.post(f"{self.path}/commands", json=command, headers=self.auth(seat))

    def command(self, seat, action, **more):
        return {"id": uuid4().hex, "prompt": self.view(seat)["prompt"], "action": action, **more}

    def send(self, seat, action, **more):
        return self.post(seat, self.command(seat, action, **more)).raise_for_status().json()

    def play_to_the_end(self):
        seat = next(index for index, token in enumerate(self.tokens) if token)
        while not (view := self.view(seat))["over"]:
            people = [other for other in view["waiting"] if self.tokens[other]]
            if view["actions"]:
                assert self.post(seat, good_move(view)).json()["ok"]
            elif people:
                seat = people[0]
            else:
                self.get(seat, f"?after={view['seq']}")
        return view


class Line:
    """One WebSocket to a table. It keeps all that it has heard."""

    def __init__(self, url, table_id, token, hello=None, **options):
        address = f"ws{url.removeprefix('http')}/api/tables/{table_id}/socket"
        self._closing = ExitStack()
        self.socket = self._closing.enter_context(
            connect(address, proxy=None, max_queue=None, **options)
        )
        self.heard, self.view = [], None
        self.send({"token": token, **(hello or {})})

    def send(self, message):
        self.socket.send(message if isinstance(message, str | bytes) else json.dumps(message))

    def next(self, kind):
        while True:
            message = json.loads(self.socket.recv(PATIENCE))
            self.heard.append(message)
            self.view = message.get("view", self.view)
            if kind in message:
                return message[kind]

    def ask(self, message):
        self.send(message)
        return self.next("answer")

    def view_from(self, seq):
        while not self.view or self.view["seq"] < seq:
            self.next("view")
        return self.view

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._closing.close()


def at_once(*jobs):
    """Run these on a thread each, released together."""
    barrier = Barrier(len(jobs))

    def run(job):
        barrier.wait()
        return job()

    with ThreadPoolExecutor(len(jobs)) as threads:
        return list(threads.map(run, jobs))


def eventually(condition):
    """For what a background round brings about in its own time."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return result

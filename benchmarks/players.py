"""Two players at one Zero-Sum table, a WebSocket each, in either server's protocol.

Both make a biggest play when they have one, and otherwise draw or pass.
"""

from time import perf_counter
from typing import Any, NamedTuple, Self

import orjson
from wire import Socket, post

from zeronine.zero_sum.rules.notation import Play
from zeronine.zero_sum.solving.solver import plays

SEATS = (0, 1)


class Waits(NamedTuple):
    """Seconds from sending a command."""

    answer: float
    opponent: float


class ZeronineTable:
    def __init__(self, sockets: list[Socket], views: list[Any]) -> None:
        self.sockets, self._views = sockets, views

    @classmethod
    async def open(cls, port: int) -> Self:
        made = await post(port, "/api/tables", {"game": "zero-sum", "seats": ["person"] * 2})
        sockets, views = [], []
        for token in made["tokens"]:
            socket = await Socket.open(port, f"/api/tables/{made['table']}/socket")
            socket.send(orjson.dumps({"token": token, "together": True}))
            sockets.append(socket)
            views.append(orjson.loads(await socket.receive())["view"])
        return cls(sockets, views)

    @property
    def over(self) -> bool:
        return self._views[0]["over"]

    async def move(self) -> Waits:
        seat = self._views[0]["turn"]
        view, mover, opponent = self._views[seat], self.sockets[seat], self.sockets[1 - seat]
        command = {"id": str(view["seq"]), "prompt": view["prompt"], "action": view["actions"][-1]}
        if play := _biggest_play(**view["position"]):
            command |= {"action": "play", "text": str(play)}
        sent = perf_counter()
        mover.send(orjson.dumps(command))
        reply = orjson.loads(await mover.receive())
        answer = reply["answer"]
        answered = perf_counter()
        assert answer["ok"], answer
        self._views[1 - seat] = orjson.loads(await opponent.receive())["view"]
        shown = perf_counter()
        self._views[seat] = reply["view"]
        assert all(view["seq"] == answer["seq"] for view in self._views)
        return Waits(answered - sent, shown - sent)


class BoardgameioTable:
    """Speaks Socket.IO as boardgame.io's own client does, but over a WebSocket from the start."""

    def __init__(self, match: str) -> None:
        self._match = match
        self.sockets: list[Socket] = []
        self._credentials: list[str] = []
        self._states: list[Any] = []

    @classmethod
    async def open(cls, port: int) -> Self:
        match = (await post(port, "/games/zero-sum/create", {"numPlayers": 2}))["matchID"]
        table = cls(match)
        for seat in SEATS:
            player = {"playerID": str(seat), "playerName": f"Seat {seat}"}
            joined = await post(port, f"/games/zero-sum/{match}/join", player)
            socket = await Socket.open(port, "/socket.io/?EIO=4&transport=websocket")
            table.sockets.append(socket)
            table._credentials.append(joined["playerCredentials"])
            await socket.receive()
            socket.send(b"40/zero-sum,")
            await socket.receive()
            table._emit(seat, "sync", match, str(seat), table._credentials[seat], 2)
            table._states.append((await table._event(seat, "sync"))["state"])
        return table

    @property
    def over(self) -> bool:
        return "gameover" in self._states[0]["ctx"]

    async def move(self) -> None:
        seat = int(self._states[0]["ctx"]["currentPlayer"])
        view, number = self._states[seat]["G"], self._states[seat]["_stateID"]
        move = {"type": "draw" if view["stock"] else "pass", "args": []}
        if play := _biggest_play(view["hand"], view["row"]):
            move = {"type": "play", "args": [play.row_card, play.hand_cards]}
        move |= {"playerID": str(seat), "credentials": self._credentials[seat]}
        action = {"type": "MAKE_MOVE", "payload": move}
        self._emit(seat, "update", action, number, self._match, str(seat))
        self._states = [await self._event(each, "update") for each in SEATS]
        assert all(state["_stateID"] == number + 1 for state in self._states)

    def _emit(self, seat: int, *event: object) -> None:
        self.sockets[seat].send(b"42/zero-sum," + orjson.dumps(event))

    async def _event(self, seat: int, name: str) -> Any:
        while True:
            packet = await self.sockets[seat].receive()
            if packet == b"2":
                self.sockets[seat].send(b"3")
            elif packet.startswith(f'42/zero-sum,["{name}"'.encode()):
                return orjson.loads(packet.partition(b",")[2])[2]


Table = ZeronineTable | BoardgameioTable


async def leave(table: Table) -> None:
    for socket in table.sockets:
        await socket.close()


def _biggest_play(hand: list[int], row: list[int]) -> Play | None:
    return next(plays(tuple(sorted(hand)), tuple(row)), None)

"""Just enough HTTP and WebSocket to talk to a server on loopback.

The players share the machine with the server. With a client library they cost more than it does.
"""

import asyncio
import os
import struct
from base64 import b64encode
from typing import Any, Self

import orjson

_TEXT, _CLOSE, _PING, _PONG = 0x81, 0x88, 0x89, 0x8A  # With the bit that says "not a fragment".


async def post(port: int, path: str, content: object) -> Any:
    body = orjson.dumps(content)
    head = (
        f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nConnection: close\r\n"
        f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
    )
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(head.encode() + body)
    response = await reader.read()
    writer.close()
    assert response.startswith(b"HTTP/1.1 20"), response
    return orjson.loads(response.partition(b"\r\n\r\n")[2])


class Socket(asyncio.Protocol):
    def __init__(self) -> None:
        self._unread = b""
        self._upgraded = False
        self._messages: asyncio.Queue[bytes | None] = asyncio.Queue()

    @classmethod
    async def open(cls, port: int, path: str) -> Self:
        transport, socket = await asyncio.get_running_loop().create_connection(
            cls, "127.0.0.1", port
        )
        transport.write(
            f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\n"
            "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {b64encode(os.urandom(16)).decode()}\r\n\r\n".encode()
        )
        response = await socket.receive()
        assert response.startswith(b"HTTP/1.1 101"), response
        return socket

    def send(self, message: bytes, kind: int = _TEXT) -> None:
        size = len(message)
        head = bytes([kind, 128 + size]) if size < 126 else struct.pack("!BBH", kind, 254, size)
        mask = os.urandom(4)
        masked = int.from_bytes(message) ^ int.from_bytes((mask * size)[:size])
        self._transport.write(head + mask + masked.to_bytes(size))

    async def receive(self) -> bytes:
        message = await self._messages.get()
        if message is None:
            raise ConnectionError("The server hung up.")
        return message

    async def close(self) -> None:
        self.send(struct.pack("!H", 1000), _CLOSE)
        while await self._messages.get() is not None:
            pass

    def connection_made(self, transport: Any) -> None:
        self._transport = transport

    def connection_lost(self, error: Exception | None) -> None:
        self._messages.put_nowait(None)

    def data_received(self, received: bytes) -> None:
        self._unread += received
        if not self._upgraded and b"\r\n\r\n" in self._unread:
            response, _, self._unread = self._unread.partition(b"\r\n\r\n")
            self._messages.put_nowait(response)
            self._upgraded = True
        while self._upgraded and len(self._unread) >= 2:
            kind, size = self._unread[:2]
            start = {126: 4, 127: 10}.get(size, 2)
            end = start + (size if start == 2 else int.from_bytes(self._unread[2:start]))
            if len(self._unread) < end:
                return
            message, self._unread = self._unread[start:end], self._unread[end:]
            if kind == _TEXT:
                self._messages.put_nowait(message)
            elif kind == _PING:
                self.send(message, _PONG)
            else:
                self._transport.close()

"""Just enough of a browser for a thousand of them to share a machine with the server."""

import asyncio
import gzip
import os
from base64 import b64encode
from typing import Any, NamedTuple
from urllib.parse import urlencode

import orjson
from wire import Socket

_PAGE = "Accept: text/html\r\n"
_SCRIPT = "X-Language: en\r\n"


class Reply(NamedTuple):
    path: str
    status: int
    text: str

    def json(self) -> Any:
        return orjson.loads(self.text)


class Browser:
    """It keeps cookies and connections, and follows redirects. It fetches no styles or scripts."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._cookies: dict[str, str] = {}
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []

    async def visit(self, path: str) -> Reply:
        return await self._request("GET", path, _PAGE)

    async def submit(self, path: str, **fields: object) -> Reply:
        kind = "Content-Type: application/x-www-form-urlencoded\r\n"
        return await self._request("POST", path, _PAGE + kind, urlencode(fields).encode())

    async def fetch(self, path: str) -> Reply:
        return await self._request("GET", path, _SCRIPT)

    async def fetch_page(self, path: str) -> Reply:
        return await self._request("GET", path, _SCRIPT + _PAGE)

    async def post(self, path: str, content: object) -> Reply:
        kind = "Content-Type: application/json\r\n"
        return await self._request("POST", path, _SCRIPT + kind, orjson.dumps(content))

    async def socket(self, path: str) -> Socket:
        loop = asyncio.get_running_loop()
        transport, socket = await loop.create_connection(Socket, "127.0.0.1", self._port)
        transport.write(
            f"{self._head('GET', f'{path}?language=en')}"
            "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {b64encode(os.urandom(16)).decode()}\r\n\r\n".encode()
        )
        response = await socket.receive()
        assert response.startswith(b"HTTP/1.1 101"), response
        return socket

    def close(self) -> None:
        while self._idle:
            self._idle.pop()[1].close()

    def _head(self, method: str, path: str) -> str:
        cookies = "; ".join(f"{name}={value}" for name, value in self._cookies.items())
        return f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1:{self._port}\r\nCookie: {cookies}\r\n"

    async def _request(self, method: str, path: str, more: str, body: bytes = b"") -> Reply:
        head = f"{self._head(method, path)}{more}Accept-Encoding: gzip\r\n"
        request = f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body
        status, headers, content = await self._exchange(request)
        if status == 303:
            return await self.visit(headers["location"])
        text = (gzip.decompress(content) if "content-encoding" in headers else content).decode()
        assert status < 400 or status == 409, (method, path, status, text[:200])
        return Reply(path, status, text)

    async def _exchange(self, request: bytes) -> tuple[int, dict[str, str], bytes]:
        is_reused = bool(self._idle)
        reader, writer = (
            self._idle.pop()
            if is_reused
            else await asyncio.open_connection("127.0.0.1", self._port)
        )
        try:
            writer.write(request)
            first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
            pairs = [line.split(": ", 1) for line in lines]
            content = await reader.readexactly(int(dict(pairs).get("content-length", 0)))
        except (asyncio.IncompleteReadError, ConnectionError):
            writer.close()
            if is_reused:  # The server closes a connection that has lain idle.
                return await self._exchange(request)
            raise
        except asyncio.CancelledError:
            writer.close()
            raise
        self._idle.append((reader, writer))
        cookies = (value.partition(";")[0] for name, value in pairs if name == "set-cookie")
        self._cookies.update(cookie.split("=", 1) for cookie in cookies)
        return int(first.split()[1]), dict(pairs), content

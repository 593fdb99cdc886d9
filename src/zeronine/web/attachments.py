"""A file for the browser to save."""

import re
from collections.abc import AsyncIterator, Callable, Iterator
from urllib.parse import quote

from starlette.responses import Response, StreamingResponse

from zeronine.core.json_chunks import json_chunks
from zeronine.core.json_object import Json
from zeronine.store.store import Store

_TYPES = {"csv": "text/csv", "json": "application/json", "pdf": "application/pdf"}
_LONGEST_NAME = 70


def attachment(content: bytes, about: str, ending: str) -> Response:
    return Response(content, 200, _saved_as(about, ending), _TYPES[ending])


async def exported(store: Store, about: str, export: Callable[[], Json]) -> Response:
    """A JSON file that is read from the store as it is sent."""

    def written() -> Iterator[bytes]:
        yield from json_chunks(export())

    chunks = store.stream(written())
    first = await anext(chunks)  # Trouble can still get a status and a sentence.

    async def whole() -> AsyncIterator[bytes]:
        yield first
        async for chunk in chunks:
            yield chunk

    return StreamingResponse(whole(), 200, _saved_as(about, "json"), _TYPES["json"])


def _saved_as(about: str, ending: str) -> dict[str, str]:
    """`about` may be anyone's text: only its letters and digits reach the header."""
    name = "-".join(["zeronine", *re.findall(r"[^\W_]+", about[:_LONGEST_NAME])])
    plain = re.sub(r"[^A-Za-z0-9]+", "-", name).strip("-")
    saved_as = f'attachment; filename="{plain}.{ending}"'
    if plain != name:
        saved_as += f"; filename*=UTF-8''{quote(name)}.{ending}"
    return {"content-disposition": saved_as}

"""Writes a JSON document of any size in bounded memory."""

import json
from collections.abc import Iterator

_CHUNK_CHARACTERS = 32_000
_encode = json.JSONEncoder(ensure_ascii=False).encode


def json_chunks(document: object) -> Iterator[bytes]:
    """An iterator in the document is written as a list, one item to a line, as it is read."""
    waiting, size = [], 0
    for piece in _pieces(document, "\n"):
        waiting.append(piece)
        size += len(piece)
        if size >= _CHUNK_CHARACTERS:
            yield _utf8(waiting)
            waiting, size = [], 0
    yield _utf8([*waiting, "\n"])


def _pieces(value: object, line_start: str) -> Iterator[str]:
    if isinstance(value, Iterator):
        brackets, items = "[]", (("", each) for each in value)
    elif isinstance(value, dict) and any(isinstance(each, Iterator) for each in value.values()):
        brackets, items = "{}", ((f"{_encode(key)}: ", each) for key, each in value.items())
    else:
        yield _encode(value)
        return
    yield brackets[0]
    comma, indented = "", f"{line_start}  "
    for label, item in items:
        yield comma + indented + label
        yield from _pieces(item, indented)
        comma = ","
    yield (line_start if comma else "") + brackets[1]


def _utf8(pieces: list[str]) -> bytes:
    """A wrong answer can hold half a character. It has no UTF-8, but its escape is JSON's too."""
    return "".join(pieces).encode(errors="backslashreplace")

"""Reading what the teacher's forms send."""

from typing import Annotated

from fastapi import Form, HTTPException, Request
from starlette.datastructures import FormData
from starlette.formparsers import MultiPartException, MultiPartParser

from zeronine.classroom.lists.sheet import LARGEST_FILE, MOST_ROWS

TextField = Annotated[str, Form()]

_MOST_FIELDS = 5 * MOST_ROWS
_LARGEST_PART = 2 * LARGEST_FILE  # The guard has refused the request before it comes to this.


class _InMemory(MultiPartParser):
    spool_max_size = _LARGEST_PART  # So that a class list never reaches a temporary file.


async def long_form(request: Request) -> FormData:
    """A form with a class list in it, or with some fields for every pupil."""
    if not request.headers.get("content-type", "").startswith("multipart/form-data"):
        return await request.form(max_fields=_MOST_FIELDS, max_part_size=_LARGEST_PART)
    parser = _InMemory(request.headers, request.stream(), max_files=1, max_part_size=_LARGEST_PART)
    try:
        return await parser.parse()
    except (MultiPartException, ValueError):
        raise HTTPException(400) from None


def text_in(form: FormData, name: str) -> str:
    value = form.get(name)
    return value if isinstance(value, str) else ""


def number_in(text: str) -> int | None:
    text = text.strip()
    return int(text) if text.isdecimal() and len(text) < 10 else None

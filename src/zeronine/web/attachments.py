"""A file for the browser to save."""

import re
from urllib.parse import quote

from starlette.responses import Response

_TYPES = {"csv": "text/csv", "json": "application/json", "pdf": "application/pdf"}
_LONGEST_NAME = 70


def attachment(content: bytes, about: str, ending: str) -> Response:
    """`about` may be anyone's text: only its letters and digits reach the header."""
    name = "-".join(["zeronine", *re.findall(r"[^\W_]+", about[:_LONGEST_NAME])])
    plain = re.sub(r"[^A-Za-z0-9]+", "-", name).strip("-")
    saved_as = f'attachment; filename="{plain}.{ending}"'
    if plain != name:
        saved_as += f"; filename*=UTF-8''{quote(name)}.{ending}"
    return Response(content, 200, {"content-disposition": saved_as}, _TYPES[ending])

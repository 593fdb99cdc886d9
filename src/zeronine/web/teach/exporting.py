"""Exports, as JSON files to save."""

from collections.abc import Callable

import orjson
from fastapi import Request, Response
from sqlalchemy import Connection

from zeronine.core.game import Json
from zeronine.web.attachments import attachment
from zeronine.web.site import site_of


async def download(
    request: Request, teacher_id: str, name: str, export: Callable[[Connection], Json]
) -> Response:
    site = site_of(request)
    site.limits.count_export(teacher_id)
    content = await site.runner.store.read(
        lambda db: orjson.dumps(export(db), option=orjson.OPT_INDENT_2)
    )
    return attachment(content, name, "json")

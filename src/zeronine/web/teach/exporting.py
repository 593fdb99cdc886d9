"""Exports, as JSON files to save."""

from collections.abc import Callable

from fastapi import Request, Response

from zeronine.core.json_object import Json
from zeronine.store.database import Database
from zeronine.web.attachments import exported
from zeronine.web.site import site_of


async def download(
    request: Request, teacher_id: str, name: str, export: Callable[[Database], Json]
) -> Response:
    site = site_of(request)
    site.limits.count_export(teacher_id)
    return await exported(site.runner.store, name, lambda: export(site.runner.store.database))

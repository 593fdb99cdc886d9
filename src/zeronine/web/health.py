"""Whether the server is well, for whoever runs it; and whether it is there, for its pages."""

from fastapi import APIRouter, Request, Response

from zeronine.home.errors import DamagedError
from zeronine.store.damage import HOW_TO_RESTORE
from zeronine.web.pages import json_response
from zeronine.web.site import site_of

router = APIRouter(include_in_schema=False)


@router.get("/ping")
async def ping() -> Response:
    """It asks nothing of the database, since some pages work without one."""
    return Response(status_code=204)


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health(request: Request) -> Response:
    store = site_of(request).store
    try:
        await store.check_health()
    except DamagedError:
        message = f"The database is damaged ({store.damage}). {HOW_TO_RESTORE}"
        return json_response({"ok": False, "message": message}, 503)
    return json_response({"ok": True})

"""Puts the site together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from zeronine.tables.runner import Runner
from zeronine.tables.upkeep import Upkeep, every
from zeronine.web import assets, board, home, new_game, table_api
from zeronine.web.errors import HANDLERS
from zeronine.web.guard import Guard
from zeronine.web.site import Site


def create_app(site: Site) -> FastAPI:
    """The app owns the site's store from here on, and closes it at shutdown."""
    app = FastAPI(
        title="zeronine",
        version=version("zeronine"),
        lifespan=lambda _: _running(site.runner),
        exception_handlers=HANDLERS,
        # The interactive pages would load scripts from another host.
        docs_url=None,
        redoc_url=None,
        # Nothing about a child's play is sent anywhere, whatever the environment asks for.
        telemetry={"auto_configure": False, "tracing": False, "metrics": False, "logs": False},
    )
    app.state.site = site
    for area in (table_api, assets, home, new_game, board):
        app.include_router(area.router)
    app.add_middleware(GZipMiddleware, minimum_size=2500, compresslevel=5)
    app.add_middleware(Guard)
    return app


@asynccontextmanager
async def _running(runner: Runner) -> AsyncIterator[None]:
    rounds = [asyncio.create_task(every(*round_)) for round_ in Upkeep(runner).rounds()]
    try:
        yield
    finally:
        for task in rounds:
            task.cancel()
        await asyncio.gather(*rounds, return_exceptions=True)
        await runner.store.close()

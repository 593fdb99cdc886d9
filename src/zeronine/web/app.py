"""Puts the site together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from zeronine.core.clock import A_DAY
from zeronine.home.upkeep import every
from zeronine.store.damage import damage_anywhere
from zeronine.web import assets, health, lab, language, mounting
from zeronine.web.errors import HANDLERS
from zeronine.web.guard import Guard
from zeronine.web.network import routes as network
from zeronine.web.network.access import NotingRequest
from zeronine.web.pages import ADDRESSES
from zeronine.web.play import invite, table_api, table_socket
from zeronine.web.play.api_description import description
from zeronine.web.pupils import (
    cards,
    lesson_pages,
    own_page,
    stage_lesson,
    station,
    together,
    unit_hands,
)
from zeronine.web.site import Site
from zeronine.web.teach import (
    account,
    class_list,
    classes,
    demo,
    importing,
    lesson_form,
    live_board,
    looking_in,
    moving_work,
    personal_sheets,
    reports,
    sign_in_cards,
    signing_in,
    tomorrow,
    unit_lesson,
)

_SECONDS_FOR_THE_FIRST_CHECK = 2
# Routes are tried in order, so a lesson's busiest come early.
_AREAS = (
    table_api,
    table_socket,
    assets,
    lesson_pages,
    live_board,
    mounting,
    health,
    network,
    invite,
    personal_sheets,
    tomorrow,
    lab,
    own_page,
    station,
    together,
    stage_lesson,
    unit_hands,
    lesson_form,
    unit_lesson,
    looking_in,
    moving_work,
    reports,
    demo,
    signing_in,
    account,
    classes,
    importing,
    class_list,
    sign_in_cards,
    cards,
)
for _area in _AREAS:
    for _route in _area.router.routes:
        ADDRESSES.add(_route.name, _route.path)


def create_app(site: Site) -> FastAPI:
    """The app owns the site's store from here on, and closes it at shutdown."""
    app = FastAPI(
        title="zeronine",
        version=version("zeronine"),
        lifespan=lambda _: _running(site),
        exception_handlers=HANDLERS,
        # The interactive pages would load scripts from another host.
        docs_url=None,
        redoc_url=None,
        # Nothing about a child's play is sent anywhere, whatever the environment asks for.
        telemetry={"auto_configure": False, "tracing": False, "metrics": False, "logs": False},
    )
    app.state.site = site
    app.openapi = lambda: description(app)  # type: ignore[method-assign]
    for area in _AREAS:  # `include_router` would build every route again, at the first request.
        app.router.routes += area.router.routes
    app.add_middleware(language.Speaking)
    app.add_middleware(NotingRequest)
    app.add_middleware(GZipMiddleware, minimum_size=2500, compresslevel=5)
    app.add_middleware(Guard, public_url=site.address.public_url)
    return app


@asynccontextmanager
async def _running(site: Site) -> AsyncIterator[None]:
    reports.prepare_templates()
    site.store.listen(site.upkeep.hear)
    checked = asyncio.Event()

    async def check_for_damage() -> None:
        try:
            await site.store.check(damage_anywhere)
        finally:
            checked.set()

    async def expire() -> None:
        await checked.wait()
        await site.retention.expire()

    jobs = [
        *site.upkeep.rounds(),
        *site.school.attendance.rounds(),
        (1, site.presence.update),
        (10, site.limits.forget_rested),
        (1, site.wiper.wipe),
        (3, site.retention.follow_deletions),
        (3600, expire),
        (A_DAY, check_for_damage),
    ]
    rounds = [asyncio.create_task(every(*job)) for job in jobs]
    try:
        with suppress(TimeoutError):  # A large file is served while the rest of it is read.
            await asyncio.wait_for(checked.wait(), _SECONDS_FOR_THE_FIRST_CHECK)
        yield
    finally:
        for task in rounds:
            task.cancel()
        await asyncio.gather(*rounds, return_exceptions=True)
        await site.upkeep.stop_thinking()
        await site.workers.close()
        await site.store.close()

"""Serves the routes of `pages/`, each inside its wrapper if lessons or invitations have one."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

from fastapi import APIRouter, Request, Response

from zeronine.home.errors import StorageError
from zeronine.home.visitor import Visitor
from zeronine.pages import request as pages
from zeronine.pages.replies import Reply
from zeronine.pages.routes import ROUTES, Route
from zeronine.web.device import keep_device
from zeronine.web.language import page_left
from zeronine.web.pages import ADDRESSES, respond
from zeronine.web.site import site_of
from zeronine.web.visitors import Cookies, device_of, visitor_of
from zeronine.web.wrappers import wrapper_of

router = APIRouter(include_in_schema=False)


def _endpoint(route: Route) -> Callable[[Request], Awaitable[Response]]:
    wrapper = wrapper_of(route)

    async def answer(request: Request) -> Response:
        cookies, home, path = Cookies(request), site_of(request).home, request.path_params
        parsed, visitor = await _parsed(route, request), await _visitor(route, request, cookies)

        def page(visitor: Visitor = visitor) -> Awaitable[Reply]:
            return route.handler(home, visitor, parsed, **path)

        reply = await (wrapper(request, visitor, page, **path) if wrapper else page())
        response = reply if isinstance(reply, Response) else await respond(reply)
        if route.keeps_device:
            keep_device(request, response)
        cookies.keep(response)
        return response

    return answer


async def _visitor(route: Route, request: Request, cookies: Cookies) -> Visitor:
    if route.learners == "needed":
        return await visitor_of(request, cookies)
    if route.learners == "wanted":
        with suppress(StorageError):
            return await visitor_of(request, cookies)
    return device_of(request, cookies)


async def _parsed(route: Route, request: Request) -> pages.Request:
    parsed = pages.Request(ADDRESSES, request.query_params, came_from=page_left(request))
    if route.method == "GET":
        return parsed
    if route.takes == "json":
        return replace(parsed, body=await request.body())
    pairs, files = [], {}
    async with request.form(max_files=1) as form:
        for name, value in form.multi_items():
            if isinstance(value, str):
                pairs.append((name, value))
            elif value.filename:
                files[name] = await value.read()
    return replace(parsed, pairs=pairs, files=files)


for _route in ROUTES:
    router.add_api_route(_route.path, _endpoint(_route), methods=[_route.method], name=_route.name)

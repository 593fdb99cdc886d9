"""WCAG 2.2 AA on every page. A new route or template fails here until the tour has reached it."""

import re
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from fastapi.routing import iter_route_contexts
from playwright.sync_api import Error

from tests.browser.every_page import tour
from tests.browser.player import LAPTOP, ZOOMED
from tests.clients import eventually
from zeronine.pages.rendering import Renderer
from zeronine.web import pages
from zeronine.web.app import create_app

NARROW = {"width": 320, "height": 568}
CHECKS = Path(__file__).with_name("wcag.js")
TEMPLATES = [Path(pages.__file__).parents[1] / each / "templates" for each in ("pages", "web")]
# Files, JSON, and addresses that only lead on to others.
NOT_PAGES = re.compile(
    r"^/(api|static|healthz|ping|openapi)|/(export|worksheets?|orders|view)$|\.csv$"
    r"|/together/\{table_id\}$|^/teach/classes/\{class_id\}$|^/print$|^/units/here$"
    r"|^/trail/next$|/report/family$"
)
POST = """([action, fields]) => {
    const form = Object.assign(document.createElement("form"), { action, method: "post" });
    for (const [name, value] of Object.entries(fields)) {
        if (value.file) {
            const chosen = new DataTransfer();
            chosen.items.add(new File([value.file], name));
            const input = Object.assign(document.createElement("input"), { name, type: "file" });
            form.appendChild(input).files = chosen.files;
            form.enctype = "multipart/form-data";
        } else form.append(Object.assign(document.createElement("textarea"), { name, value }));
    }
    document.body.appendChild(form).submit();
}"""


def page_templates():
    texts = {
        path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8")
        for folder in TEMPLATES
        for path in folder.rglob("*.html")
    }
    parents = {name: re.search(r'{% extends "(.*?)"', text) for name, text in texts.items()}
    extended = {found[1] for found in parents.values() if found}
    return {name for name, found in parents.items() if found} - extended


def has_left(page):
    """A pupil's page that is just then following its lesson to another step cancels our leaving."""
    with suppress(Error):
        page.goto("about:blank")
        return True
    return False


def show(player, client, address):
    page = player.page
    if isinstance(address, str):
        eventually(lambda: has_left(page))  # It must not go on asking with these cookies.
        page.context.clear_cookies()
        cookies = client.cookies.items()
        page.context.add_cookies([{"name": k, "value": v, "url": player.url} for k, v in cookies])
        page.goto(player.url + address)
    else:
        with page.expect_navigation():
            page.evaluate(POST, list(address))
    page.wait_for_function("!document.querySelector('#board > .loading')")


def faults_of(page, axe):
    page.evaluate(CHECKS.read_text(encoding="utf-8"))
    yield from page.evaluate("wcag.moving()")
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    page.evaluate("scrollTo(0, 1e6)")  # A sticky button is at rest, and over nothing.
    yield from axe(page)
    for size in (NARROW, ZOOMED, LAPTOP):
        page.set_viewport_size(size)
        width = size["width"]
        yield from (f"at {width}: {each}" for each in page.evaluate("wcag.reflow", width))
        yield from (f"spaced, {width}: {each}" for each in page.evaluate("wcag.spacedOut", width))
        if size is ZOOMED:  # Where sticky parts cover most.
            yield from tabbing_faults(page)


def tabbing_faults(page):
    left = page.evaluate("wcag.watchTabbing()")
    # A date has several stops, and the focus may start half-way down the page.
    for _ in range(20):
        for _ in range(left):
            page.keyboard.press("Tab")
        if not (left := page.evaluate("wcag.stopsLeft()")):
            break
    return page.evaluate("wcag.tabbingFaults()")


def test_every_page_meets_the_checks(player, server, axe, monkeypatch):
    rendered, html = [], Renderer.html

    def noting(renderer, page):
        rendered.append(page.template)
        return html(renderer, page)

    monkeypatch.setattr(Renderer, "html", noting)
    player.expects_network_errors = True
    faults, paths, titled = {}, set(), defaultdict(set)
    for client, address in tour(server):
        show(player, client, address)
        template, path = rendered[-1], urlsplit(player.page.url).path
        paths.add(path)
        titled[player.page.title()].add(template)
        if found := list(faults_of(player.page, axe)):
            faults[f"{template} at {path}"] = found

    assert faults == {}
    assert {title: names for title, names in titled.items() if len(names) > 1} == {}
    assert page_templates() - set().union(*titled.values()) == set()
    missed = [
        route.path_format
        for route in iter_route_contexts(create_app(server.site).routes)
        if "GET" in (getattr(route, "methods", None) or ())
        and not NOT_PAGES.search(route.path_format)
        and not any(map(route.path_regex.match, paths))
    ]
    assert missed == []


def test_the_checks_notice_faults(player, axe):
    player.page.goto(f"{player.url}/join")
    player.page.evaluate(
        """() => {
        const [title, field, join] = ["h1", "main input", "main button"].map(
            selector => document.querySelector(selector));
        title.style.cssText = "width: 40px; overflow: hidden; white-space: nowrap";
        field.style.cssText = "outline: none; min-width: 400px";
        join.tabIndex = -1;
        join.ariaLabel = "Something else";
        document.body.appendChild(document.createElement("div")).style.cssText =
            "position: fixed; inset: 0 0 auto; height: 80px";
    }"""
    )
    found = "\n".join(faults_of(player.page, axe))
    for fault in ("cut off", "wide", "no focus", "not reach", "is hidden", "label-content-name"):
        assert fault in found

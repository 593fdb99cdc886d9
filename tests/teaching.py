"""A teacher's forms, filled in over HTTP as a browser would."""

import re
from html import unescape
from urllib.parse import urlencode

from tests.classes import AS_A_BROWSER
from tests.clients import http
from zeronine.store import pupils

PASSWORD = "plum otter ladder"


def browser_at(server):
    return http(server.url, headers=AS_A_BROWSER, follow_redirects=True)


def sign_up(client, name="Ms Rivera", password=PASSWORD):
    return client.post("/teach/sign-up", data={"name": name, "password": password})


def sign_in(client, name="Ms Rivera", password=PASSWORD):
    return client.post("/teach/sign-in", data={"name": name, "password": password})


def is_signed_in(client):
    return client.get("/teach").url.path == "/teach"


def fields_of(page):
    """What its hidden fields and menus would send if left alone."""
    fields = dict(re.findall(r'type="hidden" name="([^"]+)" value="([^"]*)"', page.text))
    for name, options in re.findall(r'(?s)<select name="([^"]+)"(.*?)</select>', page.text):
        chosen = re.search(r'value="([^"]*)" selected', options)
        fields[name] = chosen[1] if chosen else ""
    return {name: unescape(value) for name, value in fields.items()}


def preview(client, room, pasted="", file=None, **more):
    files = {"file": ("list", file) if file else ("", b"")}
    return client.post(f"{room.path}/import", data={"pasted": pasted, **more}, files=files)


def filled_in(page, **changes):
    """What a preview would send. A change to None clears a tick."""
    sent = fields_of(page)
    for name, value in re.findall(r'type="text" name="([^"]+)" value="([^"]*)"', page.text):
        sent[name] = unescape(value)
    sent |= dict.fromkeys(re.findall(r'name="([^"]+)" value="on" checked', page.text), "on")
    sent |= {re.sub(r"_(?=\d)", "-", name): value for name, value in changes.items()}
    return {name: value for name, value in sent.items() if value is not None}


def names_in(page):
    sent = filled_in(page)
    return [sent[name.replace("keep", "name")] for name in sent if name.startswith("keep-")]


def update(client, room, page, **changes):
    return client.post(f"{room.path}/import", data=filled_in(page, **changes))


def save(client, room, page, **changes):
    sent = filled_in(page, **changes)
    return client.post(f"{room.path}/import/save", data=sent, follow_redirects=False)


def listed(room):
    return {pupil.name: pupil for pupil in room.read(lambda db: pupils.of_class(db, room.id))}


def card_paths(page):
    return re.findall(r"<code>[^<]*(/card/\w+)</code>", page.text)


def addresses_on(page):
    """The method and address of each of its links, forms and scripts' requests."""
    found = [("GET", each) for each in re.findall(r'<a [^>]*href="(/[^"]*)"', page.text)]
    for tag, inside in re.findall(r"(?s)(<form[^>]*>)(.*?)</form>", page.text):
        actions = re.findall(r'action="(/[^"]*)"', tag + inside)
        if 'method="post"' in tag:
            found += [("POST", each) for each in actions]
        else:
            hidden = re.findall(r'type="hidden" name="([^"]+)" value="([^"]*)"', inside)
            found += [("GET", f"{each}?{urlencode(hidden)}") for each in actions]
    found += [
        ("POST", each) for each in re.findall(r'data-(?:answer|next|hint)="(.*?)"', page.text)
    ]
    return [(method, unescape(address)) for method, address in found]

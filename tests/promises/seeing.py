"""What users see of stored data, boiled down to what must never change.

When a page is redesigned, change how it is read here. Never change a release's `seen.json`.
"""

import csv
import io
import json
import re
from contextlib import ExitStack
from html import unescape

from tests.clients import good_move, http

_OF_A_VIEW = (
    *("game", "rules", "seq", "prompt", "seat", "actions", "waiting", "scores", "over", "winners"),
    *("position", "min_dice", "turn", "hands", "hand_sizes", "stock", "claimant", "held", "coach"),
    "head_start",
)


class Visitors(ExitStack):
    """Browsers and programs by name, each with the cookies or the token that it was left with."""

    def __init__(self, url, keys=None):
        super().__init__()
        self._url, self._clients = url, {}
        for name, kept in (keys or {}).items():
            self[name].headers.update(kept["headers"])
            for cookie, value in kept["cookies"].items():
                self[name].cookies.set(cookie, value, "127.0.0.1")

    def __getitem__(self, name):
        if name not in self._clients:
            client = http(self._url, headers={"accept": "text/html"}, follow_redirects=True)
            self._clients[name] = self.enter_context(client)
        return self._clients[name]

    def keys(self):
        return {
            name: {
                "cookies": dict(client.cookies),
                "headers": {k: v for k, v in client.headers.items() if k == "authorization"},
            }
            for name, client in self._clients.items()
        }


def given(page):
    return given_in(page.text)


def given_in(text):
    return json.loads(re.search(r'id="given"[^>]*>(.*?)</script>', text)[1])


def play_on(table, clients, most_moves=2000):
    """Make good moves for these clients until the game ends, or that many have been made."""
    path = f"/api/tables/{table}"
    for _ in range(most_moves):
        for client in clients:
            view = client.get(path).raise_for_status().json()
            if view["over"]:
                return view
            if view["actions"]:
                command = good_move(view) | {"seat": view["seat"]}
                answer = client.post(f"{path}/commands", json=command).json()
                assert answer["ok"] or answer["reason"] == "late", answer  # A bot was quicker.
                break
        else:
            client.get(path, params={"after": view["seq"]})
    return view


def _view(page):
    view = page.json()
    return {key: view[key] for key in _OF_A_VIEW if key in view} | {
        "seats": [[seat["animal"], seat["bot"], seat["partner"]] for seat in view["seats"]],
        "asked about": view.get("question", {}).get("text"),
    }


def _progress(page):
    counts = re.search(r'(?s)<ul class="counts">(.*?)</ul>', page.text)[1]
    facts = {
        state: sorted(re.findall(rf'class="cell {state}" title="([^"]+)"', page.text))
        for state in ("used", "hinted")
    }
    return facts | {"counts": re.findall(r"\d+", re.sub("<.*?>", "", counts))}


def _puzzle(page):
    puzzle = given(page)
    kept = {key: puzzle[key] for key in ("number", "solved", "kind", "line", "done", "came_back")}
    return kept | {"position": puzzle["view"]["position"]}


def _round(page):
    return _puzzle(page) | {"place": given(page)["round"]["place"]}


def _climb(page):
    climb = given(page)
    played = [play["cards"] for play in climb["played"]]
    return {"position": climb["view"]["position"], "played": played, "supply": climb["supply"]}


def _side_by_side(page):
    return [json.loads(play)["cards"] for play in _proposals(page)]


def _proposals(page):
    return sorted(map(unescape, re.findall(r'data-play="(.*?)"', page.text)))


READERS = {
    "view": _view,
    "json": lambda page: page.json(),
    "progress": _progress,
    "puzzle": _puzzle,
    "csv": lambda page: list(csv.DictReader(io.StringIO(page.content.decode("utf-8-sig")))),
    "proposals": _proposals,
    "round": _round,
    "climb": _climb,
    "side by side": _side_by_side,
    "place": lambda page: page.url.path,
    "language": lambda page: re.search(r'<html[^>]* lang="(\w+)', page.text)[1],
}


def look(visitors, who, reader, path):
    return READERS[reader](visitors[who].get(path).raise_for_status())


def cut_to(old, new):
    """`new` without the keys that have been added since `old`, which is always allowed."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: cut_to(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [cut_to(*pair) for pair in zip(old, new, strict=True)]
    return new

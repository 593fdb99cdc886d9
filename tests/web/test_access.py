"""Every route, tried as a stranger, a pupil and another teacher. A new route needs a rule here."""

import re
from contextlib import ExitStack

import pytest
from fastapi.routing import iter_route_contexts
from sqlalchemy import select
from websockets.sync.client import connect

from tests.classes import NAMES, Classroom
from tests.lessons import OpenLesson
from tests.servers import PATIENCE
from tests.teaching import browser_at, card_paths
from zeronine.store.schema import metadata
from zeronine.web.address import Address
from zeronine.web.app import create_app

ADA, BEN, CLEO = NAMES[:3]

RULES = {
    # Anyone may ask. The answer is about nobody, or about the asker's own device.
    "open": """
        GET / · GET /healthz · HEAD /healthz · GET /openapi.json · HEAD /openapi.json
        GET /static/{edition}/{name} · GET /rules/{name} · GET /new/{name} · POST /new/{name}
        POST /language · GET /join · POST /join · POST /api/tables · GET /review · POST /review
        GET /review/{name} · POST /coach/{name}/check · POST /coach/{name}/hint
        GET /cards/{name} · GET /cards/{name}/help · GET /trail · GET /stages
        GET /lab/{name} · POST /lab/{name}
        GET /print · GET /print/{name}/{what} · POST /print/{name}/{what}
        GET /ping · GET /games · GET /who · POST /who · GET /progress · GET /progress/worksheet
        GET /progress/open · POST /progress/open
        GET /album · GET /album/{key} · GET /trail/game/{key} · POST /trail/game/{key}
        POST /summit/game/{name}/{bot}
        GET /progress/{animal}/export · POST /progress/{animal}/delete
        GET /puzzles · GET /puzzles/{name} · POST /puzzles/{name}
        POST /puzzles/{name}/answer · POST /puzzles/{name}/next · POST /puzzles/{name}/hint
        GET /trail/next · GET /trail/{key} · POST /trail/{key}
        GET /trail/try/{key} · POST /trail/try/{key}
        GET /summit · GET /summit/clear/{name}/{height} · POST /summit/clear/{name}/{height}
        POST /summit/clear/{name}/{height}/answer · POST /summit/clear/{name}/{height}/back
        POST /summit/clear/{name}/{height}/deal · POST /summit/clear/{name}/{height}/hint
        GET /daily · GET /daily/{day} · GET /daily/{day}/{size} · POST /daily/{day}/{size}
        GET /puzzle/{code} · POST /puzzle/{code} · GET /share
        GET /units · GET /units/here · GET /units/hand/{name} · GET /units/{key}
        GET /units/{key}/{step} · POST /class-game · GET /pair-game/{key} · POST /pair-game/{key}
        GET /question/{key}/{step}/{number} · POST /question/{key}/{step}/{number}
        GET /me · POST /me/play/{name} · POST /me/puzzles/{name} · POST /me/swap · POST /me/done
        POST /me/not-me
        GET /teach/sign-up · POST /teach/sign-up · GET /teach/sign-in · POST /teach/sign-in
        POST /teach/sign-out
    """,
    # The address is the key. Without it there is nothing.
    "by its link": """
        GET /l/{lesson_id} · POST /l/{lesson_id} · POST /l/{lesson_id}/leave
        GET /l/{lesson_id}/orders · GET /l/{lesson_id}/together
        GET /l/{lesson_id}/stage · POST /l/{lesson_id}/stage
        GET /l/{lesson_id}/hands · POST /l/{lesson_id}/hands
        GET /s/{station} · POST /s/{station} · GET /card/{token} · POST /card/{token}
    """,
    # Only a device with a seat there.
    "seated": """
        GET /api/tables/{table_id} · POST /api/tables/{table_id}/commands
        GET /api/tables/{table_id}/record · SOCKET /api/tables/{table_id}/socket
        GET /t/{table_id} · GET /t/{table_id}/seats · POST /t/{table_id}/seats
        POST /t/{table_id}/put-away
        POST /t/{table_id}/hint · POST /t/{table_id}/rematch · GET /t/{table_id}/review
        GET /l/{lesson_id}/together/{table_id} · POST /l/{lesson_id}/together/{table_id}/commands
    """,
    # Only a browser on the server's own computer, with no proxy. See test_network.py.
    "at this computer": "GET /network · POST /network",
    # Any teacher, about her own account.
    "signed in": """
        GET /teach · POST /teach/classes · POST /teach/demo
        GET /teach/account · GET /teach/account/export
        POST /teach/account/password · POST /teach/account/delete
    """,
    # Only the teacher whose class it is.
    "owner": """
        GET {class} · GET {class}/lesson · POST {class}/lesson · GET {class}/settings
        POST {class}/name · POST {class}/station · GET {class}/export
        GET {class}/import · POST {class}/import · POST {class}/import/save · POST {class}/made-up
        GET {class}/pupils · POST {class}/pupils · POST {class}/pupils/add · POST {class}/apart
        GET {class}/cards · POST {class}/cards · POST {class}/cards/cancel
        GET {class}/report · GET {class}/report.csv · POST {class}/delete
        GET {pupil} · POST {pupil}/name · GET {pupil}/export · POST {pupil}/delete
        POST {pupil}/cards · POST {pupil}/cards/cancel · GET {pupil}/report · GET {pupil}/report.csv
        GET {class}/report/worksheets · GET {pupil}/report/worksheets
        GET {class}/report/family · GET {pupil}/report/family · POST {class}/report/stages
        GET {class}/report/checks.csv
        GET {class}/work · POST {pupil}/work
        GET {lesson} · POST {lesson} · GET {lesson}/projector
        POST {class}/units · POST {lesson}/step · POST {lesson}/plays
        GET {lesson}/hand · POST {lesson}/hand
        GET {lesson}/tables/{table_id} · GET {lesson}/tables/{table_id}/view
        POST {lesson}/tables/{table_id}/view/commands · POST {lesson}/tables/{table_id}/hint
    """,
}
SHORT_FOR = {
    "{class}": "/teach/classes/{class_id}",
    "{pupil}": "/teach/pupils/{pupil_id}",
    "{lesson}": "/teach/lessons/{lesson_id}",
}


def routes_of(rule):
    listed = re.sub(r"\{\w+\}", lambda found: SHORT_FOR.get(found[0], found[0]), RULES[rule])
    return re.findall(r"([A-Z]+) (\S+)", listed)


class School(ExitStack):
    """Ada and Ben are at a table. Cleo, the pupil who tries every door, is at another."""

    def __init__(self, server):
        super().__init__()
        server.site.address = Address(public_url=server.url)
        self.server, self.room = server, Classroom(server)
        self.lesson = self.enter_context(OpenLesson(self.room))
        self.seated = self.lesson.device(ADA, BEN)
        self.lesson.order("start")
        self.seated.move()
        self.askers = {
            "stranger": self.enter_context(browser_at(server)),
            "pupil": self.lesson.device(CLEO).client,
            "another teacher": self.enter_context(Classroom(server, ["Zed Z."]).client()),
        }
        ada = self.room.pupils[ADA]
        (card,) = card_paths(self.lesson.teacher.post(f"/teach/pupils/{ada.id}/cards"))
        self.keys = {
            "class_id": self.room.id,
            "pupil_id": ada.id,
            "lesson_id": self.lesson.id,
            "table_id": self.seated.place.removeprefix("/t/"),
            "station": self.room.station,
            "token": card.removeprefix("/card/"),
            "animal": ada.animal,
            "name": "zero-sum",
            "what": "kit",
            "bot": "easy",
            "key": "meadow",
            "step": "ticket",
            "number": "1",
            "height": "1",
            "day": "2026-01-01",
            "size": "small",
            "code": "any",
            "edition": "any",
        }
        self.prompt = self.seated.view()["prompt"]

    def ask(self, client, method, path, **keys):
        """With a body that would do something, if the asker were let in."""
        url = path.format_map(self.keys | keys)
        if method == "SOCKET":
            cookie = {"cookie": "; ".join(f"{k}={v}" for k, v in client.cookies.items())}
            address = self.server.url.replace("http", "ws") + url
            with connect(address, additional_headers=cookie, proxy=None) as socket:
                socket.send('{"token": null}')
                text = socket.recv(PATIENCE)
            return (401 if '"status":401' in text else 200), text
        move = {"id": "1", "prompt": self.prompt, "action": "draw", "seat": 1, "rung": 1}
        form = {"id": "1", "action": "end", "name": "Changed", "pupil": self.keys["pupil_id"]}
        body = {"json": move} if url.endswith(("commands", "hint")) else {"data": form}
        answer = client.request(
            method, url, follow_redirects=False, **body if method == "POST" else {}
        )
        sent_to = answer.headers.get("location", "")
        sent_from_the_board = (method, path, sent_to) == ("GET", "/t/{table_id}", self.lesson.page)
        turned_away = sent_to == "/teach/sign-in" or sent_from_the_board
        return (401 if turned_away else answer.status_code), answer.text

    def everything_stored(self):
        def read(db):
            return {name: db.execute(select(t)).all() for name, t in metadata.tables.items()}

        return self.room.read(read)


@pytest.fixture
def school(server):
    with School(server) as made:
        yield made


def test_every_route_has_exactly_one_rule(server):
    served = [
        (method, route.path_format)
        for route in iter_route_contexts(create_app(server.site).routes)
        for method in getattr(route, "methods", None) or ["SOCKET"]
    ]
    assert sorted(served) == sorted(route for rule in RULES for route in routes_of(rule))


@pytest.mark.parametrize(
    ("rule", "who"),
    [
        *(
            (rule, who)
            for rule in ("owner", "seated", "signed in", "at this computer")
            for who in ("stranger", "pupil")
        ),
        ("owner", "another teacher"),
        ("seated", "another teacher"),
    ],
)
def test_those_without_the_right_are_turned_away_and_change_nothing(school, rule, who):
    before = school.everything_stored()
    for method, path in routes_of(rule):
        status, text = school.ask(school.askers[who], method, path)
        assert status in (401, 404), (method, path)
        assert not any(name in text for name in NAMES), (method, path)
    assert school.everything_stored() == before


@pytest.mark.parametrize("who", ["stranger", "pupil", "another teacher"])
def test_what_is_open_to_them_tells_nothing_of_other_children(school, who):
    secrets = [ADA, BEN, *(school.keys[key] for key in ("class_id", "pupil_id", "station"))]
    theirs = routes_of("signed in") if who == "another teacher" else []
    for method, path in theirs + routes_of("open"):
        status, text = school.ask(school.askers[who], method, path)
        assert status < 500, (method, path)
        assert not any(secret in text for secret in secrets), (method, path)
    assert school.lesson.state.stage == "playing"
    assert school.seated.view()["prompt"] == school.prompt


@pytest.mark.parametrize("who", ["stranger", "pupil", "another teacher"])
def test_a_link_with_the_wrong_key_leads_nowhere(school, who):
    wrong = dict.fromkeys(("lesson_id", "station", "token"), school.keys["class_id"])
    for method, path in routes_of("by its link"):
        assert school.ask(school.askers[who], method, path, **wrong)[0] == 404, (method, path)


def test_the_same_requests_are_let_in_from_those_who_have_the_right(server):
    """Or the tests above could pass on addresses that lead nowhere for anyone."""
    for rule in ("owner", "seated"):
        with School(server) as school:
            client = school.lesson.teacher if rule == "owner" else school.seated.client
            # A pair's table has no seat for the class, and its seats are the lesson's to change.
            routes = [
                (method, path)
                for method, path in routes_of(rule)
                if not re.search(r"together|tables/.*/(view/commands|hint)|seats", path)
            ]
            routes.sort(key=lambda route: ("delete" in route[1], "pupil_id" not in route[1]))
            for method, path in routes:
                assert school.ask(client, method, path)[0] not in (401, 404), (method, path)

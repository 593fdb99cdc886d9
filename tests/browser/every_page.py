"""A way to every page of the site, with something on each."""

from contextlib import ExitStack

from tests.classes import NAMES, Classroom
from tests.clients import good_move
from tests.home.family import REAL_FILE
from tests.teaching import browser_at, card_paths
from tests.unit_lessons import UnitLesson, work
from zeronine.games import GAMES
from zeronine.web.address import Address

ADA, BEN, CLEO = NAMES[:3]
A_PUZZLE = "/puzzle/get9.all.hand-1-2-7-8.dice-P"
REAL_CARDS = {"zero-sum": "hand=8+-6+3&row=-2+7", "get9": "hand=6+3+11+2&dice=%2B"}


def tour(server):
    """Yields a client, whose cookies open the page, and an address or a form to post to it."""
    with browser_at(server) as owner:
        yield owner, "/network?trouble=port-taken"
    server.site.address = Address(public_url=server.url)
    with ExitStack() as closing:
        child, guest, other = (closing.enter_context(browser_at(server)) for _ in range(3))
        yield from _at_home(child, guest)
        room = Classroom(server)
        yield from _in_the_office(room, closing.enter_context(room.client()), other)
        yield from _in_a_lesson(closing.enter_context(UnitLesson(room)))


def _at_home(child, guest):
    for path in ("/", "/join", "/review", "/print", "/who", "/no-such-page"):
        yield child, path
    yield child, "/print/get9/unit?unit=1&lesson=1.4"
    child.post("/who", data={"animal": "panda"})
    for path in ("/puzzles", "/trail/first-pair", "/trail/try/jungle"):
        yield child, path
    yield child, "/trail?lost=yes"
    yield child, "/stages"
    for path in ("/daily", "/daily/2026-03-14", "/daily/2026-03-14/big", A_PUZZLE):
        yield child, path
    for path in ("/trail/make-ten", A_PUZZLE):
        yield child, f"/share?what={path}"
    for path in ("1.1", "1.1/warm-up", "1.1/play", "1.1/discussion", "1.1/discussion?at=1"):
        yield child, f"/units/{path}"
    for path in ("1.1/ticket?show=key", "hand/get9", f"hand/get9?{REAL_CARDS['get9']}&at=1"):
        yield child, f"/units/{path}"
    yield child, "/units"
    for path in ("/pair-game/1.1", "/units/1/before?show=links", "/question/1/before/1"):
        yield child, path
    for name in GAMES:
        for path in ("/rules", "/new", "/cards", "/lab"):
            yield child, f"{path}/{name}"
        yield child, f"/cards/{name}/help?{REAL_CARDS[name]}"
        child.post(f"/puzzles/{name}")
        yield child, f"/puzzles/{name}"
        yield child, f"/summit/clear/{name}/6"
        table = child.post(f"/new/{name}", data={"pace": "instant"}).url.path
        yield child, table
        _finish(child, table.replace("/t/", "/api/tables/"))
        yield child, table
        yield child, f"{table}/review"
    record = child.get(table.replace("/t/", "/api/tables/") + "/record").text
    yield child, ("/review", {"record": {"file": record}})
    yield child, "/cards/get9/help?hand=6+3+11+2&dice=%3F&after=6%2B3"
    for path in ("/album", "/album/0", "/trail/game/glacier"):
        yield child, path
    yield child, "/summit"
    yield child, "/progress"
    yield child, "/progress/open"
    saved = {"progress": {"file": REAL_FILE.decode().replace('"fox"', '"panda"')}}
    yield child, ("/progress/open", saved)  # It asks whose the file is.
    yield child, ("/progress/open", saved | {"whose": "same:panda"})
    table = child.post("/new/get9", data={"seat": ["person", "guest"]}).url.path
    yield child, f"{table}/seats"
    yield guest, table
    child.post("/new/get9")
    child.post(f"{table}/put-away")
    yield child, "/games"


def _finish(client, api):
    while not (view := client.get(api).json())["over"]:
        if view["actions"]:
            client.post(f"{api}/commands", json=good_move(view))
        else:
            client.get(api, params={"after": view["seq"]})


def _in_the_office(room, teacher, pupil):
    for path in ("/teach/sign-up", "/teach/sign-in", f"/s/{room.station}"):
        yield pupil, path
    ada = f"/teach/pupils/{room.pupils[ADA].id}"
    for path in ("/teach", "/teach/account", ada):
        yield teacher, path
    for tab in ("settings", "import", "pupils", "cards"):
        yield teacher, f"{room.path}/{tab}"
    yield teacher, (f"{room.path}/import", {"pasted": "Year 3\nAda Lovelace\nHal Ito"})
    yield teacher, (f"{ada}/cards", {})
    (card,) = card_paths(teacher.post(f"{ada}/cards"))
    yield pupil, card
    pupil.get(card)
    pupil.post(card)
    yield pupil, "/me"


def _in_a_lesson(lesson):
    teacher, room = lesson.teacher, lesson.room
    yield teacher, f"{room.path}/lesson"
    yield lesson.device().client, lesson.page
    ada, _ = lesson.device(ADA), lesson.device(BEN)
    yield ada.client, lesson.page
    yield teacher, f"{lesson.board}/projector"
    lesson.order("start")
    for _ in range(4):
        ada.move()
    yield ada.client, ada.place
    yield teacher, lesson.board
    yield teacher, f"{lesson.board}/tables/{ada.place.removeprefix('/t/')}"
    ada.client.post("/me/not-me")
    yield teacher, f"{room.path}/work?pupil={room.pupils[ADA].id}"
    lesson.order("end")
    yield ada.client, lesson.page
    yield teacher, f"{room.path}/report"
    yield teacher, f"/teach/pupils/{room.pupils[ADA].id}/report"
    lesson.open(kind="stage", stage="make-ten")
    lesson.order("start")
    yield lesson.device(ADA, BEN).client, f"{lesson.page}/stage"
    yield teacher, lesson.board
    yield teacher, f"{lesson.board}/projector"
    yield teacher, f"{room.path}/lesson"
    lesson.order("end")
    lesson.open("1.1:warm-up")
    ben = lesson.device(BEN)
    yield teacher, lesson.board
    yield teacher, f"{lesson.board}/projector"
    yield teacher, f"{lesson.board}/hand"
    yield work(ben, "solve").client, f"{lesson.page}/hands"
    lesson.go_to("1.1:discussion")
    yield teacher, lesson.board
    yield teacher, f"{lesson.board}/projector"
    lesson.go_to("1.1:ticket")
    work(ben, "solve", "miss")
    lesson.order("end")
    yield teacher, f"{room.path}/report?lesson={lesson.id}"
    lesson.open(kind="together")
    yield lesson.device(CLEO).client, f"{lesson.page}/together"
    yield teacher, f"{lesson.board}/projector"

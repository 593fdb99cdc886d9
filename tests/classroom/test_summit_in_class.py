from tests.classes import NAMES, Classroom
from tests.lessons import OpenLesson
from tests.teaching import browser_at

CLEAR = "/summit/clear/get9/1"


def test_a_lessons_code_opens_nothing_of_the_summit(server):
    with OpenLesson(Classroom(server)) as lesson:
        client = lesson.device(NAMES[0]).client
        for response in (client.get("/summit"), client.get(CLEAR), client.post(CLEAR)):
            assert response.url.path == lesson.page
        for step in ("answer", "back", "deal", "hint"):
            body = {"moment": 1, "id": "a", "answer": "6 + 3", "rung": 1}
            assert client.post(f"{CLEAR}/{step}", json=body).status_code == 409


def test_a_pupil_at_a_station_can_climb(server):
    room = Classroom(server)
    with browser_at(server) as client:
        client.get(f"/s/{room.station}")
        client.post(f"/s/{room.station}", data={"pupil": room.pupils[NAMES[0]].id})
        assert client.get("/summit").url.path == "/summit"
        assert client.post(CLEAR).url.path == CLEAR
        assert client.post(f"{CLEAR}/hint", json={"moment": 1, "rung": 1}).json()["hint"]
        assert client.post(f"{CLEAR}/hint", json={"rung": 1}).status_code == 422
        assert "not on this mountain" in client.get("/summit/clear/get9/7").text

"""The trail, for a pupil who has tapped her name at a station."""

import re
from html import unescape

import pytest

from tests.classes import NAMES, Classroom
from tests.clients import good_move
from tests.figures import words_of
from tests.lessons import json_in
from tests.stages import StageBoard, awards_in, stars_of
from tests.teaching import browser_at
from tests.web.pupils.test_moving_work import stretches
from zeronine.classroom.lessons.plan import GRADES
from zeronine.classroom.trail_places import STARTS, TrailPlace
from zeronine.core.clearing import Layout
from zeronine.games import GAMES
from zeronine.store import awards, practice
from zeronine.store.pupils import Settings
from zeronine.tutor.awards import Award
from zeronine.tutor.climb import Climb, Peak
from zeronine.tutor.trail.route import REGIONS, STAGES
from zeronine.tutor.trail.standing import Standing

ADA, BEN, CLEO = NAMES[:3]


class Station:
    def __init__(self, server, client):
        self.room = Classroom(server, settings={CLEO: Settings(4, ("read",))})
        self.client = client

    def tap(self, name):
        fields = {"pupil": self.room.pupils[name].id}
        return self.client.post(f"/s/{self.room.station}", data=fields)

    def big_button(self, name):
        link = re.search(r'class="button main onward" href="(.*?)"', self.tap(name).text)[1]
        return self.client.get(unescape(link))

    def next_stage(self, name):
        return StageBoard(self.room, name, self.client, self.big_button(name))


@pytest.fixture
def station(server):
    with browser_at(server) as client:
        yield Station(server, client)


def test_each_pupils_big_button_leads_to_her_own_next_stage(station):
    hers = station.next_stage(ADA).finish()
    assert station.next_stage(BEN).title == "Your first pair"
    assert hers.send("next").is_client_error
    assert station.next_stage(ADA).title == "Plus and minus"


def test_a_saved_grade_offers_a_jump_and_credits_nothing(station):
    assert station.big_button(CLEO).url.path == "/trail/try/jungle"
    assert awards_in(station.room, CLEO) == {}


@pytest.mark.parametrize(
    ("scores", "grade", "stage"),
    [
        ({}, None, "first-pair"),
        ({}, 1, "first-pair"),
        ({}, 4, "equal-groups"),
        ({"stage:make-ten": 3}, 4, "equal-groups"),
        ({"stage:first-pair": 1}, 4, "plus-and-minus"),
        ({"stage:first-pair": 1, "stage:equal-groups": 1}, 4, "fives-and-tens"),
        ({"open:woods": 1}, 4, "three-cards"),
        ({"open:sky": 1}, 4, "join"),
    ],
)
def test_a_grade_starts_only_a_pupil_who_has_not_set_out_elsewhere(scores, grade, stage):
    assert TrailPlace(Standing(scores), grade).next_stage.key == stage


def test_every_grade_but_the_first_has_a_region_to_start_in():
    assert {grade for grade, key in STARTS.items() if key in REGIONS} == {*GRADES[1:]}


def test_with_every_stage_done_a_lesson_sets_the_one_with_fewest_stars():
    place = TrailPlace(Standing({f"stage:{key}": 3 for key in STAGES} | {"stage:doubles": 2}))
    assert (place.next_stage, place.stage_to_set.key) == (None, "doubles")


@pytest.mark.parametrize(
    "path", ["/trail", "/trail/doubles", "/trail/game/pond", "/album", "/summit", "/daily"]
)
def test_a_page_of_the_trail_has_her_name_and_supports_until_she_is_done(station, path):
    tag = re.search(r"who=([\w-]+)", station.tap(CLEO).text)[1]
    page = station.client.get(path, params={"who": tag})
    assert CLEO in words_of(page)
    assert 'data-supports="read"' in page.text
    station.client.post("/me/done")
    page = station.client.get(path, params={"who": tag})
    assert "Who is playing here has changed" in page.text
    assert CLEO not in page.text


def test_a_round_that_moved_work_was_part_of_is_put_aside_and_a_later_one_is_not(station):
    room, client = station.room, station.client
    station.next_stage(ADA).do(5)
    client.post("/me/done")
    room.server.clock.time += 60
    station.tap(ADA)
    StageBoard(room, ADA, client, client.get("/trail/doubles")).do(3)
    stretches(room, ADA)[1].send("move", BEN).raise_for_status()
    places = [json_in(client.get(f"/trail/{key}"), "given") for key in ("first-pair", "doubles")]
    assert [each["round"]["place"] for each in places] == [0, 3]


def test_stars_stay_when_only_the_turns_before_the_last_are_moved(station):
    station.next_stage(ADA).finish()
    [stretch] = stretches(station.room, ADA)
    stretch.send("move", BEN, last=stretch.turns[-2]).raise_for_status()
    assert stars_of(station.room, ADA) == {"first-pair": 3}
    assert stars_of(station.room, BEN) == {}


def test_what_a_game_earned_goes_with_the_game(station):
    room, client = station.room, station.client
    station.tap(ADA)
    room.server.rng.top_cards = [3, 8, -6, 9, 1, 1, 4, 4, -2, 7, 7, 10]
    board = client.post("/me/play/zero-sum")
    given, table_id = json_in(board, "given"), board.url.path.removeprefix("/t/")
    assert client.post(given["links"]["commands"], json=good_move(given["view"])).json()["ok"]
    ada, now = room.pupils[ADA].id, room.server.clock.now()
    won = [Award(ada, "beat:owl", 1, now + 5, table_id), Award(ada, "beat:bat", 1, now, "other")]
    room.write(lambda db: awards.add(db, won))
    stretches(room, ADA)[0].send("move", BEN).raise_for_status()
    assert (awards_in(room, ADA), awards_in(room, BEN)) == ({"beat:bat": 1}, {"beat:owl": 1})


def test_a_rank_goes_with_moved_work_even_if_the_name_had_a_higher_one(station):
    room = station.room
    ada, earlier = room.pupils[ADA].id, room.server.clock.now() - 9000
    hers = {"rank": 8, "best:puzzle:get9": 99}
    room.write(lambda db: awards.add(db, [Award(ada, *each, earlier) for each in hers.items()]))
    station.tap(ADA)
    StageBoard(room, ADA, station.client, station.client.get("/trail/over-ten")).finish()
    stretches(room, ADA)[0].send("move", BEN).raise_for_status()
    assert awards_in(room, ADA) == hers
    assert awards_in(room, BEN).keys() == {*hers, "stage:over-ten"}


def test_a_cleared_hand_goes_with_its_plays_even_if_the_last_was_made_before(station):
    room, client, peak = station.room, station.client, Peak(GAMES["zero-sum"], 1)
    ada, dealt = room.pupils[ADA].id, Climb(peak, Layout((-7, 1, 3), (-4, 7, -3)))
    room.write(lambda db: practice.keep_practice(db, ada, peak.key, dealt.to_json()))
    station.tap(ADA)
    for number, play in enumerate(["[+7] -7", None, "[-4] +3 +1", "[+7] -7"]):
        room.server.clock.time += 1
        sent = {"moment": dealt.moment + number, "id": str(number), "answer": play}
        step = "answer" if play else "back"
        client.post(f"/summit/clear/zero-sum/1/{step}", json=sent).raise_for_status()
    earned = awards_in(room, ADA)
    assert earned[peak.key] == 2
    stretches(room, ADA)[0].send("move", BEN).raise_for_status()
    assert (awards_in(room, ADA), awards_in(room, BEN)) == ({}, earned)


def test_a_stages_link_asks_for_a_name_on_a_classs_tablet(station):
    room, client = station.room, station.client
    assert client.get("/trail/doubles").url.path == "/who"
    client.get(f"/s/{room.station}")
    action = unescape(re.search('action="(/s/.*?)"', client.get("/trail/doubles").text)[1])
    page = client.post(action, data={"pupil": room.pupils[BEN].id})
    StageBoard(room, BEN, client, page).finish()
    assert stars_of(room, BEN) == {"doubles": 3}
    elsewhere = {"then": "//elsewhere.test/"}
    page = client.post(f"/s/{room.station}", params=elsewhere, data={"pupil": room.pupils[ADA].id})
    assert page.url.path == "/me"


def test_a_family_with_the_station_link_can_still_play_as_animals(station):
    client = station.client
    client.get(f"/s/{station.room.station}")
    assert client.get("/who").url.path == "/who"
    client.post("/who", data={"animal": "fox"})
    assert client.get("/who", params={"then": "/trail"}).url.path == "/who"


def test_reports_give_a_pupils_stages_and_their_standards(station):
    room, client = station.room, station.client
    with room.client() as teacher:
        assert "The Jungle" in words_of(teacher.get(f"{room.path}/report"))
        station.tap(ADA)
        StageBoard(room, ADA, client, client.get("/trail/equal-groups")).finish()
        hers = words_of(teacher.get(f"/teach/pupils/{room.pupils[ADA].id}/report"))
    assert f"{STAGES['equal-groups'].title}: 3 stars" in hers
    assert re.findall(r"\d\.OA\.\w\.\d", hers) == ["3.OA.C.7"]

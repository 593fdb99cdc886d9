"""A unit with no account: its plans, slides and games, by HTTP."""

import html
import json
import re

import pytest

from tests.classes import NAMES, Classroom
from tests.clients import http
from tests.lessons import OpenLesson, json_in
from tests.teaching import card_paths
from zeronine.core.verdict import Reason
from zeronine.games import GAMES
from zeronine.home.teaching import ChildsPlay, judged
from zeronine.tutor.single import from_code
from zeronine.tutor.units.catalogue import LESSONS, UNITS
from zeronine.web.address import Address

FIRST = LESSONS["1.1"]
TALK = "/units/1.1/discussion"
WITH_KEYS = ("/units", "/units/1.1", "/units/1.1/ticket?show=key", "/units/hand/get9")


@pytest.fixture
def device(server):
    with http(server.url, follow_redirects=True) as client:
        yield client


def found(pattern, page):
    return [html.unescape(each) for each in re.findall(pattern, page.text)]


def plays_on(page):
    return [json.loads(each)["shown"] for each in found(r'data-play="(.*?)"', page)]


def shown(hand, texts):
    return [hand.view.judge(text).to_json()["shown"] for text in texts]


def slides(device, address):
    """Each page that Next leads to, until the list of units."""
    while (page := device.get(address)).url.path != "/units":
        assert page.status_code == 200, address
        yield page
        (address,) = found(r'rel="next" href="(.*?)"', page)


def test_next_teaches_each_lesson_with_no_answer_before_it_is_asked_for(device):
    for key, lesson in LESSONS.items():
        warm_up, talk = lesson.warm_up, lesson.discussion
        answers = shown(warm_up.hand, [each.text for each in warm_up.answers])
        pages = [*slides(device, f"/units/{key}/warm-up")]
        assert [plays_on(page) for page in pages] == [
            *(answers[:count][-3:] for count in range(len(answers) + 1)),
            [],  # The game.
            [],  # Choosing the plays.
            *[shown(talk.hand, talk.examples)] * len(talk.questions),
            [],  # The ticket.
        ]
        assert not any(answer in pages[0].text for answer in answers)
        assert "right-answers" not in pages[-1].text
        (link,) = found(r'data-link=".*?/puzzle/(.*?)"', pages[0])
        assert from_code(link).puzzle.position == warm_up.hand.single.puzzle.position


def test_each_plan_has_its_answers_and_one_button_to_teach_it(device):
    assert found(r'href="/units/(\d\.\d)"', device.get("/units")) == [*LESSONS]
    for key, lesson in LESSONS.items():
        page = device.get(f"/units/{key}")
        assert found(r'class="button main" href="(.*?)"', page) == [f"/units/{key}/warm-up"]
        assert "Shuffle." in page.text
        assert lesson.ticket[1].hand.answers[0].to_json()["shown"] in page.text


def test_a_check_puts_up_every_question_with_its_key_only_when_asked(device):
    keys = ""
    for page in slides(device, "/units/1/before"):
        assert "right-answers" not in page.text
        keys += device.get(page.url.copy_set_param("show", "key")).text
    assert all(each.hand.answers[0].to_json()["shown"] in keys for each in UNITS[1].before)


def step_on(device, page, step, **fields):
    (address,) = found(r'data-steps="(.*?)"', page)
    number = json_in(page, "given")["number"]
    return device.post(address, json={"step": step, "number": number, "id": step, **fields})


def test_one_link_asks_each_question_of_a_check_in_turn(device):
    device.post("/who", data={"animal": "fox"})
    (address,) = found(r'data-link="(.*?)"', device.get("/units/1/before?show=links"))
    address = address[address.index("/question/") :]
    for question in UNITS[1].before:
        page = device.get(address)
        assert json_in(page, "given")["task"] == str(question.hand.single.task)
        (way,) = step_on(device, page, "next").json()["look_back"]["ways"]
        address = way["href"]
    assert address == "/"


def test_a_linked_question_has_no_hint_no_picture_and_no_word_of_how_far_off_she_is(device):
    device.post("/who", data={"animal": "fox"})
    page = device.get("/question/1.4/ticket/1")
    assert 'class="room unaided"' in page.text
    assert "switched off" in step_on(device, page, "hint", rung=1).text
    wrong = step_on(device, page, "answer", answer="7 - 8").json()
    assert wrong["reply"]["words"] == "Not yet. Try again, or tap “Skip”."
    assert json_in(device.get(page.url), "given")["reply"] == wrong["reply"]
    right = step_on(device, page, "answer", answer="5 + 3 - 8", id="again").json()
    assert right["look_back"]["headline"] == "You did it!"


def test_a_link_to_no_question_leads_to_the_trail(device):
    for path in ("1.4/ticket/3", "1.4/ticket/0", "1.4/play/1", "9/before/1"):
        assert device.get(f"/question/{path}").url.path == "/trail"


def test_the_device_remembers_the_step_and_moves_on_when_a_lesson_is_finished(device):
    assert device.get("/units/here").url.path == "/units"
    device.get("/units/1.1/play")
    assert found(r'button main" href="(.*?)"', device.get("/units")) == ["/units/1.1/play"]
    device.get("/units/1/before?done=yes")
    assert device.get("/units/here").url.path == "/units/1.1/warm-up"
    assert "Where you are" not in device.get("/units/1/after?done=yes").text


def test_a_remembered_step_that_does_not_exist_is_forgotten(client):
    page = client.get("/units", headers={"cookie": "zeronine_unit=9.9:play"})
    assert (page.status_code, "Where you are" in page.text) == (200, False)


def test_what_is_unknown_leads_to_the_units_with_a_kind_word(device):
    asked = [device.get(f"/units/{path}") for path in ("9.9", "1.1/lunch", "1/play", "1.1/after")]
    for page in (*asked, device.post("/class-game", data={"rules": "get9:0"})):
        assert page.url.path == "/units"
        assert "We could not find that lesson." in page.text
    assert plays_on(device.get("/units/1.1/warm-up?at=99")) == []


def test_childrens_plays_go_side_by_side_and_stay_for_every_question(device):
    page = device.get(TALK, params={"at": 1, "a": "5+5", "c": "10 = 12 − 2"})
    assert plays_on(page) == ["5 + 5 = 10", "12 − 2 = 10"]
    onward = found(r'href="(/units/1.1/discussion\?.*?)"', page)
    assert onward
    assert all("a=5%2B5" in address for address in onward)


@pytest.mark.parametrize(
    ("second", "message"),
    [("8 + 3", "8 + 3 is 11. You need 10."), ("<b>", "Write it like this"), ("", "two plays")],
)
def test_a_wrong_play_is_explained_and_nothing_typed_is_lost(device, second, message):
    page = device.get(TALK, params={"at": 1, "a": "5+5", "b": second})
    assert page.status_code == 422
    assert message in found(r'id="problem-b" role="alert">(.*?)<', page)[0]
    assert found(r'type="text" name="\w" value="(.*?)"', page) == ["5+5", second, ""]
    assert "<b>" not in page.text


@pytest.mark.parametrize(
    ("name", "rules", "text", "cards"),
    [
        ("zero-sum", {}, "10 - 9 - 1", [-9, -1, 10]),
        ("zero-sum", {"highest": 5}, "3 - 1 - 1 - 1", [-1, -1, -1, 3]),
        ("get9", {"half_deck": True}, "3 + 3 + 3", [3, 3, 3]),
        ("get9", {"level": "advanced"}, "6 x 6", [6, 6]),
        ("get9", {"join": True}, "18 / 2", [1, 2, 8]),
    ],
)
def test_a_play_is_judged_without_the_hand_that_it_came_from(name, rules, text, cards):
    game = GAMES[name]
    assert sorted(judged(text, [(game, game.rulebook.read_rules(rules))]).play.cards) == cards


def test_a_wrong_total_is_not_blamed_on_a_middle_card_that_nobody_named():
    game = GAMES["zero-sum"]
    assert judged("9 - 2", [(game, game.rulebook.read_rules({}))]).reason is Reason.WRONG_TOTAL


def test_a_hand_of_her_own_shows_its_answers_one_at_a_time_and_leads_back(device):
    hand = {"hand": "1 8 2 7", "dice": "+", "lesson": "1.1"}
    pages = [device.get("/units/hand/get9", params=hand | {"at": at}) for at in range(3)]
    assert [len(plays_on(page)) for page in pages] == [0, 1, 2]
    assert found(r'rel="next" href="(.*?)"', pages[-1]) == [TALK]
    hopeless = device.get("/units/hand/get9", params={"hand": "1 2", "dice": "+", "at": 1})
    assert "These cards have no play." in hopeless.text


def test_the_childrens_plays_are_still_there_after_a_hand_of_her_own(device):
    page = device.get(TALK, params={"at": 1, "a": "5+5", "c": "12-2"})
    form = device.get(*found(r'href="(/units/hand/.*?)"', page))
    hidden = dict(re.findall(r'type="hidden" name="(\w)" value="(.*?)"', form.text))
    assert hidden == {"a": "5+5", "c": "12-2"}
    hand = {"hand": "1 8", "dice": "+", "lesson": "1.1", "at": 1}
    (back,) = found(
        r'rel="next" href="(.*?)"', device.get("/units/hand/get9", params=hand | hidden)
    )
    assert found(r'name="[abc]" value="(.*?)"', device.get(back)) == ["5+5", "", "12-2"]


@pytest.mark.parametrize(
    ("cards", "message"), [("1 13", "13"), ("0 1 2 3 4 5 6 7 8 9 10 11 12", "at most")]
)
def test_a_hand_that_cannot_go_up_is_kept_with_the_reason(device, cards, message):
    page = device.get("/units/hand/get9", params={"hand": cards, "dice": "+", "at": 0})
    assert page.status_code == 422
    assert message in found(r'role="alert" data-read>(.*?)<', page)[0]
    assert found(r'name="hand" value="(.*?)"', page) == [cards]


def table_of(server, page):
    return server.table(page.url.path.removeprefix("/t/"))


def test_a_pairs_link_starts_a_game_for_two_under_the_lessons_rules(server, device):
    (link,) = found(r'data-link=".*?(/pair-game/.*?)"', device.get("/units/1.1/play"))
    (action,) = found(r'action="(/pair-game.*?)"', device.get(link))
    page, again = device.post(action), device.post(action)
    table = table_of(server, page)
    assert again.url == page.url
    assert table.rules == FIRST.play.game.rulebook.read_rules(FIRST.play.rules)
    assert json_in(page, "given")["view"]["held"] == [0, 1]
    assert "/units" not in page.text


def test_the_example_on_a_pairs_page_is_a_right_play_under_the_lessons_rules(device):
    for key, lesson in LESSONS.items():
        (picture,) = found(r'(?s)class="picture".*?>(.*?)</div>', device.get(f"/pair-game/{key}"))
        written, game = re.sub(r"<.*?>", " ", picture), lesson.play.game
        verdict = judged(written, [(game, game.rulebook.read_rules(lesson.play.rules))])
        assert isinstance(verdict, ChildsPlay), (key, verdict)
        faces = "".join(lesson.play.rules.get("faces", "?")).replace("?", "+-*")
        signs = re.findall("[+−×]", written.partition("=")[0])
        assert {{"−": "-", "×": "*"}.get(sign, sign) for sign in signs} <= set(faces), key


def test_a_units_print_page_leads_back_to_the_lessons(device):
    assert 'href="/units"' in device.get("/print/get9/unit?unit=3&lesson=3.2").text


def test_the_class_plays_the_bot_as_nobody_and_has_a_way_back(server, device):
    device.post("/who", data={"animal": "fox"})
    page = device.post("/class-game", data={"rules": "1.1"})
    table = table_of(server, page)
    assert table.rules == FIRST.play.game.rulebook.read_rules(FIRST.play.rules)
    assert [(seat.learner, seat.bot) for seat in table.seats] == [(None, None), (None, "buddy")]
    assert table.setup.options.bots_wait
    (back,) = found(r'href="(/units.*?)"', page)
    assert device.get(back).url.path == "/units/1.1/play"


def test_the_class_can_play_the_bot_at_every_preset(server, device):
    offered = found(r'<option value="(.*?)"', device.get("/units"))
    rules = [
        table_of(server, device.post("/class-game", data={"rules": each})).rules for each in offered
    ]
    assert rules == [
        game.menu.rules_at(grade) for game in GAMES.values() for grade in game.menu.presets
    ]


def test_a_pupil_who_is_signed_in_reaches_no_key(server, device):
    server.site.address = Address(public_url=server.url)
    room = Classroom(server)
    with OpenLesson(room) as lesson:
        in_the_lesson = lesson.device(NAMES[0]).client
        (card,) = card_paths(lesson.teacher.post(f"/teach/pupils/{room.pupils[NAMES[1]].id}/cards"))
        device.get(card)
        device.post(card)
        for pupil in (in_the_lesson, device):
            for path in WITH_KEYS:
                assert pupil.get(path, follow_redirects=False).headers["location"] == "/me"
        assert all(lesson.teacher.get(path).url.path.startswith("/units") for path in WITH_KEYS)

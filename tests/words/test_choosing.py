"""Who is answered in which language."""

import re

import pytest

from tests.classes import AS_A_BROWSER, NAMES, Classroom
from tests.clients import ApiTable, Line, http
from tests.english import english_in
from tests.lessons import OpenLesson
from zeronine import get9
from zeronine.classroom.lists.enrolment import stamp_of
from zeronine.store import pupils
from zeronine.store.pupils import Settings

ADA, BEN = NAMES[:2]
SPANISH = {"accept-language": "es-MX,es;q=0.9,en;q=0.5"}


def language_of(page):
    return re.search(r'<html lang="([\w-]+)"', page.text)[1]


def browser_at(server, headers=None):
    return http(server.url, headers=AS_A_BROWSER | (headers or {}), follow_redirects=True)


def switch(client, language, left="/"):
    referer = {"referer": str(client.base_url.join(left))}
    return client.post("/language", data={"language": language}, headers=referer)


def test_pages_follow_the_browser_and_only_a_translation_says_that_a_model_made_it(server):
    with browser_at(server, SPANISH) as spanish, browser_at(server) as english:
        for _ in range(2):
            ours, theirs = spanish.get("/"), english.get("/")
            assert (language_of(ours), language_of(theirs)) == ("es", "en")
            assert "la hizo un modelo" in ours.text
            assert "translation" not in theirs.text
        assert "Aquí no hay ninguna página." in spanish.get("/nowhere").text


def test_words_that_a_template_imports_are_not_kept_from_the_reader_before(client):
    for language, bot in [("es", "Bot amigo"), ("en", "Buddy bot")] * 2:
        assert bot in client.get("/new/get9", headers={"accept-language": language}).text


def test_the_switch_outranks_the_browser_and_comes_back_to_the_same_page(server):
    with browser_at(server, SPANISH) as browser:
        page = switch(browser, "en", "/who?then=progress")
        assert (page.url.raw_path, language_of(page)) == (b"/who?then=progress", "en")
        assert language_of(switch(browser, "klingon")) == "en"
        assert language_of(switch(browser, "es")) == "es"


def test_two_animals_at_home_can_differ(server):
    with browser_at(server) as browser:

        def become(animal):
            return language_of(browser.post("/who", data={"animal": animal}))

        assert [become("panda"), become("fox")] == ["en", "en"]
        switch(browser, "es")
        assert [become("panda"), become("fox")] == ["en", "es"]


def test_a_teacher_sets_a_pupils_language_mid_lesson_and_it_does_not_stay_on_the_tablet(server):
    room = Classroom(server)
    with OpenLesson(room) as lesson:
        ada, ben = lesson.device(ADA), lesson.device(BEN)
        lesson.order("start")
        assert language_of(ada.page()) == "en"
        her = room.pupils[ADA].id
        saved = {f"level-{her}": "", f"language-{her}": "es"}
        assert language_of(lesson.teacher.post(f"{room.path}/pupils", data=saved)) == "en"
        assert [language_of(each.page()) for each in (ada, ben)] == ["es", "en"]
        ada.client.post(f"{lesson.page}/leave")
        assert language_of(ada.client.get("/")) == "en"


def test_a_pupils_own_choice_goes_with_them_to_the_next_tablet(server):
    room = Classroom(server)
    with OpenLesson(room) as lesson:
        first = lesson.device(ADA)
        assert language_of(switch(first.client, "es", lesson.page)) == "es"
        first.client.post(f"{lesson.page}/leave")
        assert language_of(first.tap(BEN)) == "en"
        assert language_of(lesson.device(ADA).page()) == "es"


def test_a_teacher_who_has_tried_a_pupils_link_switches_only_her_own_pages(server):
    room = Classroom(server)
    with room.client() as teacher:
        teacher.post(f"/s/{room.station}", data={"pupil": room.pupils[ADA].id})
        assert language_of(switch(teacher, "es", "/teach")) == "es"
        assert room.read(lambda db: pupils.with_id(db, room.pupils[ADA].id)).settings == Settings()
        assert language_of(switch(teacher, "en", "/me")) == "en"
        assert language_of(teacher.get("/teach")) == "es"


@pytest.mark.parametrize(
    ("refused_at", "page"),
    [
        ("/teach/account/delete", "/teach/account"),
        ("/teach/classes", "/teach"),
        ("{room}/pupils/add", "{room}/pupils"),
        ("{room}/import/save", "{room}/import"),
        ("/me/play/get9", "/"),
    ],
)
def test_the_switch_on_a_refused_form_leads_to_a_page(server, refused_at, page):
    room = Classroom(server)
    with room.client() as teacher:
        shown = switch(teacher, "es", refused_at.format(room=room.path)).raise_for_status()
        assert (shown.url.path, language_of(shown)) == (page.format(room=room.path), "es")


def test_a_saved_language_that_is_gone_follows_the_device(server):
    room = Classroom(server, settings={ADA: Settings(language="xx")})
    with OpenLesson(room) as lesson:
        assert language_of(lesson.device(ADA).page()) == "en"
        assert lesson.teacher.get(f"{room.path}/report/worksheets").status_code == 200


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({}, "It is not your turn yet."),
        (SPANISH, "Todavía no es tu turno."),
        (SPANISH | {"x-language": "en"}, "It is not your turn yet."),
    ],
)
def test_a_program_gets_english_unless_it_asks(server, asked, message):
    with http(server.url, headers=asked) as client:
        answer = ApiTable(client).send(1, "draw")
    assert (answer["reason"], answer["message"]) == ("not-now", message)


def test_each_socket_at_one_table_hears_the_referee_and_the_coach_in_its_own_language(
    server, client
):
    server.rng.top_cards = [3, 5, 8, -6, 9, 4, 6, -4, -3, 7, 1, -9]
    table = ApiTable(client, options={"coach": True})
    with (
        Line(server.url, table.id, table.tokens[0], additional_headers=SPANISH) as spanish,
        Line(server.url, table.id, table.tokens[0]) as english,
    ):
        wrong = table.command(0, "play", text="8 + 7")
        assert spanish.ask(wrong)["message"] == "8 + 7 da 15. Necesitas 0."
        assert english.ask(wrong | {"id": "again"})["message"] == "8 + 7 is 15. You need 0."
        answer = spanish.ask(table.command(0, "play", text="3 - 3", takes_questions=True))
        assert answer["message"] == "¿Puedes usar más cartas?"
    # The table keeps the question, for a page that is loaded again in either language.
    for headers, words in [({}, "Can you use more cards?"), (SPANISH, answer["message"])]:
        with Line(server.url, table.id, table.tokens[0], additional_headers=headers) as again:
            assert again.next("view")["question"]["words"] == words


def test_made_up_names_are_in_the_teachers_language_with_the_animal_first(server):
    room = Classroom(server, names=())
    with room.client() as teacher:
        form = {"count": "80", "stamp": stamp_of([])}
        teacher.post(f"{room.path}/made-up", data=form, headers=SPANISH).raise_for_status()
    names = {pupil.name for pupil in room.read(lambda db: pupils.of_class(db, room.id))}
    assert len(names) == 80
    assert "Zorro Valiente" in names
    assert english_in(" ".join(names)) == []
    # An adjective that ends in one of these would have to change for a zorro or a nutria.
    assert [name for name in names if re.search("(o|or|(?<!st)a)$", name)] == []


def test_get9_reads_y_between_two_calculations():
    assert get9.check("11 − 2 Y 6+3", hand=[11, 2, 6, 3], dice="+-").cards == (2, 3, 6, 11)

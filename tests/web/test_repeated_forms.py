"""A form that reaches the server twice makes one thing, and its answers are taken as meant."""

import html
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.classes import NAMES, Classroom
from tests.lessons import USUAL_FORM
from tests.pdfs import pages_of
from zeronine.store import lessons

SIX_BLANKS = {"faces": "own", **{f"face_0_{side}": "_" for side in range(6)}}


def action_on(client, path, leading_to=""):
    page = client.get(path).text
    return html.unescape(re.search(f'action="({leading_to or path}[^"]*)"', page)[1])


def sent_at_once(client, action, fields):
    """Where each of several sendings leads."""
    with ThreadPoolExecutor() as pool:
        answers = pool.map(lambda _: client.post(action, data=fields), range(4))
        return {answer.raise_for_status().url.path for answer in answers}


@pytest.fixture
def room(server):
    return Classroom(server)


@pytest.fixture
def browser(room):
    with room.client() as client:
        yield client


@pytest.mark.parametrize("kind", ["pairs", "together"])
def test_a_repeat_opens_one_lesson(room, browser, kind):
    form, fields = f"{room.path}/lesson", USUAL_FORM | {"kind": kind}
    sent_at_once(browser, action_on(browser, form), fields)
    [lesson] = room.read(lambda db: lessons.of_class(db, room.id))
    assert room.server.run(room.server.site.school.lessons.room(lesson.id)).lesson.rounds <= 1
    browser.post(action_on(browser, form), data=fields)
    assert len(room.read(lambda db: lessons.of_class(db, room.id))) == 2


def test_a_repeat_deals_one_game_but_other_answers_or_another_device_get_their_own(room, browser):
    first = browser.post(action_on(browser, "/new/get9")).url.path
    action = action_on(browser, "/new/get9")
    [second] = sent_at_once(browser, action, {})
    changed = browser.post(action, data={"dice": "2"}).url.path
    with room.client() as other:
        theirs = other.post(action).url.path
    assert len({first, second, changed, theirs}) == 4


def test_a_repeat_deals_a_pupil_one_game(room, browser):
    browser.get(f"/s/{room.station}")
    browser.post(f"/s/{room.station}", data={"pupil": room.pupils[NAMES[0]].id})
    assert len(sent_at_once(browser, action_on(browser, "/me", "/me/play"), {})) == 1


def test_a_repeat_makes_one_class(browser):
    assert len(sent_at_once(browser, "/teach/classes", {"name": "Room 9"})) == 1


def test_with_the_seed_rubbed_out_the_preview_and_the_pdf_have_the_same_puzzles(client):
    path = "/print/get9/worksheet"
    seed = re.search(r'name="page_seed" value="(\d+)"', client.get(path).text)[1]
    fields = {"seed": " ", "page_seed": seed}
    assert f'name="seed" value="{seed}"' in client.post(path, data=fields).text
    pdfs = [client.post(path, data=each | {"do": "pdf"}) for each in (fields, {"seed": seed})]
    rubbed_out, typed = ([page.texts for page in pages_of(pdf.content)] for pdf in pdfs)
    assert rubbed_out == typed


@pytest.mark.parametrize("style", ["published", "lively"])
def test_no_form_takes_a_die_of_six_blanks(room, browser, style):
    fields = SIX_BLANKS | {"style": style, "preset": "get9:own"}
    for path in ("/new/get9", f"{room.path}/lesson"):
        answer = browser.post(path, data=fields)
        assert answer.status_code == 422
        assert "cannot have six blank faces" in answer.text
        assert not browser.post(path, data=fields | {"face_0_5": "+"}).is_error

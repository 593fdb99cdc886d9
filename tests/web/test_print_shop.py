import pytest

from tests.classes import NAMES, Classroom
from tests.pdfs import pages_of, with_words
from tests.turns import A_WEDNESDAY, A_WEEK, TURNED, add_lesson, give, go

THE_MISSED_HAND = "Your cards 3 4 5 12"


def test_the_pdf_follows_the_choices_and_has_the_pages_that_the_preview_said(client):
    choices = {"paper": "a4", "deck": "half", "backs": "yes", "decks": "2"}
    assert "The PDF has 34 pages." in client.post("/print/get9/kit", data=choices).text
    answer = client.post("/print/get9/kit", data=choices | {"do": "pdf"})
    assert answer.headers["content-type"] == "application/pdf"
    assert [round(page.width) for page in pages_of(answer.content)] == [595] * 34


@pytest.mark.parametrize(("language", "paper"), [("en-US,en", "letter"), ("en-GB,en-US", "a4")])
def test_the_paper_starts_as_that_of_the_visitors_country(client, language, paper):
    page = client.get("/print/zero-sum/kit", headers={"accept-language": language})
    assert f'value="{paper}" checked' in page.text


def test_names_stay_text_in_the_preview_and_one_that_cannot_be_drawn_gets_a_notice(client):
    page = client.post("/print/get9/worksheet", data={"names": "<script>Al\n李明"}).text
    assert "<script>Al" not in page
    assert "&lt;script&gt;Al</text>" in page
    assert "cannot draw “李明”" in page


@pytest.mark.parametrize(
    ("choice", "words"),
    [
        ({"topic": "times"}, "starts at the Intermediate level"),
        ({"pages": "21"}, "1 to 20 pages"),
        ({"seed": "seven"}, "Type a whole number"),
        ({"paper": "a3"}, "letter, a4"),
    ],
)
def test_a_bad_choice_is_explained_and_the_names_are_kept(client, choice, words):
    page = client.post("/print/get9/worksheet", data={"names": "Ada", "do": "pdf"} | choice)
    assert page.status_code == 422
    assert words in page.text
    assert ">Ada</textarea>" in page.text


def test_a_link_chooses_a_unit_or_one_of_its_lessons_and_the_pdf_follows(client):
    assert "Class tally" in client.get("/print/get9/unit?unit=2").text
    page = client.get("/print/get9/unit?unit=2&lesson=2.3").text
    assert '<option value="2.3" selected>' in page
    assert "The PDF has 4 pages." in page
    pdf = client.post("/print/get9/unit", data={"unit": "2", "lesson": "2.3", "do": "pdf"})
    assert "lesson-2-3.pdf" in pdf.headers["content-disposition"]
    assert [" 2.3 " in page.words for page in pages_of(pdf.content)] == [True] * 4


@pytest.mark.parametrize(
    ("query", "words"), [("unit=9", "one of 1, 2, 3"), ("unit=1&lesson=2.1", "one of 1.1, 1.2")]
)
def test_a_link_to_no_unit_or_lesson_is_explained(client, query, words):
    page = client.get(f"/print/get9/unit?{query}")
    assert page.status_code == 422
    assert words in page.text


def test_too_many_pdfs_are_refused_and_the_names_are_kept(server, client):
    server.site.limits.pdfs_of_address.burst = 1
    form = {"names": "Ada", "do": "pdf"}
    first, second = (client.post("/print/zero-sum/worksheet", data=form) for _ in range(2))
    assert (first.status_code, second.status_code) == (200, 429)
    assert ">Ada</textarea>" in second.text


def test_a_class_gets_a_page_for_each_child_from_what_that_child_missed(server):
    room = Classroom(server, [*NAMES[:5], "李明"])
    give(room, "Ada L.", [go(None)], coming_back=True)
    give(room, "Ben K.", [go()])
    give(room, "Cleo M.", [go(wrong=[TURNED])])
    with room.client() as teacher:
        assert f"{room.path}/report/worksheets" in teacher.get(f"{room.path}/report").text
        pages = pages_of(teacher.get(f"{room.path}/report/worksheets?paper=a4").content)
    sheets, keys = with_words(pages, "My puzzles"), with_words(pages, "Answer key")
    assert [name in page.words for name, page in zip(NAMES[:5], sheets, strict=False)] == [True] * 5
    assert [THE_MISSED_HAND in page.words for page in sheets] == [1, 0, 1, 0, 0, 0]
    assert all("Get 9" in page.words for page in sheets)  # Those who were away too.
    assert pages == sheets + keys
    assert "cannot draw the name for sheet 6" in keys[0].words


def test_a_report_on_one_lesson_gives_only_that_lessons_misses(server):
    room = Classroom(server)
    first, later = add_lesson(room), add_lesson(room, A_WEDNESDAY + A_WEEK)
    give(room, "Ada L.", [go(None)], coming_back=True, lesson=first)
    path = f"/teach/pupils/{room.pupils['Ada L.'].id}/report/worksheets"
    with room.client() as teacher:
        for lesson in (first, later):
            sheet, key = pages_of(teacher.get(path, params={"lesson": lesson}).content)
            assert ("From their own play." in key.words) == (lesson == first)
            assert "Ada L." in sheet.words
        assert teacher.get(path, params={"from": "soon"}).status_code == 422


def test_my_progress_makes_a_sheet_for_whoever_is_playing(client):
    assert client.get("/progress/worksheet", follow_redirects=False).status_code == 303
    client.post("/who", data={"animal": "fox"})
    assert "/progress/worksheet" in client.get("/progress").text
    sheet, _ = pages_of(client.get("/progress/worksheet").content)
    assert "Sheet 1: Fox" in sheet.words


@pytest.mark.parametrize(("size", "words"), [(0, "no pupils yet"), (401, "at most 400 sheets")])
def test_a_class_that_is_empty_or_past_the_page_limit_is_told_so(server, size, words):
    room = Classroom(server, ["Ada L."] + [f"Pupil {number}" for number in range(1, size)])
    with room.client() as teacher:
        if not size:
            teacher.post(f"/teach/pupils/{room.pupils['Ada L.'].id}/delete")
        answer = teacher.get(f"{room.path}/report/worksheets")
    assert answer.status_code == 422
    assert words in answer.text

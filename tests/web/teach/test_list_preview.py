"""The preview of a class list, where the teacher decides."""

import re

import pytest

from tests.classes import Classroom
from tests.teaching import fields_of, listed, names_in, preview, save, update


@pytest.fixture
def room(server):
    return Classroom(server, names=())


@pytest.fixture
def teacher(room):
    with room.client() as client:
        yield client


def line(page, place):
    markup = re.search(rf'(?s)<li id="line-{place}".*?>(.*?)</li>', page.text)[1]
    return " ".join(re.sub("<[^>]*>", " ", markup).split())


def test_each_line_is_shown_as_written_with_its_doubts(room, teacher):
    page = preview(teacher, room, file=b"Name,Room\n<b>Maya</b> Rivera,4\nTotal: 1,")
    assert "&lt;b&gt;Maya&lt;/b&gt; Rivera 4" in line(page, 1)
    assert "Left out, as it looks like a title" in line(page, 2)
    assert names_in(page) == ["<b>Maya</b> R."]


def test_only_the_short_names_reach_the_disk(room, teacher, tmp_path):
    page = preview(teacher, room, file=b"Name,Email\nMaya Rivera,mr@x.example\nOkafor Ben,")
    save(teacher, room, page, name_2="Ben O.")
    stored = b"".join(file.read_bytes() for file in tmp_path.rglob("*") if file.is_file())
    assert b"Ben O." in stored
    assert re.findall(b"Rivera|Okafor|x.example", stored) == []


def test_she_edits_one_name_drops_another_and_brings_a_line_back(room, teacher):
    page = preview(teacher, room, "Anna List\nMargaret Holt\nAl Fry\nTom Day")
    assert names_in(page) == ["Margaret H.", "Al F.", "Tom D."]
    save(teacher, room, page, keep_0="on", name_1=" Daisy  H. ", keep_2=None)
    assert list(listed(room)) == ["Anna L.", "Daisy H.", "Tom D."]


def test_her_changes_outlast_a_new_reading_and_the_switch_goes_both_ways(room, teacher):
    page = preview(teacher, room, "Holt Margaret\nFry Al\nDay Tom")
    page = update(teacher, room, page, name_0="Daisy", keep_1=None, family_first="on")
    assert names_in(page) == ["Daisy", "Tom D."]
    assert names_in(update(teacher, room, page, family_first=None)) == ["Daisy", "Day T."]
    save(teacher, room, page)
    assert list(listed(room)) == ["Daisy", "Tom D."]


def test_a_heading_that_says_family_name_first_can_be_overruled(room, teacher):
    page = preview(teacher, room, "Apellidos y nombre\nAna Gil")
    page = update(teacher, room, page, family_first=None)
    assert names_in(update(teacher, room, page)) == ["Ana G."]


def test_columns_can_be_chosen_even_when_they_seemed_clear(room, teacher):
    page = preview(teacher, room, file=b"First,Last,Called\nHolt,Margaret,Daisy\nDay,Tom,")
    page = update(teacher, room, page, first_column="1", last_column="0", preferred_column="2")
    assert names_in(page) == ["Daisy H.", "Tom D."]


def test_another_heading_row_brings_its_columns_unless_she_chose_some(room, teacher):
    page = preview(teacher, room, file=b"Name,Room,Year\nAl Fry,4,3\nLast,First\nDay,Tom")
    assert names_in(update(teacher, room, page, heading="3")) == ["Tom D."]
    page = preview(teacher, room, file=b"Achternaam,Voornaam\nDay,Tom")
    page = update(teacher, room, page, first_column="1", last_column="0")
    assert names_in(update(teacher, room, page, heading="1")) == ["Tom D."]


def test_another_sheet_starts_afresh(room, teacher):
    file = b"<table><tr><td>Al Fry</table><table><tr><td>7<td>Tom Day</table>"
    page = preview(teacher, room, file=file)
    assert save(teacher, room, page, sheet="1").status_code == 422
    assert names_in(update(teacher, room, page, name_0="Alf", sheet="1")) == ["Tom D."]


def test_the_encoding_can_be_put_right(room, teacher):
    page = preview(teacher, room, file="Łukasz Nowak".encode("cp1250"))
    assert "encoding was guessed" in update(teacher, room, page).text
    save(teacher, room, update(teacher, room, page, encoding="cp1250"))
    assert list(listed(room)) == ["Łukasz N."]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"name_1": "al f."}, "Two lines say al f."),
        ({"name_1": " "}, "Line 2: Type a name first."),
        ({"name_1": "x" * 61}, "Line 2: A name can have at most 60"),
        ({"keep_0": None, "keep_1": None}, "Tick at least one"),
        ({"family_first": "on"}, "Check them, then save"),
    ],
)
def test_what_cannot_be_saved_comes_back_with_its_cause(room, teacher, changes, cause):
    page = save(teacher, room, preview(teacher, room, "Al Fry\nTom Day"), name_0="Al F.", **changes)
    assert (page.status_code, listed(room)) == (422, {})
    assert cause in page.text
    assert "Tom Day" in line(page, 1)


def test_an_edited_name_is_compared_with_the_class_again(server):
    room = Classroom(server, names=("Daisy H.", "Tom Da.", "Al F."))
    with room.client() as teacher:
        page = preview(teacher, room, "Margaret Holt\nThomas Day\nAl Fry")
        page = save(teacher, room, page, name_0="Daisy H.", name_1="Tom D.", name_2="Alfie")
        assert "Say who Tom D. is" in page.text
        assert fields_of(page)["who-2"] == room.pupils["Al F."].id
        save(teacher, room, page, who_1=room.pupils["Tom Da."].id)
    now = {name: pupil.id for name, pupil in listed(room).items()}
    before = [room.pupils[name].id for name in ("Al F.", "Daisy H.", "Tom Da.")]
    assert now == dict(zip(("Alfie", "Daisy H.", "Tom D."), before, strict=True))


def test_the_largest_list_can_be_saved_from_its_preview(room, teacher):
    names = [f"Kim{''.join(chr(97 + int(d)) for d in str(n))} Lee" for n in range(999)]
    rows = [f"{name},{'x' * 190},{'y' * 190}" for name in names for _ in range(5)]
    page = preview(teacher, room, file="\n".join(["Name,Contact,Notes", *rows]).encode())
    save(teacher, room, page)
    assert len(listed(room)) == 999

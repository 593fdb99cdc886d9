from collections import Counter
from pathlib import Path

import pytest

from tests.classes import Classroom
from tests.teaching import fields_of, listed, names_in, preview, save, update
from zeronine.store import pupils
from zeronine.store.pupils import Settings
from zeronine.tables.animals import ANIMAL_NAMES

ROSTERS = Path(__file__).parents[2] / "classroom" / "rosters"


@pytest.fixture
def room(server):
    return Classroom(server, names=())


@pytest.fixture
def teacher(room):
    with room.client() as client:
        yield client


def send(teacher, room, action, **fields):
    stamp = fields_of(teacher.get(f"{room.path}/pupils"))["stamp"]
    return teacher.post(f"{room.path}/{action}", data={"stamp": stamp, **fields})


def test_every_kind_of_list_gives_the_same_class_and_only_once_saved(server):
    expected = (ROSTERS / "EXPECTED").read_text("utf-8").splitlines()
    for file in ROSTERS.glob("*.*"):
        room = Classroom(server, names=())
        with room.client() as teacher:
            page = preview(teacher, room, file=file.read_bytes())
            assert (names_in(page), listed(room)) == (expected, {})
            assert save(teacher, room, page).headers["location"] == f"{room.path}/lesson"
        assert sorted(listed(room)) == sorted(expected)


def test_unclear_columns_are_asked_about_before_any_name_is_offered(room, teacher):
    asked = preview(teacher, room, file=b"Rivera,Maya\nOkafor,Ben\n")
    assert "Column 2: Maya" in asked.text
    assert names_in(asked) == []
    page = update(teacher, room, asked, first_column="1", last_column="0")
    assert names_in(page) == ["Maya R.", "Ben O."]


def test_importing_again_knows_renamed_pupils_and_keeps_the_unlisted(servers):
    room = Classroom(servers[0], names=("Ada L.", "Benjamin K.", "Cleo M."))
    with room.client(servers[1]) as teacher:
        teacher.post(f"/teach/pupils/{room.pupils['Benjamin K.'].id}/name", data={"name": "Benji"})
        page = preview(teacher, room, "Benjamin King\nAda Lee\nDev Patel")
        for said in ("1 new pupil", "2 are already here", "1 is not on this list"):
            assert said in page.text
        save(teacher, room, page)
        assert save(teacher, room, page).status_code == 422
    after = listed(room)
    assert list(after) == ["Ada L.", "Benji", "Cleo M.", "Dev P."]
    assert after["Benji"].id == room.pupils["Benjamin K."].id
    assert len({pupil.animal for pupil in after.values()}) == 4


def test_when_a_second_maya_arrives_the_teacher_says_which_was_here(server):
    room = Classroom(server, names=("Maya R.",))
    maya = room.pupils["Maya R."].id
    with room.client() as teacher:
        page = preview(teacher, room, "Maya Rodriguez\nMaya Rivera")
        assert "Say who Maya Ro. is" in save(teacher, room, page).text
        assert "cannot both be" in save(teacher, room, page, who_0=maya, who_1=maya).text
        save(teacher, room, page, who_0="new", who_1=maya)
        assert (list(listed(room)), listed(room)["Maya Ri."].id) == (["Maya Ri.", "Maya Ro."], maya)
        save(teacher, room, preview(teacher, room, "Maya Rivera"), who_0=maya)
    assert list(listed(room)) == ["Maya Ri.", "Maya Ro."]


def test_a_newcomer_with_a_leavers_short_name_can_start_afresh(server):
    room = Classroom(server, names=("Maya R.",))
    with room.client() as teacher:
        page = preview(teacher, room, "Maya Rossi")
        assert "a different child with the same short name" in page.text
        save(teacher, room, page, who_0="new")
        assert "1 name to settle" in preview(teacher, room, "Maya Rossi").text
    assert list(listed(room)) == ["Maya R.", "Maya R. 2"]
    assert listed(room)["Maya R."].id == room.pupils["Maya R."].id


def test_a_list_cannot_claim_a_pupil_of_another_class(server, room, teacher):
    other = Classroom(server)
    page = preview(teacher, room, "Zed Young")
    assert save(teacher, room, page, who_0=other.pupils["Ada L."].id).status_code == 422
    assert listed(other) == other.pupils


def test_a_thousand_pupils_fit_and_no_more(room, teacher):
    names = [f"Kim{''.join(chr(97 + int(d)) for d in str(n))} Lee" for n in range(1001)]
    assert "at most 1,000" in preview(teacher, room, "\n".join(names)).text
    save(teacher, room, preview(teacher, room, "\n".join(names[:1000])))
    assert "at most 1,000" in send(teacher, room, "pupils/add", name="One More").text
    everything = {
        f"{field}-{pupil.id}": "3"
        for pupil in listed(room).values()
        for field in ("level", "coach", "tell_no_play", "side", "read")
    }
    teacher.post(f"{room.path}/pupils", data=everything)
    assert [pupil.settings.grade for pupil in listed(room).values()] == [3] * 1000


@pytest.mark.parametrize("size", [2_000_001, 2_100_000])
def test_a_file_over_two_megabytes_is_refused(room, teacher, size):
    assert "over 2 MB" in preview(teacher, room, file=b"a" * size).text


def test_typed_names_are_shortened_and_stay_text(room, teacher):
    for name in ("MAYA RIVERA", "Maya Rodriguez", "<b>Al</b> O'Neil", "李明"):
        page = send(teacher, room, "pupils/add", name=name)
    assert list(listed(room)) == ["<b>Al</b> O.", "Maya R.", "Maya Ro.", "李明"]
    assert "<b>" not in page.text
    path = f"/teach/pupils/{listed(room)['李明'].id}"
    assert "already called" in teacher.post(f"{path}/name", data={"name": "maya r."}).text
    assert "%E6%9D%8E" in teacher.get(f"{path}/export").headers["content-disposition"]


def test_adding_a_pupil_shows_the_name_that_was_kept_and_any_doubt(room, teacher):
    page = send(teacher, room, "pupils/add", name="Elizabeth (Lizzy) Moore")
    assert "Lizzy M. has been added." in page.text
    assert 'role="alert"' not in page.text
    page = send(teacher, room, "pupils/add", name="Xiao Ming Wang")
    assert "Xiao W. has been added." in page.text
    assert "“Ming” may be a middle name or a last name." in page.text
    assert "Ming" not in str(page.url)
    assert list(listed(room)) == ["Lizzy M.", "Xiao W."]
    assert "<b>" not in send(teacher, room, "pupils/add", name="<b>Al <b>Bo Day").text


def test_numbered_pupils_are_listed_in_counting_order(server):
    room = Classroom(server, names=("Seat 10", "Seat 2", "Seat 1"))
    assert list(listed(room)) == ["Seat 1", "Seat 2", "Seat 10"]


def test_made_up_names_differ_and_match_their_animals(room, teacher):
    assert send(teacher, room, "made-up", count="lots").status_code == 422
    send(teacher, room, "made-up", count="1000")
    class_list = listed(room)
    assert len(class_list) == 1000
    assert all(name.endswith(f" {ANIMAL_NAMES[p.animal]}") for name, p in class_list.items())
    used = Counter(pupil.animal for pupil in class_list.values()).values()
    assert max(used) - min(used) <= 1


def test_settings_and_pairs_are_saved_only_for_her_own_pupils(servers):
    room, other = Classroom(servers[0]), Classroom(servers[0])
    ada, ben, theirs = room.pupils["Ada L."].id, room.pupils["Ben K."].id, other.pupils["Ada L."].id

    def apart():
        return room.read(lambda db: pupils.pairs_kept_apart(db, room.id))

    with room.client() as teacher:
        saved = {f"level-{ada}": "2", f"read-{ada}": "on", f"level-{theirs}": "5"}
        teacher.post(f"{room.path}/pupils", data=saved)
        assert teacher.post(f"{room.path}/pupils", data={f"level-{ada}": "9"}).status_code == 422
        assert listed(room)["Ada L."].settings == Settings(2, ("read",))
        assert listed(other) == other.pupils
        for one, two in ((ada, ben), (ben, ada), (ada, ada), (ada, theirs)):
            teacher.post(f"{room.path}/apart", data={"one": one, "other": two})
        assert apart() == [tuple(sorted((ada, ben)))]
        teacher.post(f"{room.path}/apart", data={"one": ben, "other": ada, "undo": "yes"})
        assert apart() == []

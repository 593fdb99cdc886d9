"""A page that has been open for a while changes only what the teacher touched."""

from tests.classes import NAMES, Classroom
from tests.teaching import fields_of, listed
from zeronine.store import pupils
from zeronine.store.pupils import Settings

ADA, BEN = NAMES[:2]


def test_saving_the_pupils_page_keeps_newer_choices(server):
    room = Classroom(server, settings={BEN: Settings(2, ("read",))})
    ada, ben = room.pupils[ADA].id, room.pupils[BEN].id
    with room.client() as teacher:
        stale = fields_of(teacher.get(f"{room.path}/pupils"))
        room.write(lambda db: pupils.keep_settings(db, ada, Settings(None, ("side",), "es")))
        room.write(lambda db: pupils.keep_settings(db, ben, Settings(4, ("read", "side"))))
        touched = {f"level-{ada}": "3", f"read-{ada}": "on"}  # And Ben's tick is taken off.
        teacher.post(f"{room.path}/pupils", data=stale | touched)
    saved = listed(room)
    assert saved[ADA].settings == Settings(3, ("side", "read"), "es")
    assert saved[BEN].settings == Settings(4, ("side",))

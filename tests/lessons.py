"""A lesson run over HTTP, by a teacher and devices that know only what their pages tell them."""

import json
import re
from contextlib import ExitStack
from uuid import uuid4

from tests.classes import AS_A_BROWSER
from tests.clients import good_move, http

USUAL_FORM = {"kind": "pairs", "preset": "zero-sum:2", "coach": "on", "tell_no_play": "on"}


def json_in(page, element_id):
    return json.loads(re.search(f'id="{element_id}">(.*?)</script>', page.text)[1])


class Device:
    def __init__(self, client, lesson=None):
        self.client, self.lesson = client, lesson

    def tap(self, *names):
        pupils = [self.lesson.room.pupils[name].id for name in names]
        self.client.get(self.lesson.page)
        return self.client.post(self.lesson.page, data={"pupil": pupils})

    def page(self):
        return self.client.get(self.lesson.page)

    @property
    def place(self):
        return self.page().url.path

    @property
    def api(self):
        return json_in(self.page(), "given")["links"]["api"]

    def view(self):
        return self.client.get(self.api).raise_for_status().json()

    def send(self, action, **more):
        command = {"id": uuid4().hex, "prompt": self.view()["prompt"], "action": action, **more}
        return self.client.post(f"{self.api}/commands", json=command).raise_for_status().json()

    def move(self):
        """Make a good move if there is one to make, and say whether there was."""
        view = self.view()
        if view["actions"]:
            command = good_move(view) | {"seat": view["seat"]}
            assert self.client.post(f"{self.api}/commands", json=command).json()["ok"]
        return bool(view["actions"])


class OpenLesson(ExitStack):
    """The teacher uses the room's server. Devices use `pupils_server`, which may be another."""

    def __init__(self, room, pupils_server=None, **form):
        super().__init__()
        self.room, self.pupils_server = room, pupils_server or room.server
        self.teacher = self.enter_context(room.client())
        self.open(**form)

    def open(self, **form):
        fields = {name: value for name, value in (USUAL_FORM | form).items() if value is not None}
        board = self.teacher.post(f"{self.room.path}/lesson", data=fields).raise_for_status()
        self.board, self.id = board.url.path, board.url.path.rsplit("/", 1)[1]
        self.page = f"/l/{self.id}"

    def device(self, *names):
        client = http(self.pupils_server.url, headers=AS_A_BROWSER, follow_redirects=True)
        device = Device(self.enter_context(client), self)
        if names:
            device.tap(*names).raise_for_status()
        return device

    def order(self, action, target=""):
        target = self.room.pupils[target].id if target in self.room.pupils else target
        fields = {"action": action, "target": target, "round": self.state.rounds}
        return self.teacher.post(self.board, data=fields)

    @property
    def state(self):
        server = self.room.server
        return server.run(server.site.school.lessons.room(self.id)).lesson

    def table_of(self, name):
        return self.room.server.table(self.state.group_of(self.room.pupils[name].id).table)

    def partners(self):
        names = {pupil.id: name for name, pupil in self.room.pupils.items()}
        return sorted(sorted(names[each] for each in group.pupils) for group in self.state.groups)

    def statuses(self):
        """By name, in the order of the live board."""
        names = {pupil.id: name for name, pupil in self.room.pupils.items()}
        found = re.findall(
            r'data-key="(\w+)" data-status="(\w+)"', self.teacher.get(self.board).text
        )
        return {names[pupil]: status for pupil, status in found}


class Projector(Device):
    def page(self):
        return self.client.get(f"{self.lesson.board}/projector")

    def answers(self):
        listed = re.findall(
            r'(?:data-play="(.*?)"|<span>No play)(?s:.*?)(\d+) pupil', self.page().text
        )
        return {play: int(pupils) for play, pupils in listed}

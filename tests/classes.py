"""A teacher with a class, made straight in a server's store."""

import json
import secrets
from itertools import cycle

from tests.clients import http
from zeronine.store import classes, exports, pupils, teachers
from zeronine.store.classes import Class
from zeronine.store.pupils import Pupil
from zeronine.store.teachers import Teacher
from zeronine.tables.animals import PUPIL_ANIMALS
from zeronine.tables.seats import holder_of
from zeronine.web.teach.access import COOKIE

NAMES = ("Ada L.", "Ben K.", "Cleo M.", "Dev P.", "Émile R.", "Fay S.", "Gus T.")
AS_A_BROWSER = {"accept": "text/html"}


class Classroom:
    """`token` signs a client or a browser in as its teacher. `pupils` are by name."""

    def __init__(self, server, names=NAMES, settings=None):
        self.server, self.token, now = server, secrets.token_urlsafe(24), server.clock.now()
        self.teacher = Teacher(secrets.token_hex(10), f"Teacher {secrets.token_hex(3)}")
        self.id, self.station = secrets.token_hex(10), secrets.token_hex(10)
        self.path = f"/teach/classes/{self.id}"
        self.pupils = {
            name: Pupil(secrets.token_hex(10), self.id, name, animal, name)
            for name, animal in zip(names, cycle(PUPIL_ANIMALS))
        }
        for name, saved in (settings or {}).items():
            self.pupils[name] = self.pupils[name]._replace(settings=saved)

        def make(db):
            teachers.add(db, self.teacher, self.teacher.name.lower(), "no password", now)
            teachers.sign_in(db, self.teacher.id, holder_of(self.token), float("1e12"))
            classes.add(db, Class(self.id, self.teacher.id, "Room 4", self.station, False, now))
            pupils.add(db, list(self.pupils.values()), now)

        self.write(make)

    def read(self, query):
        return self.server.run(self.server.site.store.read(query))

    def write(self, change):
        return self.server.run(self.server.site.store.write(change))

    def turns_of(self, pupil_id):
        return list(exports.of_learner(self.server.site.store.database, pupil_id)["turns"])

    def everything_of(self, name):
        """The pupil's export."""
        exported = exports.of_pupil(self.server.site.store.database, self.pupils[name].id)
        return json.loads(json.dumps(exported, default=list))

    def client(self, server=None):
        url = (server or self.server).url
        return http(url, cookies={COOKIE: self.token}, headers=AS_A_BROWSER, follow_redirects=True)

    def sign_in(self, player):
        player.page.context.add_cookies([{"name": COOKIE, "value": self.token, "url": player.url}])
        return player

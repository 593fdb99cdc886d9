"""Writes a release's files: `python -m tests.promises.add_release VERSION`.

It uses the site as people do, through its routes, and notes what they see. When a release stores
something new, add a use of it here first.
"""

import argparse
import gzip
import json
import re
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from html import unescape
from pathlib import Path
from uuid import uuid4

from tests.clients import good_move
from tests.home.family import SAVED_FILES
from tests.promises.seeing import Visitors, given, look, play_on
from tests.promises.trail_story import LEFT_HALF_DONE, follow_the_trail, solve_one
from tests.servers import ThreadServer, zeronine_command
from tests.teaching import fields_of
from zeronine.games import GAMES
from zeronine.web.address import Address

RELEASES = Path(__file__).with_name("releases")
TEACHER = {"name": "Ms Rivera", "password": "plum otter ladder"}
PUPILS = "Ada Lopez\nBen Kim\nZoë Müller\nDev Patel"
ZERO_SUM_DEAL = [8, -6, 3, 2, 10, 10, 9, 9, -2, 7, 1, -9]
GET9_DEAL = [6, 3, 11, 2, 5, 4, 1, 7]


class Browser:
    """A visitor, as `trail_story.py` wants one."""

    def __init__(self, client, clock):
        self.client, self.clock = client, clock

    def page(self, path):
        return self.client.get(path).raise_for_status().text

    def step(self, path, fields):
        self.clock.time += 0.01
        return self.client.post(path, json=fields).raise_for_status().json()


class Story:
    def __init__(self, server, visitors):
        self.server, self.visitors = server, visitors
        self.to_look_at = []  # Who, with which reader, at what path.
        self.notes = {"running": {}, "records": {}}

    def post(self, who, path, **fields):
        return self.visitors[who].post(path, data=fields).raise_for_status()

    def send(self, who, api, action, **more):
        view = self.visitors[who].get(api).json()
        command = {"id": uuid4().hex, "prompt": view["prompt"], "seat": view["seat"]}
        command |= {"action": action, **more}
        return command, self.visitors[who].post(f"{api}/commands", json=command).json()

    def leave_running(self, table, *players):
        self.notes["running"][table] = players
        self.to_look_at += [(who, "view", f"/api/tables/{table}") for who in players]

    def api_table(self, name, game, seats, **more):
        wanted = {"game": game, "seats": seats, **more}
        made = self.visitors["stranger"].post("/api/tables", json=wanted).json()
        players = {f"{name} {seat}": token for seat, token in enumerate(made["tokens"]) if token}
        for who, token in players.items():
            self.visitors[who].headers["authorization"] = f"Bearer {token}"
        return made["table"], list(players)

    def home_table(self, game, seats, **choices):
        page = self.post("home", f"/new/{game}", seat=seats, pace="instant", **choices)
        return page.url.path.split("/")[2]

    def programs_play(self):
        for game, rules in (("zero-sum", {}), ("get9", {"level": "advanced", "half_deck": True})):
            table, (who,) = self.api_table(game, game, ["person", "easy"], rules=rules)
            assert play_on(table, [self.visitors[who]])["over"]
            self.notes["records"][game] = [who, f"/api/tables/{table}/record"]
            self.to_look_at.append((who, "view", f"/api/tables/{table}"))

        table, players = self.api_table("with a bot", "zero-sum", ["person", "medium"])
        command, answer = self.send(players[0], f"/api/tables/{table}", "draw")
        self.notes["repeat"] = [players[0], f"/api/tables/{table}/commands", command, answer]
        while not self.visitors[players[0]].get(f"/api/tables/{table}").json()["actions"]:
            pass
        self.leave_running(table, *players)

        for name in ("steal open", "steal claimed"):
            self.server.rng.top_cards, self.server.rng.faces = list(GET9_DEAL), ["+", "-"]
            table, players = self.api_table(name, "get9", ["person"] * 2, rules={"half_deck": True})
            api = f"/api/tables/{table}"
            self.send(players[0], api, "throw")
            assert not self.send(players[0], api, "play", text="6 + 2")[1]["ok"]
            assert self.send(players[0], api, "play", text="6 + 3")[1]["ok"]
            assert "claim" in self.visitors[players[1]].get(api).json()["actions"]
            if name == "steal claimed":
                assert self.send(players[1], api, "claim")[1]["ok"]
            self.leave_running(table, *players)

    def a_family_plays(self):
        home = self.visitors["home"]
        for animal in ("bear", "fox"):
            self.post("home", "/who", animal=animal)
        self.server.rng.top_cards = list(ZERO_SUM_DEAL)
        table = self.home_table("zero-sum", ["fox", "bear"])
        api = f"/api/tables/{table}"
        self.send("home", api, "play", text="3 - 2")
        self.send("home", api, "draw")  # A missed play, which comes back as a puzzle.
        play_on(table, [home], 1)
        hint = {"prompt": home.get(api).json()["prompt"], "seat": 0, "rung": 1}
        home.post(f"/t/{table}/hint", json=hint).raise_for_status()
        play_on(table, [home], 5)
        self.leave_running(table, "home")

        puzzle = given(self.post("home", "/puzzles/zero-sum", kind="find"))
        for _ in range(2):
            step, text = {"number": puzzle["number"]}, good_move(puzzle["view"] | {"prompt": ""})
            home.post("/puzzles/zero-sum/answer", json=step | {"id": "a", "answer": text["text"]})
            puzzle = home.post("/puzzles/zero-sum/next", json=step).json()

        for game, deal, text in (("zero-sum", ZERO_SUM_DEAL, "2 - 2"), ("get9", GET9_DEAL, "6+3")):
            self.server.rng.top_cards = list(deal)
            table = self.home_table(game, ["fox", "bear"], dice="2", level="beginner")
            api = f"/api/tables/{table}"
            if game == "get9":
                self.server.rng.faces = ["+", "-"]
                self.send("home", api, "throw")
            _, answer = self.send("home", api, "play", text=text, takes_questions=True)
            assert answer["reason"] == "asked", answer
            self.leave_running(table, "home")

        lobby = self.home_table("zero-sum", ["fox", "guest"])
        code = self.server.table(lobby).setup.code
        self.notes["lobby"] = {"table": lobby, "code": code, "host": "home"}
        self.to_look_at += [
            ("home", "view", f"/api/tables/{lobby}"),
            ("home", "progress", "/progress"),
            ("home", "puzzle", "/puzzles/zero-sum"),
            *(("home", "json", f"/progress/{animal}/export") for animal in ("fox", "bear")),
        ]

    def two_children_use_house_rules_and_the_trail(self):
        client, seats = self.visitors["trail"], ["panda", "fox"]
        for animal in seats:
            self.post("trail", "/who", animal=animal)
        follow_the_trail(Browser(client, self.server.clock), "fox")
        for game in GAMES:
            client.post(f"/puzzles/{game}", data={"kind": "find"}).raise_for_status()
        fair = {"target": "10", "target_0": "5", "safe_0": "yes", "even": "yes", "deck": "half"}
        for game, choices in (("get9", fair), ("get9", fair), ("zero-sum", {"highest": "5"})):
            page = self.post("trail", f"/new/{game}", seat=seats, pace="instant", **choices)
            table = page.url.path.split("/")[2]
            assert play_on(table, [client])["over"]
            self.to_look_at.append(("trail", "view", f"/api/tables/{table}"))
        table = self.post("trail", "/class-game", rules="1.2").url.path.split("/")[2]
        self.to_look_at += [
            ("trail", "view", f"/api/tables/{table}"),
            *(("trail", reader, f"{path}?who=fox") for path, reader in LEFT_HALF_DONE.items()),
            ("trail", "json", "/progress/fox/export"),
            ("trail", "place", "/trail/next"),
            ("trail", "place", "/units/here"),
        ]

    def a_class_is_taught_a_unit(self):
        room, pupils = self.make_class("Room 6", "Gus Tran\nHal Uddin\nIda Voss")
        board = self.open_lesson(room, pupils, "stage", stage="make-ten")
        self.post("teacher", board, action="start", round=0)
        for name, count in zip(pupils, (7, 2, 1), strict=True):
            self.work_in_lesson(name, count)
        for step, count in (("1:before", 5), ("1.1:ticket", 2), ("1.2:warm-up", 1)):
            board = self.post("teacher", f"{room}/units", step=step)
            for name in pupils:
                self.work_in_lesson(name, count)
        self.post("Ida V.", "/me/not-me")
        board = self.post("teacher", f"{board.url.path}/step", step="1.2:discussion")
        picked = re.findall(r'name="play" value="(\w+)"', board.text)[:2]
        self.post("teacher", f"{board.url.path}/plays", play=picked)
        self.to_look_at += [
            ("teacher", "side by side", f"{board.url.path}/projector"),
            ("teacher", "csv", f"{room}/report.csv"),
            ("teacher", "csv", f"{room}/report/checks.csv"),
            ("teacher", "json", f"{room}/export"),
        ]

    def work_in_lesson(self, name, puzzles):
        browser = Browser(self.visitors[name], self.server.clock)
        for _ in range(puzzles):
            steps = re.search('data-steps="(.*?)"', browser.page("/me"))[1]
            solve_one(browser, unescape(steps))

    def a_class_plays(self):
        self.post("teacher", "/teach/sign-up", **TEACHER)
        room, pupils = self.make_class("Room 4", PUPILS)
        ada, ben, zoe = (pupils[name] for name in ("Ada L.", "Ben K.", "Zoë M."))
        settings = {f"level-{ada}": "4", f"read-{ada}": "on", f"coach-{ada}": "on"}
        settings |= {f"level-{zoe}": "", f"language-{zoe}": "es"}
        self.post("teacher", f"{room}/pupils", **settings)
        self.post("teacher", f"{room}/apart", one=ada, other=ben)
        cards = re.findall(r"(/card/\w+)</code>", self.post("teacher", f"{room}/cards").text)
        page = self.visitors["teacher"].get(f"{room}/settings")
        self.notes["class"] = {
            "teacher": TEACHER,
            "path": room,
            "pupils": pupils,
            "cards": dict(zip(pupils, cards, strict=True)),
            "station": re.search(r"games\.test(/s/\w+)", page.text)[1],
        }
        self.post("card", self.notes["class"]["cards"]["Zoë M."])

        for ends in (True, False):
            board = self.open_lesson(room, pupils, "pairs")
            self.post("teacher", board, action="start", round=0)
            tables = {}
            for name in pupils:
                place = self.visitors[name].get(f"/l/{board.rsplit('/', 1)[1]}").url.path
                tables.setdefault(place.removeprefix("/t/"), []).append(name)
            for table, names in tables.items():
                play_on(table, [self.visitors[name] for name in names], 4)
                if not ends:
                    self.leave_running(table, *names)
            if ends:
                self.post("teacher", board, action="end", round=1)
                lesson = board.rsplit("/", 1)[1]
                self.to_look_at.append(("teacher", "csv", f"{room}/report.csv?lesson={lesson}"))
        self.notes["class"]["lesson"] = board
        self.to_look_at += [
            ("teacher", "csv", f"{room}/report.csv"),
            ("teacher", "csv", f"/teach/pupils/{ada}/report.csv"),
            ("teacher", "json", f"{room}/export"),
            ("card", "language", "/me"),
            *((name, "place", f"/l/{board.rsplit('/', 1)[1]}") for name in pupils),
        ]

        room, pupils = self.make_class("Room 5", "Eli Novak\nFay Stone")
        self.server.rng.top_cards = list(ZERO_SUM_DEAL)
        board = self.open_lesson(room, pupils, "together")
        for name, text in zip(pupils, ("2 - 2", "8 - 6 - 2"), strict=True):
            page = self.visitors[name].get(f"/l/{board.rsplit('/', 1)[1]}")
            self.send(name, given(page)["links"]["api"], "play", text=text)
        self.to_look_at.append(("teacher", "proposals", f"{board}/projector"))

    def make_class(self, name, pasted):
        room = self.post("teacher", "/teach/classes", name=name).url.path.removesuffix("/import")
        preview = self.visitors["teacher"].post(
            f"{room}/import", data={"pasted": pasted}, files={"file": ("", b"")}
        )
        self.post("teacher", f"{room}/import/save", **fields_of(preview))
        page = self.visitors["teacher"].get(f"{room}/pupils").text
        listed = re.findall(r'name="level-(\w+)" aria-label="Level for (.*?)"', page)
        return room, {name: pupil for pupil, name in listed}

    def open_lesson(self, room, pupils, kind, **more):
        form = {"kind": kind, "preset": "zero-sum:2", "coach": "on", "tell_no_play": "on"}
        board = self.post("teacher", f"{room}/lesson", **form, **more).url.path
        for name, pupil in pupils.items():
            self.visitors[name].get(f"/l/{board.rsplit('/', 1)[1]}")
            self.post(name, f"/l/{board.rsplit('/', 1)[1]}", pupil=pupil)
        return board


def save_file(visitors, folder):
    folder.mkdir()
    (folder / "fox.json").write_bytes(visitors["trail"].get("/progress/fox/export").content)
    sights = [("progress", "/progress"), *(("puzzle", f"/puzzles/{game}") for game in GAMES)]
    write_lines(folder, [[*sight, look(visitors, "trail", *sight)] for sight in sights])


def write_lines(folder, seen):
    lines = ",\n".join(json.dumps(each, ensure_ascii=False) for each in seen)
    (folder / "seen.json").write_text(f"[\n{lines}\n]\n", "utf-8")


def add_release(folder, scratch):
    address = Address(public_url="https://games.test")
    with ThreadServer.on_sqlite(scratch, address=address) as server, Visitors(server.url) as all_:
        story = Story(server, all_)
        story.programs_play()
        story.a_family_plays()
        story.two_children_use_house_rules_and_the_trail()
        story.a_class_plays()
        story.a_class_is_taught_a_unit()
        seen = [[*sight, look(all_, *sight)] for sight in story.to_look_at]
        folder.mkdir(parents=True)
        for game, (who, path) in story.notes["records"].items():
            (folder / f"{game}.json").write_bytes(all_[who].get(path).content)
            for ending, flags in (("txt", []), ("jsonl", ["--json"])):
                command = zeronine_command("replay", f"{game}.json", *flags)
                told = subprocess.check_output(command, cwd=folder)
                (folder / f"{game}.replay.{ending}").write_bytes(told)
        save_file(all_, SAVED_FILES / folder.name)
        notes = story.notes | {"time": server.clock.now(), "visitors": all_.keys()}
    (folder / "notes.json").write_text(json.dumps(notes, indent=1) + "\n")
    write_lines(folder, seen)
    with closing(sqlite3.connect(scratch / "zeronine.sqlite3")) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    content = (scratch / "zeronine.sqlite3").read_bytes()
    (folder / "zeronine.sqlite3.gz").write_bytes(gzip.compress(content, mtime=0))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("version")
    release = RELEASES / parser.parse_args().version
    if release.exists():
        sys.exit("Name a version that has no files yet. Those of a release are never made again.")
    with tempfile.TemporaryDirectory() as temporary:
        add_release(release, Path(temporary))

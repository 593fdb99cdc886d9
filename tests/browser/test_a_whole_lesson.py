"""From signing up to the report, with all that goes wrong in a real classroom."""

from collections import Counter, defaultdict
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.player import TABLET, best_play
from tests.browser.timers import let_timers_run
from tests.postgres import BOTH_DATABASES
from tests.servers import ThreadServer
from tests.stacking import Clock
from tests.teaching import PASSWORD
from zeronine.store.postgres import PostgresDatabase
from zeronine.store.sqlite import SqliteDatabase
from zeronine.web.address import Address

CLASS_LIST = "LOVELACE, ADA\nKing, Ben\nMartin, Cleo\nPatel, Dev\nRoux, Émile\nStone, Fay"
ADA, BEN, CLEO, DEV, EMILE, FAY = "Ada L.", "Ben K.", "Cleo M.", "Dev P.", "Émile R.", "Fay S."
FIGURES = ("found", "chances", "biggest", "hints")


class Servers(ExitStack):
    """One on SQLite. On PostgreSQL, one for the teacher and another for her pupils."""

    def __init__(self, open_database):
        super().__init__()
        self.open_database, self.clock = open_database, Clock()
        self.pupils = self.teachers = self._start()
        if self.pupils.site.store.shared:
            self.teachers = self._start(address=Address(public_url=self.pupils.url))

    def _start(self, **options):
        return self.enter_context(ThreadServer(self.open_database(), clock=self.clock, **options))

    def restart(self):
        self.pupils.stop()
        self.pupils = self._start(port=self.pupils.port)


@pytest.fixture(params=BOTH_DATABASES)
def school(request, tmp_path):
    url = request.param == "postgresql" and request.getfixturevalue("postgres").new_database()
    file = tmp_path / "school.sqlite3"
    with Servers(lambda: PostgresDatabase(url) if url else SqliteDatabase(file)) as servers:
        yield servers


class Pupils:
    """Plays for each child on their own tablet, and keeps its own count of what they did."""

    def __init__(self, new_device, code):
        self.new_device, self.code = new_device, code
        self.tablets, self.counts = {}, defaultdict(Counter)

    def join(self, name):
        tablet = self.tablets[name] = self.new_device()
        tablet.page.goto(f"{tablet.url}/join")
        tablet.page.get_by_label("Type the code").fill(self.code)
        tablet.tap("Join")
        tablet.press(tablet.page.get_by_role("button", name=name))
        return tablet

    def take_turns(self):
        """Ben always gives up, and Cleo always takes a hint first. Gives how many could move."""
        moved = 0
        for name, tablet in self.tablets.items():
            view = tablet.view()
            if not view["actions"]:
                continue
            moved, play = moved + 1, best_play(view)
            found, hinted = bool(play) and name != BEN, bool(play) and name == CLEO
            if hinted:
                tablet.hint()
            if found:
                tablet.act(view)
            else:
                tablet.move(view["actions"][-1].title())
            self.counts[name].update(chances=bool(play), found=found, biggest=found, hints=hinted)
        return moved


def sign_up_with_a_class(teacher):
    page = teacher.page
    page.goto(teacher.url)
    teacher.for_grown_ups("For teachers")
    teacher.press(page.get_by_role("link", name="Make an account"))
    page.get_by_label("Your name").fill("Ms Rivera")
    page.get_by_label("Password").fill(PASSWORD)
    teacher.tap("Make my account")
    page.get_by_label("Class name").fill("Room 4")
    teacher.tap("Make the class")
    page.get_by_label("Paste the names").fill(CLASS_LIST)
    teacher.tap("Preview")
    teacher.tap("Save the class list")


def test_a_lesson_from_sign_up_to_report(new_player, school):
    def new_device(url=None, size=TABLET):
        device = new_player(size, url=url or school.pupils.url)
        device.expects_network_errors = True
        let_timers_run(device)
        return device

    teacher = new_device(school.teachers.url)
    board = teacher.page
    sign_up_with_a_class(teacher)
    board.get_by_role("radio", name="Grade 2 Zero-Sum").check()
    teacher.tap("Open the lesson")
    pupils = Pupils(new_device, board.locator(".code").inner_text())
    for name in (ADA, BEN, CLEO, DEV, EMILE):
        expect(pupils.join(name).page.get_by_role("heading", name="You are in!")).to_be_visible()
    expect(board.get_by_role("heading", name="5 of 6 here")).to_be_visible()
    teacher.tap("Start")
    for tablet in pupils.tablets.values():
        tablet.page.wait_for_url("**/t/*")
    assert sorted(len(tablet.view()["seats"]) for tablet in pupils.tablets.values()) == [
        2,
        2,
        3,
        3,
        3,
    ]
    assert pupils.take_turns()

    pupils.join(FAY).page.wait_for_url("**/t/*")
    expect(board.get_by_role("heading", name="Table 3 with a bot")).to_be_visible()
    assert pupils.take_turns()

    flat = pupils.tablets[DEV]
    table, hand = flat.page.url, flat.view()["position"]["hand"]
    spare = pupils.join(DEV)
    teacher.tap(f"Move : {DEV}")
    spare.page.wait_for_url(table)
    assert spare.view()["position"]["hand"] == hand
    expect(flat.page.get_by_role("heading", name="Tap your name")).to_be_visible()

    thinker = next(tablet for tablet in pupils.tablets.values() if tablet.view()["actions"])
    thinker.page.locator(".hand .card").first.click()
    teacher.tap("Pause all")
    for tablet in pupils.tablets.values():
        expect(tablet.page.get_by_role("alertdialog", name="Look at your teacher")).to_be_visible()
    school.restart()
    teacher.tap("Resume")
    for tablet in pupils.tablets.values():
        expect(tablet.page.get_by_role("alertdialog")).to_be_hidden()
    expect(thinker.chosen).to_have_count(1)
    thinker.clear_tray()
    assert pupils.take_turns()

    teacher.tap("Last round")
    expect(board.get_by_text("Last round: each game stops")).to_be_visible()
    while not all(tablet.view()["over"] for tablet in pupils.tablets.values()):
        if not pupils.take_turns():
            school.clock.time += 2  # For the bot.
    expect(board.get_by_text("Every game has finished.")).to_be_visible()
    teacher.tap("End lesson")
    for tablet in pupils.tablets.values():
        expect(tablet.page.get_by_role("heading", name="end of the lesson")).to_be_visible()

    board.wait_for_url("**/report?lesson=*")
    rows = {name: board.locator("tr[data-pupil]", has_text=name) for name in pupils.counts}
    rows["all"], total = board.locator('[data-pupil="all"]'), sum(pupils.counts.values(), Counter())
    assert 0 < total["hints"] < total["found"] < total["chances"]
    for name, counts in (pupils.counts | {"all": total}).items():
        shown = [rows[name].locator(f'[data-figure="{each}"]').inner_text() for each in FIGURES]
        assert shown == [f"{counts[each]:d}" for each in FIGURES], name

"""The main journeys, in Firefox and WebKit."""

import re
import shutil
from functools import partial
from pathlib import Path

import pytest

from tests.browser import webkit
from tests.browser.firefox import Device, Firefox
from tests.browser.listener import TURNS, Listener, zero_sum_turn
from tests.browser.player import LAPTOP, PHONE, TABLET, card_name
from tests.browser.sites import SUB_FOLDER
from tests.teaching import PASSWORD

in_both = pytest.mark.parametrize("new_device", ["firefox", "webkit"], indirect=True)


@pytest.fixture(scope="module")
def firefox(missing, tmp_path_factory):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        missing("Put firefox-esr or firefox on PATH.")
    with Firefox(program, tmp_path_factory.mktemp("firefox")) as started:
        yield started.connect()


@pytest.fixture
def new_device(request, missing, tmp_path, server):
    devices, faults = [], []
    if getattr(request, "param", "firefox") == "firefox":
        browser = request.getfixturevalue("firefox")
        faults = browser.faults
        make = partial(Device, browser)
    else:
        driver = shutil.which("WebKitWebDriver")
        browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
        if not (driver and browser and shutil.which("Xvfb")):
            missing("Install webkit2gtk-driver and xvfb.")
        make = partial(webkit.Device, driver, str(browser), tmp_path)

    def new_device(size, url=None):
        devices.append(make(url or server.url, size))
        return devices[-1]

    faults.clear()
    yield new_device
    for device in devices:
        device.close()
    assert not faults


@in_both
@pytest.mark.both_hosts
@pytest.mark.parametrize(
    ("title", "name", "size"), [("Zero-Sum", "zero-sum", PHONE), ("Get 9", "get9", TABLET)]
)
def test_a_first_game_is_played_to_the_end(new_device, title, name, size):
    child = new_device(size)
    child.go("/")
    child.click(f'a[href$="/new/{name}"]')
    child.click(".setting-up summary")
    child.click('[name="pace"][value="instant"]')
    child.press("Play")
    child.wait_for("Your turn")
    listener = Listener(child)
    scores = listener.play_to_the_end(TURNS[title])
    child.wait_for("Play again")
    assert listener.plays > 1
    assert child.texts(".piles .score") == [str(score) for score in scores]


@in_both
@pytest.mark.both_hosts
@pytest.mark.journey
def test_a_run_of_puzzles_is_solved(new_device):
    child = new_device(TABLET)
    child.go("/puzzles")
    child.press("Panda")
    child.click('form[action*="/puzzles/zero-sum"] [name="kind"][value="gap"]')
    child.click('form[action*="/puzzles/zero-sum"] button')
    for solved in (1, 2, 3):
        child.wait_for("Which card fills the gap?")
        shown = re.sub(r"\s|=.*", "", child.texts(".work")[0]).replace("−", "-")
        child.press(card_name(-sum(map(int, re.findall(r"[+-]?\d+", shown)))), "Your cards")
        child.press("Check it")
        child.wait_for(f"{solved} solved")
        number = child.attribute("#board", "data-puzzle")
        child.press("Next")
        child.attribute(f'#board[data-puzzle="{int(number) + 1}"]', "data-puzzle")


@in_both
def test_the_one_file_deals_a_game(new_device, built):
    child = new_device(TABLET, (built / "real" / SUB_FOLDER / "zeronine.html").as_uri() + "#")
    child.go("/new/get9")
    child.press("Play")
    child.wait_for("Your turn")


@in_both
def test_a_friend_joins_by_code_and_continues_after_leaving(new_device):
    host, friend = new_device(TABLET), new_device(PHONE)
    host.go("/new/zero-sum")
    host.click('[data-kind="guest"]')
    host.press("Play")
    host.attribute(".code", "role")
    friend.go("/join")
    friend.fill('[name="code"]', host.texts(".code")[0])
    friend.press("Join")
    host.attribute(".places:not(:has(.empty))", "class")
    host.press("Start")
    host.wait_for("Your turn")
    friend.attribute("#board", "data-seq")
    friend.go("/")
    friend.click(".continue a")
    friend.attribute("#board", "data-seq")
    host.press("Draw")
    friend.wait_for("Your turn")


@in_both
def test_a_teacher_runs_a_lesson_that_a_pupil_joins(new_device):
    teacher, pupil = new_device(LAPTOP), new_device(TABLET)
    teacher.go("/teach/sign-up")
    teacher.fill('[name="name"]', "Ms Rivera")
    teacher.fill('[name="password"]', PASSWORD)
    teacher.press("Make my account")
    teacher.fill('[action="/teach/classes"] [name="name"]', "Room 4")
    teacher.press("Make the class")
    teacher.fill("textarea", "Ada Lovelace")
    teacher.press("Preview")
    teacher.press("Save the class list")
    teacher.click('[name="preset"][value="zero-sum:2"]')
    teacher.press("Open the lesson")
    teacher.wait_for("0 of 1 here")

    pupil.go("/join")
    pupil.fill('[name="code"]', teacher.texts(".code")[0])
    pupil.press("Join")
    pupil.press("Ada L.")
    teacher.wait_for("1 of 1 here")
    teacher.press("Start")
    pupil.wait_for("Your turn")
    pupil.press("Say the whole table")
    ours, bots, middle, _, question = pupil.heard()[-5:]
    pupil.press(zero_sum_turn(Listener(pupil), ours, bots, middle, question))
    teacher.wait_for("1 play found")
    teacher.click('[data-key="ending"] summary')
    teacher.press("Yes, end it for everyone")
    pupil.wait_for("That is the end of the lesson")
    teacher.wait_for("Ada L.")


@in_both
def test_back_shows_no_name_after_signing_out(new_device):
    teacher = new_device(LAPTOP)
    teacher.go("/teach/sign-up")
    teacher.fill('[name="name"]', "Ms Rivera")
    teacher.fill('[name="password"]', PASSWORD)
    teacher.press("Make my account")
    teacher.fill('[action="/teach/classes"] [name="name"]', "Room 4")
    teacher.press("Make the class")
    teacher.click('a[href="/teach"]')
    teacher.wait_for("Room 4")
    teacher.press("Sign out")
    teacher.wait_for("Sign in")
    teacher.back(2)
    assert teacher.attribute('[name="password"]', "type") == "password"
    assert "Room 4" not in teacher.texts("body")[0]

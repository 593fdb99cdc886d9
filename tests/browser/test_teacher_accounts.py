from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.classes import Classroom
from tests.teaching import PASSWORD, listed
from zeronine.store.pupils import Settings
from zeronine.web.address import Address


def tap(page, name):
    page.get_by_role("button", name=name).click()


def test_a_new_teacher_makes_a_class_from_a_file_that_needs_a_question(player, axe):
    page, player.expects_network_errors = player.page, True
    page.goto(f"{player.url}/teach")
    assert axe(page) == []
    page.get_by_role("link", name="Make an account").click()
    page.get_by_label("Your name").fill("Ms Rivera")
    page.get_by_label("Password").fill(PASSWORD)
    assert axe(page) == []
    tap(page, "Make my account")
    page.get_by_label("Class name").fill("Room 4")
    tap(page, "Make the class")
    file = {"name": "list.csv", "mimeType": "text/csv", "buffer": b"Rivera,Maya\nOkafor,Ben\n"}
    page.get_by_label("Or choose a file").set_input_files(file)
    tap(page, "Preview")
    page.get_by_label("Names, or first names").select_option(label="Column 2: Maya")
    expect(page.get_by_label("Name for line 1")).to_have_value("Maya")
    page.get_by_label("Last names").focus()
    page.get_by_label("Last names").select_option(label="Column 1: Rivera")
    expect(page.get_by_label("Name for line 1")).to_have_value("Maya R.")
    expect(page.get_by_label("Last names")).to_be_focused()
    page.get_by_label("Keep line 2").uncheck()
    expect(page.get_by_role("status").filter(has_text="Names to keep")).to_contain_text("1")
    assert axe(page) == []
    page.get_by_label("Name for line 2").fill("Benji O.")
    expect(page.get_by_label("Keep line 2")).to_be_checked()
    assert axe(page) == []
    tap(page, "Save the class list")
    page.wait_for_url("**/lesson")
    page.goto(f"{player.url}/teach")
    expect(page.get_by_role("link", name="Room 4")).to_contain_text("2 pupils")


def test_a_level_and_a_support_are_set_for_everyone_at_once(server, player):
    room = Classroom(server)
    page = room.sign_in(player).page
    page.goto(f"{player.url}{room.path}/pupils")
    page.get_by_label("Level for everyone").select_option("2")
    page.get_by_label("Read to me, for everyone").check()
    page.get_by_label("Level for Ada L.").select_option("4")
    tap(page, "Save levels")
    expect(page.get_by_role("status")).to_contain_text("saved")
    saved = [pupil.settings for pupil in listed(room).values()]
    assert saved == [Settings(4, ("read",))] + [Settings(2, ("read",))] * 6


def test_every_page_is_accessible_and_fits_a_phone(server, new_player, axe):
    server.site.address = Address(public_url="https://games.test")
    room = Classroom(server)
    page = room.sign_in(new_player(PHONE)).page

    def check():
        page.wait_for_load_state()
        for summary in page.locator("summary").all():
            summary.click()
        assert axe(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]

    of_class = [f"{room.path}/{each}" for each in ("pupils", "settings", "cards", "import")]
    for path in (
        "/teach",
        "/teach/account",
        f"/teach/pupils/{room.pupils['Ada L.'].id}",
        *of_class,
    ):
        page.goto(server.url + path)
        check()
    page.get_by_label("Paste the names").fill("Ada Lee\nAda Lovelace\nBen King\nZed Young")
    tap(page, "Preview")
    expect(page.locator("#lines .unsure")).to_have_count(2)
    check()
    page.goto(f"{server.url}{room.path}/cards")
    tap(page, "Make cards")
    link = page.locator(".cut-outs code").first.inner_text()
    check()
    page.goto(link.replace("https://games.test", server.url))
    expect(page.get_by_role("heading")).to_have_text("Hello, Ada L.")
    check()

"""The static site loses nothing, and says so when it cannot keep something."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.deals import TWO, deal_zero_sum, stored_moves
from tests.browser.site_player import SitePlayer
from tests.browser.sites import stored
from tests.home.contract import CLAUSES

pytestmark = pytest.mark.parametrize("server", ["site"], indirect=True)

PROMISES = Path(__file__).parents[1] / "promises"
BLOCKED = "indexedDB.open = () => { throw new DOMException('No.', 'SecurityError') }"
FULL = "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }"
PRIVATE = "navigator.storage.getDirectory = async () => { throw new DOMException('No.') }"
FILL = """([version, values]) => new Promise(resolve => {
    const request = indexedDB.open("zeronine", version);
    request.onupgradeneeded = () => {
        const store = request.result.createObjectStore("values");
        for (const [key, value] of Object.entries(values)) store.put(JSON.stringify(value), key);
    };
    request.onsuccess = () => resolve(request.result.close());
})"""
# Holds back the next commit, or else the news of it, for good.
STOP_BEFORE = """() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (store, mode, ...rest) {
        if (mode !== "readwrite") return transaction.call(this, store, mode, ...rest);
        window.hasStopped = true;
        return { objectStore: () => ({ get: () => ({}), put() {}, delete() {} }) };
    };
}"""
STOP_AFTER = """() => { Object.defineProperty(IDBTransaction.prototype, "oncomplete", { set() {
    this.addEventListener("complete", () => (window.hasStopped = true));
} }) }"""


def another_tab(player, address):
    tab = SitePlayer(player.page.context.new_page(), player.url)
    tab.page.goto(address)
    return tab


def fill_database(player, server, version, values):
    player.goto_at_once(f"{server.folder}licences.txt")
    player.page.evaluate(FILL, [version, values])


@pytest.mark.parametrize("place", ["database", "memory"])
def test_the_storage_contract_holds(player, server, place):
    server.for_the_contract = True
    if place == "memory":
        player.page.add_init_script(BLOCKED)
    player.page.goto(player.url)
    ask = """(request) => document.documentElement.transport.request(request[1], 0,
        { method: request[0] }).then(response => response.json())"""
    faults = {
        each.__name__: player.page.evaluate(ask, ["CLAUSE", each.__name__]) for each in CLAUSES
    }
    assert faults == dict.fromkeys(faults)
    assert player.page.evaluate(ask, ["CLAUSE", "one_that_fails"]) == "AssertionError()"


def test_two_tabs_follow_each_other_and_a_move_sent_from_both_counts_once(player, server):
    deal_zero_sum(player, server, TWO, open_hands="yes")
    other = another_tab(player, player.page.url)
    player.move("Draw")
    assert other.view() == player.view()
    when_told = """() => { new BroadcastChannel("go").onmessage = () =>
        [...document.querySelectorAll(".actions button")].find(b => b.innerText == "Draw").click()
    }"""
    for tab in (player, other):
        tab.page.evaluate(when_told)
    player.then_wait(lambda: player.page.evaluate("new BroadcastChannel('go').postMessage('')"))
    assert other.view() == player.view()
    assert stored_moves(player, server) == [(0, "draw"), (1, "draw")]


@pytest.mark.parametrize(
    ("stop", "kept"), [(STOP_BEFORE, 0), (STOP_AFTER, 1)], ids=["before", "after"]
)
def test_a_tab_killed_in_the_middle_of_a_move_keeps_all_of_it_or_none(player, server, stop, kept):
    player.post("/who", [("animal", "fox")])
    before = deal_zero_sum(player, server, ("fox", "person"), open_hands="yes")
    player.page.evaluate(stop)
    player.tap("Draw", ".actions")
    player.page.wait_for_function("() => window.hasStopped")
    expect(player.page.locator("#board")).to_have_attribute("data-seq", str(before["seq"]))
    address = player.page.url
    player.page.close()

    again = another_tab(player, address)
    assert again.view()["seq"] == before["seq"] + kept
    assert sum("/turn/" in key for key in stored(again.page)) == kept
    again.move("Draw")


@pytest.mark.parametrize("death", ["throw new Error('Killed.')", "self.close()"])
def test_play_goes_on_after_the_worker_dies(player, server, death):
    deal_zero_sum(player, server, TWO, open_hands="yes")
    [worker] = player.page.workers
    with worker.expect_event("close"):
        worker.evaluate(f"() => {{ setTimeout(() => {{ {death} }}) }}")
    player.page.get_by_role("button", name="Draw").click()
    if death == "self.close()":
        player.wait(16)
    player.wait_for_seq(2)
    player.move("Draw")
    assert stored_moves(player, server) == [(0, "draw"), (1, "draw")]


@pytest.mark.parametrize(
    ("script", "words"),
    [(BLOCKED, "will not let us save"), (PRIVATE, "private window")],
    ids=["blocked", "private"],
)
def test_where_nothing_is_kept_the_page_says_so_and_play_goes_on(
    player, server, axe, script, words
):
    player.page.add_init_script(script)
    player.page.goto(player.url)
    expect(player.page.get_by_role("alert")).to_contain_text(words)
    assert axe(player.page) == []
    player.tap("OK")
    expect(player.page.locator("#standing")).to_contain_text("will not be kept")
    deal_zero_sum(player, server)
    player.move("Draw")


def test_a_device_that_fills_up_in_a_game_plays_on_and_keeps_what_it_had(player, server):
    deal_zero_sum(player, server, TWO, open_hands="yes")
    player.move("Draw")
    player.page.evaluate(f"() => {{ {FULL} }}")
    player.move("Draw")
    expect(player.page.get_by_role("alert")).to_contain_text("This device is full")
    player.tap("OK")
    player.move("Draw")
    assert stored_moves(player, server) == [(0, "draw")]


def test_a_dropped_connection_to_the_database_is_opened_again(player, server):
    deal_zero_sum(player, server, TWO, open_hands="yes")
    player.page.evaluate("""() => {
        const { transaction } = IDBDatabase.prototype;
        IDBDatabase.prototype.transaction = function (...given) {
            IDBDatabase.prototype.transaction = transaction;
            this.close();
            return this.transaction(...given);
        };
    }""")
    player.move("Draw")
    assert stored_moves(player, server) == [(0, "draw")]
    expect(player.page.locator("#warning")).to_have_count(0)


def test_a_newer_format_is_refused_untouched(player, server):
    fill_database(player, server, 2, {"from": "the future"})
    player.page.goto(player.url)
    expect(player.page.get_by_role("alert")).to_contain_text("A newer zeronine")
    player.tap("OK")
    deal_zero_sum(player, server)
    player.move("Draw")
    assert stored(player.page) == {"from": "the future"}


def test_what_the_first_format_stored_opens(player, server):
    kept = json.loads((PROMISES / "browser_storage" / "1.json").read_bytes())
    fill_database(player, server, 1, kept["values"])
    player.page.goto(player.url)
    player.press(player.page.get_by_role("link", name="Continue Zero-Sum"))
    player.act(player.view())


def test_the_first_thing_stored_asks_for_lasting_storage(player):
    player.page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    player.page.goto(player.url)
    expect(player.page.locator("#standing")).to_contain_text("In a private window")
    player.post("/who", [("animal", "fox")])
    expect(player.page.locator("#standing")).not_to_contain_text("In a private window")
    assert player.page.evaluate("window.asked")


def test_an_ipad_is_told_of_the_home_screen(new_player):
    player = new_player(has_touch=True)
    player.page.add_init_script("navigator.standalone = false")
    player.page.goto(player.url)
    expect(player.page.locator("#standing")).to_contain_text("Add to Home Screen")

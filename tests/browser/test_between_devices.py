"""Two browsers at one table, on plain HTTP under a name that is not a secure context."""

from time import monotonic

import pytest
from playwright.sync_api import expect

from tests.browser.deals import stack_get9
from tests.browser.player import PHONE, TABLET
from tests.browser.timers import let_timers_run
from tests.clients import eventually
from tests.servers import ThreadServer
from zeronine.classroom.presence import GRACE_SECONDS
from zeronine.tables.options import STEAL_SECONDS


@pytest.fixture
def new_device(new_player, server):
    def new_device(size=TABLET, *, sockets=True):
        device = new_player(size, url=f"http://school.test:{server.port}")
        let_timers_run(device)  # Reconnecting takes real waits.
        device.expects_network_errors = True
        if not sockets:
            device.page.route_web_socket("**/*", lambda socket: socket.close())
        return device

    return new_device


def invite(host, title="Zero-Sum", guests=1, **answers):
    host.begin(title, ["person", *["guest"] * guests], pace="instant", **answers)
    return host.page.locator("#link").input_value()


def sit(guest, link):
    guest.page.goto(link)
    guest.tap("Sit down")
    expect(guest.page.locator("#seats, #board")).to_be_visible()


def start(host, *guests):
    expect(host.page.locator(".places .empty")).to_have_count(0)
    host.tap("Start")
    for device in (host, *guests):
        expect(device.prompt).to_be_visible()


def play_moves(devices, most):
    for _ in range(most):
        views = [device.view() for device in devices]
        if views[0]["over"]:
            return
        device, view = next(pair for pair in zip(devices, views, strict=True) if pair[1]["actions"])
        device.act(view)


def let_time_pass_until(server, device, words):
    def said():
        server.clock.time += GRACE_SECONDS / 4
        return words in device.prompt.inner_text()

    eventually(said)


@pytest.mark.parametrize("title", ["Zero-Sum", "Get 9"])
def test_two_browsers_finish_a_game_through_a_reload_an_outage_and_blocked_sockets(
    new_device, server, title
):
    host, guest = new_device(), new_device(PHONE, sockets=False)
    sockets = []
    host.page.on("websocket", sockets.append)
    invite(host, title)
    assert host.page.evaluate("[isSecureContext, 'randomUUID' in crypto]") == [False, False]
    guest.page.goto(guest.url)
    guest.page.get_by_role("link", name="Join with a code").click()
    guest.page.get_by_label("Type the code").fill(
        " ".join(host.page.locator(".code").inner_text().lower())
    )
    guest.tap("Join")
    start(host, guest)

    play_moves([host, guest], 3)
    guest.page.reload()
    play_moves([host, guest], 2)
    for device in (host, guest):
        while not (view := device.view())["actions"]:
            play_moves([host, guest], 1)
        device.page.context.set_offline(True)
        expect(device.prompt).to_contain_text("You are offline")
        action = view["actions"][-1]
        device.tap({"decline": "No steal"}.get(action, action.title()), ".actions")
        assert server.table(device.table_id).seq == view["seq"]
        device.page.context.set_offline(False)
        device.wait_for_seq(view["seq"] + 1)
        expect(device.prompt).not_to_contain_text("You are offline")
        assert server.table(device.table_id).moves[view["seq"] - 3].action == action
    play_moves([host, guest], 500)

    assert host.see_result()["scores"] == guest.see_result()["scores"]
    assert len(sockets) >= 3  # The lobby's, the board's, and one after the outage.
    finished = host.page.url
    host.tap("Play again")
    expect(guest.page.get_by_text("The next game is ready")).to_be_visible()
    guest.tap("Play again")
    for device in (host, guest):
        expect(device.prompt).to_be_visible()
    assert host.page.url == guest.page.url != finished
    assert (host.view()["seat"], guest.view()["seat"]) == (1, 0)


def test_a_move_whose_answer_is_lost_is_sent_again_and_counts_once(new_device, server):
    host, guest = new_device(sockets=False), new_device()
    sit(guest, invite(host))
    start(host, guest)
    sent = []

    def lose_the_first_answer(route):
        sent.append(route.request.post_data_json)
        if len(sent) > 1:
            return route.continue_()
        url = route.request.url.replace("school.test", "127.0.0.1")
        assert route.fetch(
            url=url, headers={"cookie": cookie, "content-type": "application/json"}
        ).json()["ok"]
        return route.abort()

    cookie = "; ".join(f"{each['name']}={each['value']}" for each in host.page.context.cookies())
    host.page.route("**/commands", lose_the_first_answer)
    with host.page.expect_response("**/commands"):
        host.tap("Draw", ".actions")
    assert sent[0] == sent[1]
    assert len(server.table(host.table_id).moves) == 1


def test_both_pages_carry_on_by_themselves_when_the_server_comes_back(new_device, server, tmp_path):
    host, guest = new_device(), new_device(sockets=False)
    sit(guest, invite(host))
    start(host, guest)
    host.tap("No thanks")
    server.stop()
    expect(guest.prompt).to_contain_text("Your game is safe")
    host.tap("Draw", ".actions")
    with ThreadServer.on_sqlite(tmp_path, port=server.port):
        guest.tap("No thanks")
        expect(guest.news).to_contain_text("Fox drew a card")
        guest.move("Draw")
        expect(host.news).to_contain_text("Panda drew a card")


def test_one_seat_can_be_open_in_two_tabs(new_device):
    host, guest = new_device(), new_device()
    sit(guest, invite(host))
    start(host, guest)
    second_tab = host.page.context.new_page()
    second_tab.goto(host.page.url)
    second_tab.get_by_role("button", name="Draw").click()
    expect(host.news).to_contain_text("You drew a card")


def test_a_missing_player_is_replaced_by_a_bot_and_takes_the_seat_back(new_device, server, axe):
    host, guest = new_device(), new_device()
    link = invite(host)
    sit(guest, link)
    start(host, guest)
    guest.page.goto(guest.url)
    host.move("Draw")
    let_time_pass_until(server, host, "Panda is offline")
    assert axe(host.page) == []
    host.move("Let a bot play")
    assert host.view()["actions"]
    guest.press(guest.page.get_by_role("link", name="Continue"))
    guest.move("Take my seat back")
    host.move("Draw")
    assert guest.view()["actions"]


def test_the_host_moves_a_seat_to_a_new_device_and_then_ends_the_game(new_device, axe):
    host, old, new = new_device(), new_device(), new_device(PHONE)
    link = invite(host)
    sit(old, link)
    start(host, old)
    hand = old.view()["position"]["hand"]
    host.tap("Menu")
    host.page.get_by_role("link", name="Players and invites").click()
    host.press(host.page.get_by_role("button", name="New device"))
    expect(old.button("Sit down")).to_be_visible()
    sit(new, link)
    assert new.view()["position"]["hand"] == hand
    expect(host.page.locator(".places .empty")).to_have_count(0)
    assert axe(host.page) == []
    host.page.get_by_text("End the game").click()
    host.tap("Yes, end it for everyone")
    for device in (host, new):
        expect(device.page.locator(".result")).to_contain_text("ended early")


def test_a_friend_who_is_still_at_the_last_game_is_waited_for(new_device, server):
    host, guest = new_device(sockets=False), new_device()
    sit(guest, invite(host))
    start(host, guest)
    host.page.goto(f"{host.page.url}/seats")
    host.page.get_by_text("End the game").click()
    host.tap("Yes, end it for everyone")
    expect(guest.button("Play again")).to_be_visible()
    host.tap("Play again")
    let_time_pass_until(server, host, "Panda is still looking at the last game")
    expect(host.button("Let a bot play")).to_have_count(0)


def test_the_lobby_shows_who_has_sat_down_and_the_host_adds_a_bot(new_device, axe):
    host, guest = new_device(), new_device(PHONE)
    link = invite(host, guests=2)
    host.tap("Start")
    expect(host.page.get_by_role("alert")).to_contain_text("one more player")
    host.tap("Copy")
    expect(host.page.locator("#status")).to_contain_text("Copied")
    for address in (f"{guest.url}/join", link):
        guest.page.goto(address)
        assert axe(guest.page) == []
    guest.tap("Sit down")
    expect(host.page.locator(".places li").nth(1)).to_contain_text("Here")
    expect(host.page.get_by_role("alert")).to_have_count(0)
    host.page.get_by_text("Add a bot").click()
    host.page.get_by_role("button", name="Penguin").click()
    expect(guest.page.locator(".places")).to_contain_text("Hard bot")
    assert axe(host.page) == axe(guest.page) == []
    assert guest.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    host.tap("Start")
    expect(host.page.get_by_role("alert")).to_contain_text("A seat is still empty")
    assert axe(host.page) == []
    host.tap("Start without them")
    expect(guest.prompt).to_be_visible()
    assert [seat["bot"] for seat in guest.view()["seats"]] == [None, None, "hard"]


def test_in_a_race_the_others_are_told_who_was_first_and_a_claim_runs_out(new_device, server):
    host, quick, slow = new_device(), new_device(), new_device()
    link = invite(host, "Get 9", guests=2)
    for guest in (quick, slow):
        sit(guest, link)
    stack_get9(server, [6, 3, 11, 2, 0, 0, 1, 12, 12], "+", players=3)
    start(host, quick, slow)
    host.move("Throw")
    host.move("Pass")
    expect(slow.button("Steal")).to_be_visible()
    quick.move("Steal")
    expect(slow.prompt).to_contain_text("Panda was first")
    server.clock.time += 2 * STEAL_SECONDS
    expect(slow.button("Steal")).to_be_visible()
    slow.move("Steal")
    slow.act(slow.view())
    assert host.view()["scores"] == [0, 0, 2]


def test_a_page_that_may_not_wait_for_news_asks_at_a_calm_pace_and_keeps_up(new_device, server):
    host, guest = new_device(), new_device(sockets=False)
    sit(guest, invite(host))
    start(host, guest)
    server.site.limits.connections.most = 0
    refused = []
    guest.page.on("response", lambda answer: answer.status == 429 and refused.append(monotonic()))
    guest.page.reload()
    while len(refused) < 3:
        guest.page.wait_for_event("response")
    assert refused[2] - refused[0] > 2
    host.move("Draw")
    guest.wait_for_seq(host.view()["seq"])

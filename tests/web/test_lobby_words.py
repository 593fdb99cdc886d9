"""What a shared table says of who is there, and of who is not."""

from tests.clients import eventually, http
from tests.web.test_invite import device_line, manage, open_lobby, view
from zeronine.classroom.presence import GRACE_SECONDS


def test_a_friend_at_the_last_game_is_coming_and_is_offline_only_once_gone(servers):
    with http(servers[0].url) as host, http(servers[1].url) as guest:
        path, code = open_lobby(host)
        guest.post("/join", data={"code": code})
        manage(host, path, "start")
        manage(host, path, "end")

        def after_a_while():
            for server in set(servers):
                server.clock.time += GRACE_SECONDS / 8
            sharing = view(host, again)["sharing"]
            return sharing["coming"], sharing["away"]

        again = host.post(f"{path}/rematch").headers["location"]
        with device_line(servers[0], host, again):
            with device_line(servers[1], guest, path):
                eventually(lambda: after_a_while() == ([0], []))
            eventually(lambda: after_a_while() == ([], [0]))


def test_start_asks_before_it_clears_an_invited_friends_seat_away(client):
    path, _ = open_lobby(client, ["person", "guest", "easy"])
    asked = client.post(f"{path}/seats", data={"id": "a", "action": "start"})
    assert "Start without them" in asked.text
    assert not view(client, path)["sharing"]["started"]
    client.post(f"{path}/seats", data={"id": "b", "action": "start", "anyway": "yes"})
    assert len(view(client, path)["scores"]) == 2


def test_a_guest_is_told_who_took_their_seat_unless_they_left_by_themselves(server, client):
    path, code = open_lobby(client, ["person", "guest", "guest"])
    with http(server.url) as guest, http(server.url) as stranger:
        guest.post("/join", data={"code": code})
        manage(client, path, "remove", animal="panda")
        assert "took your seat away" in guest.get(path).text
        assert "your seat" not in stranger.get(path).text
        guest.post("/join", data={"code": code})
        manage(guest, path, "free", animal="frog")
        assert "your seat" not in guest.get(path).text
        guest.post("/join", data={"code": code})
        manage(client, path, "start")
        assert "This game has started" in stranger.get(path).text
        manage(client, path, "free", animal="frog")
        assert "opened your seat for another device" in guest.get(path).text

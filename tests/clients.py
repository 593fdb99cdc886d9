"""A program that plays over the table API, knowing only what the API tells it."""

import ssl
from uuid import uuid4

import httpx

from tests.servers import PATIENCE
from zeronine import get9, zero_sum

# Making one of these for each client would take most of the tests' time.
_UNUSED_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def http(url, **options):
    return httpx.Client(
        base_url=url, timeout=PATIENCE, verify=_UNUSED_TLS, trust_env=False, **options
    )


def good_move(view):
    """The fields of a command that this view's seat may send."""
    actions, position = view["actions"], view["position"]
    if view["game"] == "zero-sum":
        plays = zero_sum.solve(hand=position["hand"], row=position["row"])
    else:
        found = get9.solve(
            hand=position["hand"], dice=position["dice"], rules=get9.Rules(**view["rules"])
        )
        plays = (play for play in found if play.dice >= view["min_dice"])
    play = next(plays, None)
    move = {"id": uuid4().hex, "prompt": view["prompt"], "action": actions[-1]}
    if play and "claim" in actions:
        return move | {"action": "claim"}
    if play and "play" in actions:
        return move | {"action": "play", "text": str(play)}
    return move


class ApiTable:
    def __init__(self, client, game="zero-sum", seats=("person", "person"), **more):
        self.client = client
        response = client.post("/api/tables", json={"game": game, "seats": seats, **more})
        assert response.status_code == 201, response.text
        self.id, self.tokens = response.json()["table"], response.json()["tokens"]
        self.path = f"/api/tables/{self.id}"

    def auth(self, seat):
        return {"authorization": f"Bearer {self.tokens[seat]}"}

    def get(self, seat, suffix=""):
        return self.client.get(self.path + suffix, headers=self.auth(seat))

    def view(self, seat=0):
        return self.get(seat).raise_for_status().json()

    def post(self, seat, command):
        return self.client.post(f"{self.path}/commands", json=command, headers=self.auth(seat))

    def command(self, seat, action, **more):
        return {"id": uuid4().hex, "prompt": self.view(seat)["prompt"], "action": action, **more}

    def send(self, seat, action, **more):
        return self.post(seat, self.command(seat, action, **more)).raise_for_status().json()

    def play_to_the_end(self):
        seat = next(index for index, token in enumerate(self.tokens) if token)
        while not (view := self.view(seat))["over"]:
            people = [other for other in view["waiting"] if self.tokens[other]]
            if view["actions"]:
                assert self.post(seat, good_move(view)).json()["ok"]
            elif people:
                seat = people[0]
            else:
                self.get(seat, f"?after={view['seq']}")
        return view

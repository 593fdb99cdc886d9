"""An animal's work on the trail, done in the same way on either host.

A `host` has `page(path)` for a page's text, and `step(path, fields)` for a board's request.
"""

from uuid import uuid4

from tests.promises.seeing import given_in
from zeronine.games import GAMES

LEFT_HALF_DONE = {"/trail/doubles": "round", "/summit/clear/zero-sum/3": "climb"}


def follow_the_trail(host, who):
    """It leaves a stage and a day's puzzle done, and the two of `LEFT_HALF_DONE`."""
    for path in ("/trail/make-ten", "/daily/2020-02-02/small"):
        while not solve_one(host, f"{path}?who={who}")["look_back"]:
            pass
    for _ in range(2):
        solve_one(host, f"/trail/doubles?who={who}")
    path = "/summit/clear/zero-sum/3"
    climb = given_in(host.page(f"{path}?who={who}"))
    sent = {"moment": climb["moment"], "id": "a", "answer": _plays(climb)[0]}
    assert host.step(f"{path}/answer?who={who}", sent)["played"]


def solve_one(host, path):
    """A gap's cards are tried in turn, so some wrong answers are stored too."""
    puzzle = given_in(host.page(path))
    number, cards = puzzle["number"], puzzle["view"]["position"]["hand"]
    for answer in map(str, cards) if puzzle["line"] else _plays(puzzle):
        sent = {"step": "answer", "number": number, "id": uuid4().hex, "answer": answer}
        if (puzzle := host.step(path, sent))["done"]:
            return host.step(path, {"step": "next", "number": number})
    raise AssertionError(f"No answer solved {puzzle}")


def _plays(shown):
    view = shown["view"]
    rulebook = GAMES[view["game"]].rulebook
    seen = rulebook.view_of(rulebook.read_rules(view["rules"]), view["position"])
    return [str(play) for play in seen.plays()]

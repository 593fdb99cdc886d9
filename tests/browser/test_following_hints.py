"""From any tray that taps can reach, doing what each rung says ends in an accepted play."""

import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from zeronine import pages
from zeronine.core.coach import GAP
from zeronine.core.verdict import Refusal
from zeronine.games import GAMES
from zeronine.get9 import Rules
from zeronine.get9.rules.options import LEVELS
from zeronine.tables.view import position_view
from zeronine.tutor.helping import hint_at

STATIC = Path(pages.__file__).with_name("static")
FOLLOW = "async asked => (await import('/source/following.js')).follow(...asked)"


def get9_case(rng):
    game, rules = GAMES["get9"], Rules(level=rng.choice(LEVELS), join=rng.random() < 0.3)
    hand = sorted(rng.sample(game.rulebook.deck(rules, 2), rng.randint(4, 9)))
    dice = "".join(rng.choices("++--*/??", k=rng.choice([1, 2, 2, 2])))
    view = game.rulebook.view_of(rules, {"hand": hand, "dice": dice})
    one_die = [play for play in view.plays(2) if play.dice == 1]
    if one_die and len(dice) == 2 and rng.random() < 0.3:
        view = view._replace(first_play=rng.choice(one_die))
    # Taps at random seldom make a whole step, so most children begin with one or two.
    cards, taps = [f"hand:{card}:0" for card in rng.sample(hand, 4)], []
    for die in range(rng.randint(0, len(dice))):
        taps += [cards.pop(), f"die-{die}", f"wild-{rng.choice('+-*/')}", cards.pop()]
    return rules, view, taps + [rng.random() for _ in range(rng.randint(0, 6))]


def zero_sum_case(rng):
    game = GAMES["zero-sum"]
    rules = game.rulebook.read_rules({})
    cards = rng.sample(game.rulebook.deck(rules, 2), rng.randint(6, 11))
    view = game.rulebook.view_of(rules, {"hand": cards[4:], "row": cards[:4]})
    return rules, view, [rng.random() for _ in range(rng.randint(0, 5))]


class Child:
    """The real hints and referee, behind the real board."""

    def __init__(self, player, name):
        self.page, self.game = player.page, GAMES[name]
        self.page.route("**/source/**", self._serve)
        self.page.expose_function("hint", self._hint)
        self.page.expose_function("check", self._check)
        self.page.goto(f"{player.url}/cards/get9/help?hand=6+3&dice=%2B")

    def _serve(self, route):
        name = route.request.url.split("/source/")[1]
        route.fulfill(path=(Path(__file__).parent if name == "following.js" else STATIC) / name)

    def _hint(self, asked):
        rules, position = self.game.rulebook.write_rules(self.rules), self.view.position()
        chosen, rung, built = asked["chosen"], asked["rung"], asked.get("built")
        return hint_at(self.game.name, rules, position, chosen, rung, self.in_hand, built)

    def _check(self, text):
        play = self.view.judge(text)
        return {"refused": text} if isinstance(play, Refusal) else play.to_json()

    def follow(self, rules, view, in_hand, taps, rung):
        self.rules, self.view, self.in_hand = rules, view, in_hand
        return self.page.evaluate(
            FOLLOW, [position_view(self.game, rules, view, "fox"), taps, rung]
        )


def check_the_words(story):
    """What each rung said holds of the play that was made."""
    (count, _, card, gap, answer), play = story["rungs"], story["play"]
    more = len(play["cards"]) - count["cards"]
    assert int((re.findall(r"\d+ (?=more|cards)", count["words"]) or [0])[0]) == more
    assert all(line in answer["words"] for line in play.get("lines", [play["shown"]]))
    if more and (named := re.search(r"Use the [+−]?(\d+)", card["words"])):
        assert int(named[1]) in map(abs, play["cards"])
    if more:
        assert (gap["boxes"], gap["cards"]) == (1, len(play["cards"]) - 1)
        line = gap["spoken"].split("? ")[1]
        assert play["shown"] in [line.replace(GAP, str(abs(each))) for each in play["cards"]]


@pytest.mark.parametrize(
    ("name", "case", "cases"), [("get9", get9_case, 160), ("zero-sum", zero_sum_case, 30)]
)
def test_every_hint_can_be_followed_by_taps_to_an_accepted_play(player, name, case, cases):
    child, rng, met = Child(player, name), Random(14), Counter()
    for number in range(cases):
        rules, view, taps = case(rng)
        # As after "Can you use more cards?", when hints lead past a play that is in hand.
        in_hand = str(next(view.plays(2), "")) if number % 3 == 0 else None
        story = child.follow(rules, view, in_hand, taps, 3 if number % 2 else 5)
        before, (first, *later), followed = story["before"], story["rungs"], story["followed"]
        said = [each["words"] for each in later + followed]
        where = (view.position(), rules, in_hand, taps, first["words"], said)
        if "back" in first["words"]:
            assert len(first["pieces"]) < len(before["pieces"]), where
        else:
            assert first["cards"] == before["cards"], where
        if not view.has_play():
            assert "no way" in first["words"] or "no die" in first["words"], where
            continue
        assert "cards" in (story["play"] or {}), where
        assert not any(re.search("put .* back", words) for words in said), where
        assert all(set(first["pieces"]) <= set(each["pieces"]) for each in followed), where
        if len(story["rungs"]) == 5:
            check_the_words(story)
        met.update(
            re.findall(
                "those back|Good start|already|to join|wild|digits",
                " ".join([first["words"], *said]),
            )
        )
    wanted = {"those back", "Good start"}
    assert set(met) >= wanted | (
        {"already", "to join", "wild", "digits"} if name == "get9" else set()
    )

"""Plays a first game against Owl as a screen reader's user would.

All that it knows comes from a screen's `heard()`, the lines of the live log. All that it does is
`press(name, group, copy)`, which finds a button by its accessible name.
"""

import re

from tests.browser.player import SIGN_NAMES, card_name
from tests.clients import eventually
from zeronine import get9, zero_sum

FACES = {name: sign for sign, name in SIGN_NAMES.items()} | {"wild": "?", "blank": "_"}
ENDED = "That is the end of the game!|You win!|Owl wins!|A shared win"
ASKED = f"Your turn|No way to make|Make 9\\.|Can you|very tricky|{ENDED}"


class Listener:
    def __init__(self, screen):
        self.screen = screen
        self.plays = 0

    def play_to_the_end(self, turn):
        """Gives the two scores, as they are said."""
        before = None
        while not re.search(ENDED, self._next_question(before)):
            last_button = turn(self, *self._table())
            before = self.screen.heard()
            self.screen.press(last_button)
        return [int(re.search(r"(\d+) point", line)[1]) for line in self._table()[:2]]

    def _next_question(self, before):
        def question():
            heard = self.screen.heard()
            return heard and heard != before and re.search(ASKED, heard[-1]) and heard[-1]

        return eventually(question)

    def _table(self):
        """The lines for us, Owl and the middle, and the question."""
        self.screen.press("Say the whole table")
        heard = self.screen.heard()
        ours = max(index for index, line in enumerate(heard) if line.startswith("You: "))
        return *heard[ours : ours + 3], heard[-1]

    def pick(self, names, group=None):
        picked = []
        for name in names:
            self.screen.press(name, group, picked.count(name))
            picked.append(name)


def _cards(line):
    listed = re.findall(r"(minus )?(\d+)", line.rpartition(": ")[2])
    return [-int(size) if minus else int(size) for minus, size in listed]


def zero_sum_turn(listener, ours, _owls, middle, question):
    """Picks the cards, and gives the button that ends the turn."""
    play = next(zero_sum.solve(hand=_cards(ours), row=_cards(middle)), None)
    assert question.startswith("Your turn" if play else "No way to make 0")
    if play is None:
        return "Draw" if "Draw" in question else "Pass"
    listener.pick([card_name(play.row_card)], "Middle of the table")
    listener.pick(map(card_name, play.hand_cards), "Your cards")
    listener.plays += 1
    return "Play it"


def get9_turn(listener, ours, _owls, middle, question):
    """With one die, and no steal."""
    if "Throw the die" in question:
        return "Throw"
    if "steal" in question or "Owl passed" in question:
        return "No steal"
    face = middle.removeprefix("Dice: ").removesuffix(".")
    plays = get9.solve(hand=_cards(ours), dice=FACES[face], rules=get9.Rules(dice=1, join=False))
    play = next(plays, None)
    assert question.startswith("Make 9" if play else "No way to make 9")
    if play is None:
        return "Pass"
    (calculation,) = play.to_json()["calculations"]
    (left,), (right,) = calculation["numbers"]
    wild = [f"Use it as {SIGN_NAMES[calculation['steps'][0]['operation']]}"] * (face == "wild")
    listener.pick([str(left), f"{face} die", *wild, str(right)])
    listener.plays += 1
    return "Play it"


TURNS = {"Zero-Sum": zero_sum_turn, "Get 9": get9_turn}

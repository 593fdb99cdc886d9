"""Clears a hand by taps, reading the cards from the page."""

import json

from playwright.sync_api import expect

from zeronine.core.clearing import Layout
from zeronine.games import GAMES
from zeronine.tutor.clearing import Search
from zeronine.tutor.climb import Peak

# What the host says of a step that is too old to change anything.
READ_CLIMB = """async () => {
    const { answer } = document.querySelector("#board").dataset;
    const body = JSON.stringify({ moment: 0, id: "", answer: "" });
    const options = { method: "POST", headers: { "content-type": "application/json" }, body };
    const { transport } = document.documentElement;
    const response = transport ? transport.request(answer, 8000, options) : fetch(answer, options);
    return (await response).text();
}"""


class Climber:
    def __init__(self, player, name, number):
        self.player, self.page = player, player.page
        self.peak = Peak(GAMES[name], number)
        self.search = Search(self.peak.game, self.peak.height)

    def set_out(self):
        """From the summit."""
        name = f"{self.peak.game.title}: {self.peak.cards} "
        self.player.press(self.page.locator(".camp", has_text=name))
        expect(self.page.locator("#board[data-moment]")).to_be_visible()

    @property
    def layout(self):
        climb = json.loads(self.page.evaluate(READ_CLIMB))
        position = climb["view"]["exact_position"]
        supply = position.get("row", climb["supply"][len(climb["played"]) :])
        return Layout(tuple(position["hand"]), tuple(supply))

    def winning_play(self):
        return self.search.winning_plays(self.layout)[0]

    def dead_end(self):
        layout, grader = self.layout, self.peak.game.grader
        winning = self.search.winning_plays(layout)
        others = [play for play in self.search.view(layout).plays() if play not in winning]
        return min(others, key=grader.difficulty)

    def pick(self, play):
        if self.peak.game.name == "get9":
            self.player.pick_get9(play.to_json()["calculations"])
        else:
            self.player.pick_zero_sum(play.row_card, play.hand_cards)

    def move(self, locator):
        """Press something that changes the cards."""
        moment = self.page.locator("#board").get_attribute("data-moment")
        self.player.press(locator)
        expect(self.page.locator("#board")).not_to_have_attribute("data-moment", moment)

    def play(self, play):
        self.pick(play)
        self.move(self.player.main)

    def clear(self):
        while self.layout.hand:
            self.play(self.winning_play())

"""Plays in a browser as a person would, by taps or by keyboard alone."""

import re
from urllib.parse import urlencode

from playwright.sync_api import expect

from zeronine import get9, zero_sum
from zeronine.get9.rules.referee import judge
from zeronine.get9.solving.grader import difficulty

LAPTOP = {"width": 1366, "height": 768}
TABLET = {"width": 1024, "height": 768}
PHONE = {"width": 360, "height": 640}
ZOOMED = {"width": 683, "height": 384}  # The laptop at 200%.

SIGN_NAMES = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}


def card_name(value):
    return f"{'minus' if value < 0 else 'plus'} {abs(value)}"


class Player:
    def __init__(self, page, url, *, keyboard=False):
        self.page, self.url, self.keyboard = page, url, keyboard
        self.prompt = page.locator(".prompt")
        self.tray = page.locator(".work")
        self.news = page.locator(".news")
        self.main = page.locator('#board [data-key="main"]')
        self.chosen = page.locator('.card[aria-pressed="true"]')
        self.expects_network_errors = False

    # Reaching things

    def press(self, locator):
        if not self.keyboard:
            locator.click()
            return
        self.tab_to(locator)
        self.page.keyboard.press("Enter")

    def tab_to(self, locator):
        """Tab, or Shift-Tab if it lies behind us, until it has the focus."""
        target = locator.element_handle()
        where = """target => {
            const focused = document.activeElement;
            if (focused === target) return null;
            const place = focused.compareDocumentPosition(target);
            return place & Node.DOCUMENT_POSITION_PRECEDING ? "Shift+Tab" : "Tab";
        }"""
        for _ in range(120):
            if (key := target.evaluate(where)) is None:
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"The keyboard cannot reach {locator}")

    def button(self, name, within="body"):
        return self.page.locator(within).get_by_role("button", name=name, exact=True)

    def tap(self, name, within="body"):
        self.press(self.button(name, within))

    def tap_unchosen(self, name, within):
        zone = self.page.locator(within)
        self.press(zone.get_by_role("button", name=name, exact=True, pressed=False).first)

    def for_grown_ups(self, name):
        """Open the grown-ups' door, and follow this link."""
        self.press(self.page.locator("summary", has_text="For grown-ups"))
        self.press(self.page.get_by_role("link", name=name))

    # Setting up

    def set_up(self, title, seats=None, **answers):
        """From the home page to the set-up form, filled in."""
        page = self.page
        page.goto(self.url)
        self.press(page.locator(".boxes").get_by_role("link", name=title))
        page.wait_for_url("**/new/*")
        for _ in range(len(seats or ()) - page.locator(".seat").count()):
            self.tap("Add a bot")
        for index, kind in enumerate(seats or ()):
            self.seat(index, kind)
        if answers:
            self._open_the_door()
        for name, value in answers.items():
            self._choose(name, value)

    def seat(self, index, kind):
        """Tap a seat, and then the face of whoever is to have it."""
        page, field = self.page, self.page.locator('[name="seat"]').nth(index)
        if field.input_value() == kind:
            return
        self.press(page.locator(".seat").nth(index))
        face = page.locator(f'[data-kind="{kind}"]')
        if kind in ("greedy", "random"):
            self._open_the_door()
        elif not face.is_visible():
            self.press(page.locator('[data-kind="friend"]'))
        self.press(face)
        expect(field).to_have_value(kind)

    def _open_the_door(self):
        if not self.page.locator("details[open]").count():
            self.press(self.page.locator("summary"))

    def _choose(self, name, value):
        field = self.page.locator(f'[name="{name}"]')
        if field.count() == 1:
            field.set_checked(value == "yes")
            return
        radio = self.page.locator(f'[name="{name}"][value="{value}"]')
        if self.keyboard:
            self.tab_to(self.page.locator(f'[name="{name}"]:checked'))
            for _ in range(field.count()):
                if not radio.is_checked():
                    self.page.keyboard.press("ArrowRight")
        else:
            radio.check()
        expect(radio).to_be_checked()

    def begin(self, title, seats=None, **answers):
        self.set_up(title, seats, **answers)
        self.tap("Play")
        self.page.wait_for_url("**/t/*")

    def sit_down(self, game, seats=("person", "person"), **answers):
        """Straight to the board, by posting the form. Bots move at once unless told otherwise."""
        fields = [*{"pace": "instant", **answers}.items(), *(("seat", kind) for kind in seats)]
        self.post(f"/new/{game}", fields)
        return self.view()

    def post(self, path, fields):
        """As a form would, and then go where it leads."""
        response = self.page.request.post(
            self.url + path,
            data=urlencode(fields),
            headers={"content-type": "application/x-www-form-urlencoded"},
            max_redirects=0,
        )
        self.page.goto(self.url + response.headers["location"])

    # Following the game

    @property
    def table_id(self):
        return self.page.url.rsplit("/", 1)[1]

    def view(self):
        """What the host says, once the page has drawn the same."""
        while True:
            view = self.fetch_view()
            if self.wait_for_seq(view["seq"]) == view["seq"]:
                return view

    def fetch_view(self):
        fetch = "id => fetch(`/api/tables/${id}`).then(response => response.json())"
        return self.page.evaluate(fetch, self.table_id)

    def answered(self, ending):
        """Waits, after its block, until the host has answered a script at such an address."""
        return self.page.expect_response(re.compile(rf"/{re.escape(ending)}(\?.*)?$"))

    def wait_for_seq(self, seq):
        drawn = """seq => {
            const drawn = Number(document.querySelector("#board")?.dataset.seq);
            return drawn >= seq && !document.querySelector("#board[data-busy]") && { drawn };
        }"""
        return self.page.wait_for_function(drawn, arg=seq).json_value()["drawn"]

    def then_wait(self, act):
        """Do something that changes the game, and wait for the page to show it."""
        seq = self.view()["seq"]
        act()
        self.wait_for_seq(seq + 1)

    def move(self, name):
        self.then_wait(lambda: self.tap(name, ".actions"))

    def wait(self, seconds):
        """Move the page's clock."""
        self.page.clock.run_for(round(seconds * 1000))

    def uncover(self):
        if self.button("Show my cards").count():
            self.tap("Show my cards")

    # Entering plays

    def pick_zero_sum(self, row_card, hand_cards):
        self.tap_unchosen(card_name(row_card), ".middle")
        for card in hand_cards:
            self.tap_unchosen(card_name(card), ".hand")

    def pick_get9(self, calculations):
        """Tap in a play from the pieces that `to_json` gives."""
        numbers = steps = 0
        for calculation in calculations:
            first_step = steps
            for index, cards in enumerate(calculation["numbers"]):
                if index:
                    self.pick_die(calculation["steps"][index - 1]["operation"])
                    steps += 1
                self.tap_unchosen(str(cards[0]), ".hand")
                if len(cards) == 2:
                    self.press(self.page.locator(f'[data-key="join-{numbers}"]'))
                    self.tap_unchosen(str(cards[1]), ".hand")
                numbers += 1
            for index, step in enumerate(calculation["steps"], first_step):
                for _ in range(step["cross_sums"]):
                    self.press(self.page.locator(f'[data-key="cross-sum-{index}"]'))
            if calculation["right_first"] and self.button("Move the brackets").count():
                self.tap("Move the brackets")

    def pick_written(self, text):
        """Tap in a right Get 9 play."""
        view = self.view()
        hand, dice = tuple(view["position"]["hand"]), view["position"]["dice"]
        play = judge(text, hand, dice, get9.Rules(**view["rules"]))
        self.pick_get9(play.to_json()["calculations"])

    def pick_step(self, left, operation, right):
        self.tap_unchosen(str(left), ".hand")
        self.pick_die(operation)
        self.tap_unchosen(str(right), ".hand")

    def pick_die(self, operation):
        name = SIGN_NAMES[operation]
        middle = self.page.locator(".middle")
        if middle.get_by_role("button", name=f"{name} die", pressed=False).count():
            self.tap_unchosen(f"{name} die", ".middle")
        else:
            self.tap_unchosen("wild die", ".middle")
            self.tap(f"Use it as {name}")

    def submit(self):
        seq = self.view()["seq"]
        self.tap("Play it")
        as_it_is = self.button("No, play it")
        expect(
            as_it_is.or_(self.page.locator(f'#board:not([data-seq="{seq}"])')).first
        ).to_be_visible()
        if as_it_is.count():
            self.press(as_it_is)
        self.wait_for_seq(seq + 1)

    def hint(self):
        """Climb one rung, and give what is said."""
        with self.answered("hint"):
            self.tap("Hint")
        expect(self.page.locator("#board:not([data-asking]) .tray.hinting")).to_be_visible()
        return self.prompt.inner_text()

    def clear_tray(self):
        pieces = self.page.locator(".tray").get_by_role("button", name=re.compile("Put back"))
        while pieces.count():
            self.press(pieces.first)

    # Whole turns

    def act(self, view):
        """Make one good move: a biggest play if there is one."""
        actions, play = view["actions"], best_play(view)
        self.uncover()
        if "throw" in actions:
            self.move("Throw")
        elif "claim" in actions:
            self.move("Steal" if play else "No steal")
        elif play is None:
            self.move(actions[-1].title())
        elif view["game"] == "zero-sum":
            self.pick_zero_sum(play.row_card, play.hand_cards)
            self.submit()
        else:
            self.clear_tray()
            self.pick_get9(play.to_json()["calculations"])
            self.submit()

    def play_to_the_end(self):
        while not (view := self.view())["over"]:
            if view["actions"]:
                self.act(view)
            else:
                self.wait_for_seq(view["seq"] + 1)
        return self.see_result()

    def see_result(self):
        if self.button("Who won?").count():  # The last play is still laid out.
            self.tap("Who won?")
        expect(self.button("Play again")).to_be_visible()
        return self.view()


def best_play(view):
    position = view["position"]
    if view["game"] == "zero-sum":
        return next(zero_sum.solve(hand=position["hand"], row=position["row"]), None)
    plays = get9.solve(
        hand=position["hand"], dice=position["dice"], rules=get9.Rules(**view["rules"])
    )
    plays = [play for play in plays if play.dice >= view["min_dice"]]
    return min(plays, key=lambda play: (-len(play.cards), difficulty(play)), default=None)

"""A `Player` on the static site, where a page arrives some time after its address changes."""

from contextlib import contextmanager

from playwright.sync_api import Locator

from tests.browser.player import Player

# Until Python is ready no page can arrive, so only a test that acts early on purpose goes on.
HAS_ARRIVED = """mayBeEarly => {
    const { python, arrived } = document.documentElement?.dataset ?? {};
    return python === "ready" ? arrived === location.href : mayBeEarly;
}"""
LOCATOR_INPUT = (
    *("click", "dblclick", "tap", "press", "press_sequentially", "dispatch_event"),
    *("check", "uncheck", "set_checked", "select_option", "set_input_files"),
)
NOTE_ANSWERS = """window.answered = [];
Object.defineProperty(HTMLHtmlElement.prototype, "transport", { set(transport) {
    const { request } = transport;
    transport.request = (url, ...rest) => request(url, ...rest).finally(() => answered.push(url));
    Object.defineProperty(this, "transport", { value: transport });
} });"""
SEND_FORM = """([action, fields]) => {
    const form = Object.assign(document.createElement("form"), { method: "post" });
    form.setAttribute("action", action);
    for (const [name, value] of fields)
        form.append(Object.assign(document.createElement("input"), { name, value }));
    document.body.append(form);
    form.requestSubmit();
}"""


def _followed_by(wait, act):
    def acting(*arguments, **options):
        result = act(*arguments, **options)
        wait(*arguments)
        return result

    return acting


def _await_arrival(page):
    page.wait_for_function(HAS_ARRIVED, arg=True)


def make_locators_wait(monkeypatch):
    """Playwright waits for a page that a click loads, but knows nothing of one that is swapped."""
    for name in LOCATOR_INPUT:
        act = _followed_by(lambda locator, *_: _await_arrival(locator.page), getattr(Locator, name))
        monkeypatch.setattr(Locator, name, act)


class SitePlayer(Player):
    def __init__(self, page, url, **options):
        super().__init__(page, url, **options)
        page.add_init_script(NOTE_ANSWERS)
        self.goto_at_once = page.goto
        for name in ("goto", "reload", "go_back", "go_forward"):
            setattr(page, name, _followed_by(lambda *_: self.settle(), getattr(page, name)))
        for device, names in (
            (page, ("click", "press", "select_option", "set_input_files")),
            (page.keyboard, ("press", "type", "up")),
            (page.mouse, ("click", "dblclick", "up")),
            (page.touchscreen, ("tap",)),
        ):
            for name in names:
                act = _followed_by(lambda *_: _await_arrival(page), getattr(device, name))
                setattr(device, name, act)

    def settle(self):
        if self.page.url != "about:blank":
            self.page.wait_for_function(HAS_ARRIVED, arg=False)

    def press(self, locator):
        super().press(locator)
        self.settle()

    def post(self, path, fields):
        if self.page.url == "about:blank":
            self.page.goto(self.url)
        self.page.evaluate(SEND_FORM, [f"#{path}", fields])
        self.settle()

    def fetch_view(self):
        fetch = """id => document.documentElement.transport.request(`#/t/${id}/view`, 0, {})
            .then(response => response.json())"""
        return self.page.evaluate(fetch, self.table_id)

    @contextmanager
    def answered(self, ending):
        self.page.evaluate("answered.length = 0")
        yield
        is_answered = "end => answered.some(url => url.split('?')[0].endsWith(end))"
        self.page.wait_for_function(is_answered, arg=ending)

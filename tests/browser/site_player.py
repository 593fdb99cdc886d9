"""A `Player` on the static site, where a page arrives some time after its address changes."""

from contextlib import contextmanager

from tests.browser.player import Player

SETTLED = 'html[data-python="ready"]:not([data-waiting])'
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


class SitePlayer(Player):
    def __init__(self, page, url, **options):
        super().__init__(page, url, **options)
        page.add_init_script(NOTE_ANSWERS)
        self.goto_at_once = page.goto
        for name in ("goto", "reload", "go_back", "go_forward"):
            setattr(page, name, self._settling(getattr(page, name)))

    def _settling(self, act):
        def settled(*arguments, **options):
            result = act(*arguments, **options)
            self.settle()
            return result

        return settled

    def settle(self):
        if self.page.url != "about:blank":
            self.page.locator(SETTLED).wait_for(state="attached")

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
        self.page.wait_for_function("end => answered.some(url => url.endsWith(end))", arg=ending)

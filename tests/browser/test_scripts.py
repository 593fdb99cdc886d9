"""What every script relies on: that it can be unmounted, and that a redraw takes new handlers."""

from pathlib import Path

import pytest

from zeronine import pages

STATIC = Path(pages.__file__).with_name("static")
COUNTING = """{
  const left = (window.leftBehind = new Set());
  for (const target of [window, document]) {
    const add = target.addEventListener;
    target.addEventListener = (type, listener, options) => {
      const noted = { what: type };
      if (new Error().stack.includes("site.js")) left.add(noted);
      options?.signal?.addEventListener("abort", () => left.delete(noted));
      add.call(target, type, listener, options);
    };
  }
  const timers = new Map();
  const [set, clear] = [setTimeout, clearTimeout];
  window.setTimeout = (then, ms) => {
    const timer = set(() => (left.delete(timers.get(timer)), then()), ms);
    timers.set(timer, { what: `timer ${ms}` });
    if (new Error().stack.includes("site.js")) left.add(timers.get(timer));
    return timer;
  };
  window.clearTimeout = (timer) => (left.delete(timers.get(timer)), clear(timer));
  window.setInterval = () => left.add({ what: "interval" });
}"""


@pytest.mark.parametrize("button", ["Zero-Sum", "Get 9", "Print and play"])
def test_an_unmounted_page_leaves_no_listener_or_timer(player, button):
    page = player.page
    page.add_init_script(COUNTING)
    page.goto(player.url)
    if button == "Print and play":
        player.for_grown_ups(button)
    else:
        page.get_by_role("link", name=button).first.click()
        page.locator(".go .main").click()
        page.wait_for_selector("#board[data-seq]")
    page.wait_for_function("() => window.leftBehind.size > 1")
    page.evaluate("dispatchEvent(new PageTransitionEvent('pagehide'))")
    # The host's own listeners, for leaving the page and for Back, are all that stay.
    left = "[...leftBehind].map(each => each.what).join()"
    page.wait_for_function(f"() => {left} === 'pagehide,pageshow'")


def test_a_redraw_replaces_and_removes_handlers_of_any_kind(player):
    page = player.page
    page.route("**/dom.js", lambda route: route.fulfill(path=STATIC / "lib" / "dom.js"))
    page.goto(player.url)
    heard = page.evaluate("""async () => {
      const { h, patch } = await import("/dom.js");
      const [parent, heard] = [h("div"), []];
      for (const name of ["first", "second", null]) {
        patch(parent, [h("input", { oninput: name && (() => heard.push(name)) })]);
        parent.firstChild.dispatchEvent(new Event("input"));
      }
      return heard;
    }""")
    assert heard == ["first", "second"]

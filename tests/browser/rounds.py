"""Plays a round by taps alone, with no knowledge of its answers."""

from playwright.sync_api import expect

MOST_TAPS = 60


def arrive(player, path, animal="Fox"):
    """Follow a link on a new device, and so be asked who is playing."""
    player.page.goto(player.url + path)
    player.tap(animal)
    settled(player)


def settled(player):
    expect(player.page.locator("#board[data-puzzle]:not([data-asking])")).to_be_visible()


def solve(player):
    """Tap what the arrow points at. With no arrow, ask for a hint."""
    page = player.page
    for _ in range(MOST_TAPS):
        if page.locator(".tray.praising").count():
            return
        if (shown := page.locator('.pointed, .lit:not([aria-pressed="true"])')).count():
            player.press(shown)
        elif "No way" in player.prompt.inner_text():
            player.tap("No way")
        else:
            player.press(page.locator('[data-key="hint"]'))
        settled(player)
    raise AssertionError(f"The hints lead nowhere: {player.prompt.inner_text()}")


def go_on(player):
    player.press(player.main)
    settled(player)


def finish(player):
    while not player.page.locator(".looking-back").count():
        solve(player)
        go_on(player)

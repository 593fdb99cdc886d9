"""For a journey in which pages must wait and try again by themselves."""


def let_timers_run(player):
    """Once time passes, a form or link waits for the server's word, and `press` must wait too."""
    player.page.clock.resume()
    press = player.press

    def press_and_arrive(locator):
        press(locator)
        player.page.locator("html:not([data-held-back])").wait_for(state="attached")

    player.press = press_and_arrive

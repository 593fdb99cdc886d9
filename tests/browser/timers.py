"""For a journey in which pages must wait and try again by themselves."""


def let_timers_run(player):
    """The date still stands, so the server has always just answered, and no tap is held back.

    Playwright waits for the page that a click leads to only if it is asked for at once.
    """
    player.page.clock.set_fixed_time("2040-01-01")

"""From what a bot sees to the move that it makes."""

from itertools import islice
from random import Random

from zeronine.bots.players import Bot
from zeronine.core.game import AnyGame
from zeronine.core.grader import Grader
from zeronine.core.play import Play
from zeronine.core.state import Move, View

_PLAYS_COMPARED = 60


Decision = tuple[str, Play | None]  # An action, and with "play" the play.


def choose_move(bot: Bot, seat: int, view: View, game: AnyGame, rng: Random) -> Move:
    """A throw comes back without dice: throwing them is the caller's job."""
    if view.actions == ("throw",):
        return Move(seat, "throw")
    action, play = decide(bot, view, game, rng)
    return Move(seat, action, str(play) if play else None)


def decide(bot: Bot, view: View, game: AnyGame, rng: Random) -> Decision:
    """A bot keeps no memory, so that any server can move it. Having claimed, it looks again a few
    times for what it saw, and then settles for the easiest play.
    """
    actions, play = view.actions, bot.find(view, game, rng)
    if "claim" in actions:
        return ("claim" if play else "decline"), None
    if play is None and actions[-1] in ("play", "decline"):
        second_looks = (bot.find(view, game, rng) for _ in range(3))
        play = next(filter(None, second_looks), None) or easiest_play(view, game.grader)
    return ("play" if play else actions[-1]), play


def easiest_play(view: View, grader: Grader[Play]) -> Play | None:
    """Of the first few plays of each small size, the easiest to see; failing that, any play."""
    small = [play for size in (2, 3, 4) for play in islice(view.plays(size), _PLAYS_COMPARED)]
    return min(small or islice(view.plays(), _PLAYS_COMPARED), key=grader.difficulty, default=None)

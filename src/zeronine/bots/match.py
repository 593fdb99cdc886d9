"""Bots playing whole games against each other."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random

from zeronine.bots.moves import Decision, decide
from zeronine.bots.players import Bot
from zeronine.core.cards import Cards
from zeronine.core.chance import throw_dice
from zeronine.core.game import AnyGame
from zeronine.core.play import Play
from zeronine.core.state import Applied, Move, State, View
from zeronine.core.verdict import Refusal

Player = Callable[[View, AnyGame, Random], Decision]
# The seat, its view (none before a throw), the action, its play or dice, and the state after it.
Step = tuple[int, View | None, str, Play | None, str, State]


def as_player(bot: Bot) -> Player:
    return partial(decide, bot)


def steps(
    game: AnyGame,
    rules: object,
    players: Sequence[Player],
    deck: Cards,
    rng: Random,
    dice: Random | None = None,
) -> Iterator[Step]:
    """Every move of one game. Steals are offered in turn, since bots cannot race.

    With a source of their own, the `dice` fall the same way whatever the bots choose.
    """
    state = game.rulebook.deal(rules, len(players), deck)
    has_dice = bool(game.rulebook.dice(rules))
    while waiting := state.waiting:
        seat = waiting[0]
        if has_dice and "throw" in state.actions(seat):
            thrown = throw_dice(game, rules, dice or rng, state.turn)
            state = state.after(seat, "throw", None, thrown)
            yield seat, None, "throw", None, thrown, state
        else:
            view = state.view(seat)
            action, play = players[seat](view, game, rng)
            state = state.after(seat, action, play)
            yield seat, view, action, play, "", state


def move_of(step: Step) -> Move:
    seat, _, action, play, thrown, _ = step
    return Move(seat, action, str(play) if play else None, thrown or None)


def play_out(
    game: AnyGame,
    rules: object,
    bots: Sequence[Bot],
    deck: Cards,
    rng: Random,
    dice: Random | None = None,
) -> Iterator[Applied]:
    """The same game, with each move also written down and put to the referee, as at a table."""
    state = game.rulebook.deal(rules, len(bots), deck)
    for step in steps(game, rules, [as_player(bot) for bot in bots], deck, rng, dice):
        applied = state.apply(move_of(step))
        if isinstance(applied, Refusal):
            raise AssertionError(f"A bot's move was refused: {move_of(step)}: {applied.phrase}")
        state = applied.state
        yield applied

"""Bots playing whole games against each other."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from typing import Any

from zeronine.bots.moves import Decision, decide
from zeronine.bots.players import Bot
from zeronine.core.cards import Cards
from zeronine.core.chance import throw_dice
from zeronine.core.game import Applied, Coach, Game, Move, Play, State, View
from zeronine.core.verdict import Refusal

Player = Callable[[View, Coach, Random], Decision]
# The seat, its view (none before a throw), the action, its play or dice, and the state after it.
Step = tuple[int, View | None, str, Play | None, str, State]


def as_player(bot: Bot) -> Player:
    return partial(decide, bot)


def steps(
    game: Game[Any],
    rules: object,
    players: Sequence[Player],
    deck: Cards,
    luck: Random,
    dice: Random | None = None,
) -> Iterator[Step]:
    """Every move of one game. Steals are offered in turn, since bots cannot race.

    With a source of their own, the `dice` fall the same way whatever the bots choose.
    """
    state, coach = game.deal(rules, len(players), deck), game.coach
    has_dice = bool(game.dice(rules))
    while waiting := state.waiting:
        seat = waiting[0]
        if has_dice and "throw" in state.actions(seat):
            thrown = throw_dice(game, rules, dice or luck)
            state = state.after(seat, "throw", None, thrown)
            yield seat, None, "throw", None, thrown, state
        else:
            view = state.view(seat)
            action, play = players[seat](view, coach, luck)
            state = state.after(seat, action, play)
            yield seat, view, action, play, "", state


def move_of(step: Step) -> Move:
    seat, _, action, play, thrown, _ = step
    return Move(seat, action, str(play) if play else None, thrown or None)


def play_out(
    game: Game[Any],
    rules: object,
    bots: Sequence[Bot],
    deck: Cards,
    luck: Random,
    dice: Random | None = None,
) -> Iterator[Applied]:
    """The same game, with each move also written down and put to the referee, as at a table."""
    state = game.deal(rules, len(bots), deck)
    for step in steps(game, rules, [as_player(bot) for bot in bots], deck, luck, dice):
        applied = state.apply(move_of(step))
        if isinstance(applied, Refusal):
            raise AssertionError(f"A bot's move was refused: {move_of(step)}: {applied.phrase}")
        state = applied.state
        yield applied

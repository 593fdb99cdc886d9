"""Bots playing whole games against each other."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random

from zeronine.bots.moves import choose_move
from zeronine.bots.players import BOTS, Bot
from zeronine.core.cards import Cards
from zeronine.core.chance import shuffled_deck, throw_dice
from zeronine.core.game import Applied, Game, Move
from zeronine.core.verdict import Refusal
from zeronine.games import GAMES


def play_out(
    game: Game[object],
    rules: object,
    bots: Sequence[Bot],
    deck: Cards,
    luck: Random,
    dice: Random | None = None,
) -> Iterator[Applied]:
    """Every move of one game. Steals are offered in turn, since bots cannot race.

    With a source of their own, the `dice` fall the same way whatever the bots choose.
    """
    state = game.deal(rules, len(bots), deck)
    while waiting := state.waiting:
        seat = waiting[0]
        move = choose_move(bots[seat], seat, state.view(seat), game.coach, luck)
        if move.action == "throw":
            move = Move(seat, "throw", dice=throw_dice(game, rules, dice or luck))
        applied = state.apply(move)
        if isinstance(applied, Refusal):
            raise AssertionError(f"A bot's move was refused: {move}: {applied.phrase}")
        state = applied.state
        yield applied


@dataclass(frozen=True, slots=True)
class Tally:
    """Exact sums, so that the order of adding them up cannot change a digit."""

    games: int
    moves: int
    wins: tuple[Fraction, ...]

    def __add__(self, other: "Tally") -> "Tally":
        wins = tuple(a + b for a, b in zip(self.wins, other.wins, strict=True))
        return Tally(self.games + other.games, self.moves + other.moves, wins)


@dataclass(frozen=True, slots=True)
class Match:
    game_name: str
    rules: object
    bot_names: tuple[str, ...]
    seed: int

    def play(self, numbers: range) -> Tally:
        """Play these games of the match. Each has its own seed, so any process can play any."""
        game, players = GAMES[self.game_name], len(self.bot_names)
        wins, moves = [Fraction()] * players, 0
        for number in numbers:
            luck = Random(f"{self.seed}/{number}")
            seated = [(seat + number) % players for seat in range(players)]
            bots = [BOTS[self.bot_names[index]] for index in seated]
            deck = shuffled_deck(game, self.rules, players, luck)
            log = list(play_out(game, self.rules, bots, deck, luck))
            moves += len(log)
            winners = log[-1].state.winners
            for seat in winners:
                wins[seated[seat]] += Fraction(1, len(winners))
        return Tally(len(numbers), moves, tuple(wins))

"""Many games between the same bots under the same rules."""

import json
import random
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from zeronine.bots.match import Player, Step, as_player, move_of, steps
from zeronine.bots.players import BOTS
from zeronine.core.chance import shuffled_deck
from zeronine.core.game import AnyGame
from zeronine.core.record import Record
from zeronine.games import GAMES
from zeronine.research.own_bot import BotError, own_player
from zeronine.research.tally import Tally


class Batch(NamedTuple):
    tally: Tally
    records: list[str]  # As JSON, if they were asked for.


@dataclass(frozen=True, slots=True)
class Match:
    game_name: str
    rules: object
    bot_names: tuple[str, ...]  # Built in, or `module:name`.
    seed: int
    keeps_records: bool = False

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_name]

    def play(self, numbers: range) -> Batch:
        """Play these games of the match. Each has its own seed, so any process can play any."""
        game, rules, seats = self.game, self.rules, len(self.bot_names)
        batch, rng = Batch(Tally(), []), Random()
        has_guests = not BOTS.keys() >= set(self.bot_names)
        players = self._players()
        for number in numbers:
            rng.seed(f"{self.seed}/{number}")
            if has_guests:
                random.seed(f"{self.seed}/{number}/bots")
                players = self._players()
            first, deck = number % seats, shuffled_deck(game, rules, seats, rng)
            try:
                log = list(steps(game, rules, players[first:] + players[:first], deck, rng))
            except BotError as error:
                raise BotError(f"In game {number + 1}, {error}") from None
            _count(batch.tally, first, log)
            if self.keeps_records:
                moves = tuple(move_of(step).to_json() for step in log)
                batch.records.append(json.dumps(Record(game, rules, seats, deck, moves).to_json()))
        return batch

    def _players(self) -> list[Player]:
        return [
            as_player(BOTS[name]) if name in BOTS else own_player(name, self.game, self.rules)
            for name in self.bot_names
        ]


def _count(tally: Tally, first: int, log: list[Step]) -> None:
    """A turn has no play if a blank ends it, or if its player gives up with none to be found."""
    turn, turns, live_turns, steals = 0, 1, 0, 0
    for seat, view, _, play, _, after in log:
        if seat != turn:
            steals += play is not None
        elif play or (view and view.has_play()):
            live_turns += 1
        if after.turn != turn:
            turn, turns = after.turn, turns + bool(after.waiting)
    *_, second, top = sorted(after.scores)
    tally.moves += len(log)
    tally.turns[turns, turns - live_turns] += 1
    tally.steals[steals] += 1
    tally.margins[top - second] += 1
    tally.winners[first, after.winners] += 1

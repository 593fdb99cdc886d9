"""Make it even: points to start with, from the same players' recent games.

The game knows nothing of them. They are added to its scores only to say who has won.
"""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from zeronine.tables.seats import Seat
from zeronine.tables.table import Setup, Table

GAMES_TO_GO_BY = 4

# Who plays, and under which rules of their own.
Player = str


class Match(NamedTuple):
    """Games are alike when they have the same players and rules, whoever goes first."""

    game: str
    rules: object
    players: frozenset[Player]


class Played(NamedTuple):
    match: Match
    cards: Mapping[Player, int]  # With no head start counted.


def head_starts(games: Sequence[Sequence[int]]) -> tuple[int, ...]:
    """How far each player has been behind the best of them, in the mean of their last few games.

    `games` holds the cards that each won, in one game at least, the latest first.
    """
    recent = games[:GAMES_TO_GO_BY]
    totals = [sum(cards) for cards in zip(*recent, strict=True)]
    return tuple(round((max(totals) - total) / len(recent)) for total in totals)


def match_of(setup: Setup, seats: Sequence[Seat]) -> Match:
    return Match(setup.game.name, setup.rules, frozenset(_players(seats)))


def played_at(table: Table) -> Played | None:
    """None unless the players themselves played it out."""
    if table.state is None or table.ended or not table.over or table.moves_made_for_people():
        return None
    cards = dict(zip(_players(table.seats), table.state.scores, strict=True))
    return Played(match_of(table.setup, table.seats), cards)


def evened(setup: Setup, seats: tuple[Seat, ...], past: Sequence[Played]) -> tuple[Seat, ...]:
    """The seats with their head starts. `past` is the latest first, and may hold other matches."""
    match, players = match_of(setup, seats), _players(seats)
    games = [[game.cards[player] for player in players] for game in past if game.match == match]
    points = head_starts(games) if games else (None,) * len(seats)
    return tuple(seat._replace(head_start=own) for seat, own in zip(seats, points, strict=True))


def _players(seats: Sequence[Seat]) -> list[Player]:
    def child(seat: Seat, learner: str | None, animal: str | None) -> str | None:
        # With nobody remembered, the same animal on the same device is the best guess.
        return learner or (animal and f"{seat.holder} {animal}")

    def who(seat: Seat) -> tuple[str | None, ...]:
        if seat.holder is None:
            return seat.bot, seat.animal
        return child(seat, seat.learner, seat.animal), child(
            seat, seat.partner_learner, seat.partner
        )

    return [json.dumps([who(seat), seat.own_rules], sort_keys=True) for seat in seats]

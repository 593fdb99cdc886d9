"""Shuffles and throws. Games take these as data, so the caller brings the random source."""

from random import Random
from typing import Any

from zeronine.core.cards import Cards
from zeronine.core.game import Game


def shuffled_deck(game: Game[Any], rules: object, players: int, luck: Random) -> Cards:
    deck = list(game.deck(rules, players))
    luck.shuffle(deck)
    return tuple(deck)


def throw_dice(game: Game[Any], rules: object, luck: Random) -> str:
    return "".join([luck.choice(faces) for faces in game.dice(rules)])

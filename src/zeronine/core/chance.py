"""Shuffles and throws. Games take these as data, so the caller brings the random source."""

from random import Random

from zeronine.core.cards import Cards
from zeronine.core.game import AnyGame


def shuffled_deck(game: AnyGame, rules: object, players: int, rng: Random) -> Cards:
    deck = list(game.rulebook.deck(rules, players))
    rng.shuffle(deck)
    return tuple(deck)


def throw_dice(game: AnyGame, rules: object, rng: Random) -> str:
    return "".join([rng.choice(faces) for faces in game.rulebook.dice(rules)])

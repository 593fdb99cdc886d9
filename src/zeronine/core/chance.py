"""Shuffles and throws. Games take these as data, so the caller brings the random source."""

from random import Random

from zeronine.core.cards import Cards
from zeronine.core.game import AnyGame


def shuffled_deck(game: AnyGame, rules: object, players: int, rng: Random) -> Cards:
    deck = list(game.rulebook.deck(rules, players))
    rng.shuffle(deck)
    return tuple(deck)


def throw_dice(game: AnyGame, rules: object, rng: Random, seat: int) -> str:
    dice = game.rulebook.dice(game.rulebook.rules_for(rules, seat))
    return "".join([rng.choice(faces) for faces in dice])

"""What score piles show about the players. Everyone saw each card go in."""

from itertools import pairwise

from zeronine.core.cards import Cards


def own_and_leading_pile(piles: tuple[Cards, ...], seat: int | None) -> tuple[Cards, Cards]:
    """This seat's pile, and the biggest of the others."""
    others = list(piles)
    own = () if seat is None else others.pop(seat)
    return own, max(others, key=len, default=())


def cards_a_play(pile: Cards, guess: float) -> float:
    """How long this player's plays are. One play of `guess` cards steadies the start.

    Each play goes in sorted, so a drop in value marks a new one. A play that starts no lower than
    the last one ended is missed, which is rare.
    """
    plays = bool(pile) + sum(before > after for before, after in pairwise(pile))
    return (len(pile) + guess) / (plays + 1)

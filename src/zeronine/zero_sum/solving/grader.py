"""What makes a Zero-Sum play easy or hard to see."""

from zeronine.zero_sum.rules.notation import Play


def difficulty(play: Play) -> float:
    """A matching pair is seen at a glance; each further card is one more step to hold in mind."""
    cards = play.cards
    added = sum(card for card in cards if card > 0)
    if len(cards) == 2:
        return 0.02 * added
    crosses_ten = 0.25 if added > 10 else 0.0
    return 0.3 + 0.4 * (len(cards) - 2) + 0.02 * added + crosses_ten


def is_tricky(play: Play) -> bool:
    """With the adding cards first, no play passes below zero."""
    return False

"""Finds the easiest Zero-Sum play, without listing the others.

A play's difficulty depends on how many cards it has and on what its adding cards come to. So for
each row card and each such total, only the fewest adding cards and the fewest take-away cards that
reach it matter, and one small table for each colour holds those.

Ties go to the lowest cards. That makes one fixed order of all plays, so choosing a card of the
easiest play leaves it the easiest.
"""

from collections.abc import Iterator

from zeronine.core.cards import Cards, first_missing, without
from zeronine.zero_sum.playing.view import View
from zeronine.zero_sum.rules.notation import Play
from zeronine.zero_sum.solving.grader import difficulty


def easiest(view: View, from_hand: Cards = (), from_row: Cards = ()) -> Play | None:
    """Of the plays that use all these cards."""
    if len(from_row) > 1 or first_missing(from_row, view.row) is not None:
        return None
    if first_missing(from_hand, view.hand) is not None:
        return None
    return min(
        _candidates(from_row or view.row, from_hand, without(view.hand, from_hand)),
        key=lambda play: (difficulty(play), play),
        default=None,
    )


def _candidates(row: Cards, kept: Cards, free: Cards) -> Iterator[Play]:
    adding = fewest_cards(tuple(card for card in free if card > 0))
    taking = fewest_cards(tuple(card for card in free if card < 0))
    for row_card in set(row):
        so_far = row_card + sum(kept)
        for total, added in adding.items():
            if (taken := taking.get(-so_far - total)) is not None:
                yield Play(row_card, tuple(sorted(kept + added + taken)))


def fewest_cards(cards: Cards) -> dict[int, Cards]:
    """For each total that some of these cards make, the fewest that do, and then the lowest."""
    best: dict[int, Cards] = {0: ()}
    for card in sorted(cards):
        for total, used in list(best.items()):
            longer, rival = (*used, card), best.get(total + card)
            if rival is None or (len(longer), longer) < (len(rival), rival):
                best[total + card] = longer
    return best

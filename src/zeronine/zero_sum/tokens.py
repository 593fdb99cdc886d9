"""Zero-Sum one token at a time: the row card, the hand cards, then `done`.

Each hand card heads back towards zero: it takes away while the total is above zero, and adds
while it is below. Any cards that sum to zero can be put in such an order. The total then never
passes 10 either way, so the solver can treat it as a row card for the rest of the hand.
"""

from collections.abc import Sequence

from zeronine.core.cards import without
from zeronine.core.tokens import DONE, Field, Spelled, counts, seats_from
from zeronine.zero_sum.playing.view import View
from zeronine.zero_sum.rules.notation import Play
from zeronine.zero_sum.rules.options import ONE_SET, ROW_SIZE, copies_in_a_set
from zeronine.zero_sum.solving.solver import has_play

VERSION = 0
TOKENS: tuple[str, ...] = (*(f"{card:+}" for card in ONE_SET), DONE, "draw", "pass")

_TOTALS = range(min(ONE_SET), max(ONE_SET) + 1)


def following(view: View, spelled: Spelled) -> set[str]:
    if not spelled:
        return {f"{card:+}" for card in view.row if has_play(view.hand, (card,))}
    cards = [*map(int, spelled)]
    total, left = sum(cards), without(view.hand, cards[1:])
    found = {
        f"{card:+}"
        for card in set(left)
        if card * total <= 0
        and (total + card == 0 or has_play(without(left, [card]), (total + card,)))
    }
    return found if total else found | {DONE}


def text_of(spelled: Spelled) -> str:
    row_card, *hand_cards = map(int, spelled[:-1])
    return str(Play(row_card, tuple(hand_cards)))


def spell(play: Play) -> Spelled:
    cards, left = [play.row_card], sorted(play.hand_cards)
    while left:
        cards.append(left.pop(0 if sum(cards) > 0 else -1))
    return (*(f"{card:+}" for card in cards), DONE)


def fields(view: View, spelled: Spelled) -> list[Field]:
    assert view.seat is not None
    players = len(view.hand_sizes)
    seats, deck = seats_from(view.seat, players), len(ONE_SET) * players
    cards, copies = [*map(int, spelled)], players * copies_in_a_set(view.highest)
    return [
        Field(counts(view.hand, ONE_SET), copies),
        Field(counts(view.row, ONE_SET), ROW_SIZE),
        Field(counts(cards[:1], ONE_SET), 1),
        Field(counts(cards[1:], ONE_SET), copies),
        Field(counts([sum(cards)] if cards else [], _TOTALS), 1),
        Field([view.stock_size], deck),
        Field([view.passes], players),
        Field(counts([view.turn], seats), 1),
        Field([view.hand_sizes[seat] for seat in seats], deck),
        Field([len(view.piles[seat]) for seat in seats], deck),
        *(Field(counts(view.piles[seat], ONE_SET), copies) for seat in seats),
    ]


def describe(view: View, names: Sequence[str]) -> list[str]:
    row, hand = (" ".join(f"{card:+}" for card in cards) for cards in (view.row, view.hand))
    return [
        f"row: {row}; stock: {view.stock_size}",
        *(
            f"{name}: score {len(view.piles[seat])}; hand: "
            + (hand if seat == view.seat else f"{view.hand_sizes[seat]} hidden")
            for seat, name in enumerate(names)
        ),
    ]

"""Today's puzzles in Zero-Sum, by size."""

from zeronine.core.dailies import Daily, Draw


def _deal(hand: int, row: int, highest: int = 10) -> dict[str, Draw]:
    cards = [card for card in range(-highest, highest + 1) if card]
    return {"hand": Draw(hand, cards), "row": Draw(row, cards)}


_TO_FIVE = {"highest": 5}

DAILIES = {
    "small": (
        Daily("all", _TO_FIVE, _deal(3, 3, 5), [2], [2]),
        Daily("find", _TO_FIVE, _deal(3, 2, 5), [1], [3]),
        Daily("biggest", _TO_FIVE, _deal(3, 2, 5), [1], [3]),
    ),
    "middle": (
        Daily("all", {}, _deal(4, 3), [3], [2, 3]),
        Daily("biggest", {}, _deal(4, 3), [1], [4]),
        Daily("find", {}, _deal(4, 3), [1], [3]),
    ),
    "big": (
        Daily("biggest", {}, _deal(7, 3), [1], [6]),
        Daily("find", {}, _deal(5, 2), [1], [4, 5]),
        Daily("all", {}, _deal(5, 3), [4], [3, 4, 5]),
    ),
}

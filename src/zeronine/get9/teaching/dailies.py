"""Today's puzzles in Get 9, by size."""

from zeronine.core.dailies import Daily, Draw
from zeronine.core.json_object import Json


def _hand(cards: int, lowest: int, highest: int) -> dict[str, Draw]:
    return {"hand": Draw(cards, range(lowest, highest + 1))}


def _dice(*throws: str) -> list[Json]:
    return [{"dice": dice} for dice in throws]


_TIMES = {"level": "intermediate"}

DAILIES = {
    "small": (
        Daily("all", {}, _hand(5, 0, 9), [2], [2], _dice("+")),
        Daily("all", {"target": 10}, _hand(6, 1, 9), [2], [2], _dice("+")),
        Daily("all", {"target": 3}, _hand(5, 1, 10), [2], [2], _dice("-")),
    ),
    "middle": (
        Daily("all", {}, _hand(5, 1, 12), [3], [2, 3], _dice("+-")),
        Daily("find", _TIMES, _hand(4, 2, 10), [1], [3], _dice("*-", "/+")),
        Daily("all", _TIMES | {"target": 12}, _hand(6, 1, 12), [3, 4], [2], _dice("?")),
    ),
    "big": (
        Daily("find", _TIMES | {"target": 24}, _hand(5, 2, 12), [1], [3], _dice("*-", "*+", "*/")),
        Daily("all", {"level": "advanced"}, _hand(6, 2, 12), [4, 5], [2], _dice("*")),
        Daily(
            "biggest", _TIMES | {"join": True}, _hand(4, 1, 9), [1], [4], _dice("/-", "/+", "*-")
        ),
    ),
}

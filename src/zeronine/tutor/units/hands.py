"""Short ways to write a lesson's hands and the rules of its game."""

from zeronine.core.cards import Cards
from zeronine.core.json_object import Json
from zeronine.tutor.units.shape import Hand

# Dice that always call for a lesson's operation.
PLUS, MINUS, TIMES, WILD, PLUS_OR_MINUS = "++++++", "------", "******", "??????", "+++---"


def make(
    target: int, dice: str, hand: Cards, kind: str = "find", *, gap: str = "", level: str = ""
) -> Hand:
    """Of Get 9. By default it has the lowest level whose dice can show these signs."""
    level = level or ("beginner" if set(dice) <= set("+-") else "intermediate")
    rules = {"level": level, "target": target}
    return Hand("get9", rules, {"hand": hand, "dice": dice}, "gap" if gap else kind, gap)


def make_zero(row: Cards, hand: Cards, kind: str = "find", *, gap: str = "") -> Hand:
    """Of Zero-Sum."""
    position = {"hand": tuple(sorted(hand)), "row": tuple(sorted(row))}
    return Hand("zero-sum", {}, position, "gap" if gap else kind, gap)


def quick_game(target: int, *faces: str, level: str = "beginner") -> Json:
    """Get 9 with half the deck, and the house rules that leave few turns without a play."""
    dice = {"dice": len(faces), "faces": list(faces)}
    lively = {"half_deck": True, "refill": True, "rescue": True}
    return {"level": level, "target": target, **dice, **lively}

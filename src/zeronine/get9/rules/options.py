"""The cards, dice and options of Get 9."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from zeronine.core.cards import BIGGEST_HAND, Cards, real_cards
from zeronine.core.phrase import ChoiceError, say
from zeronine.core.setup import quoted, require_choice

TARGET = 9
CARD_VALUES = range(13)
HAND_SIZE = 8
REFILL_TO = 9

OPERATIONS = "+-*/"
WILD = "?"
BLANK = "_"
FACES = OPERATIONS + WILD + BLANK
FACES_PER_DIE = 6
A_DIE = "++--?_"
B_DIE = "+-*/?_"
LEVELS = ("beginner", "intermediate", "advanced")

Blank = Literal["turn", "die"]
CHOICES: Mapping[str, tuple[object, ...]] = {
    "level": LEVELS,
    "dice": (2, 1),
    "half_deck": (False, True),
    "join": (False, True),
    "blank": ("turn", "die"),
    "refill": (False, True),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The options of Get 9. Left out, `faces` becomes the level's own dice."""

    level: Literal["beginner", "intermediate", "advanced"] = "beginner"
    dice: int = 2
    half_deck: bool = False
    join: bool = False
    blank: Blank = "turn"
    refill: bool = False
    faces: Sequence[str] = ()

    def __post_init__(self) -> None:
        for name, choices in CHOICES.items():
            require_choice(name, getattr(self, name), choices)
        if self.level == "advanced" and self.dice == 1:
            raise ChoiceError(say("The advanced level needs two dice."))
        if self.faces in ((), None):
            object.__setattr__(self, "faces", (usual_die(self.level),) * self.dice)
        _require_faces(self.faces, self.dice)
        object.__setattr__(self, "faces", tuple(self.faces))


def lively(rules: Rules) -> Rules:
    """Refill, with each blank face made wild."""
    return replace(rules, refill=True, faces=[die.replace(BLANK, WILD) for die in rules.faces])


def usual_die(level: str) -> str:
    return A_DIE if level == "beginner" else B_DIE


def allows_cross_sums(rules: Rules) -> bool:
    return rules.level == "advanced"


def live_dice(thrown: str, rules: Rules) -> str:
    """The dice that can be used, once blanks have done their damage."""
    if BLANK not in thrown:
        return thrown
    return "" if rules.blank == "turn" else thrown.replace(BLANK, "")


def real_position(hand: Iterable[int], dice: str) -> Cards:
    """The sorted hand. Raises `ValueError` if no game could reach this position."""
    if not isinstance(dice, str):
        raise ValueError(f"The dice must be text such as '+-', not {quoted(dice)}.")
    for face in dice:
        if face not in FACES:
            raise not_a_face(face)
    if len(dice) > 2:
        raise ChoiceError(say("At most two dice are thrown, not {dice}.", dice=len(dice)))
    return real_cards(hand, values=CARD_VALUES, place="hand", most=BIGGEST_HAND)


def not_a_face(face: str) -> ChoiceError:
    return ChoiceError(
        say(
            "No die shows {face}. The faces are + − × ÷, wild (?) and blank (_).", face=quoted(face)
        )
    )


def _require_faces(faces: object, dice: int) -> None:
    if not isinstance(faces, list | tuple) or len(faces) != dice:
        raise ValueError(
            f"The rule faces must be a list with one text for each die thrown ({dice}), "
            f"not {quoted(faces)}."
        )
    for die in faces:
        if not isinstance(die, str) or len(die) != FACES_PER_DIE or not set(die) <= set(FACES):
            raise ChoiceError(
                say("A die needs six faces from + - * / ? _, not {die}.", die=quoted(die))
            )

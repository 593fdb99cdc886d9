"""The cards, dice and options of Get 9."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from zeronine.core.cards import BIGGEST_HAND, Cards, real_cards
from zeronine.core.phrase import ChoiceError, say
from zeronine.core.setup import MOST_PLAYERS, quoted, require_choice
from zeronine.get9.rules.goal import Goal

TARGET = 9
TARGETS = range(1, 145)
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
    "rescue": (False, True),
}
_GOALS = [{target: Goal(target, sums) for target in TARGETS} for sums in (False, True)]
OWN_RULES = ("level", "dice", "faces", "target", "safe")


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The options of Get 9. Left out, `faces` becomes the level's own dice.

    `seats` may give each seat its own `level`, `dice`, `faces` and `target`, and make it `safe`
    from steals.
    """

    level: Literal["beginner", "intermediate", "advanced"] = "beginner"
    dice: int = 2
    half_deck: bool = False
    join: bool = False
    blank: Blank = "turn"
    refill: bool = False
    faces: Sequence[str] = ()
    target: int = TARGET
    rescue: bool = False
    seats: Sequence[Mapping[str, Any]] = field(default=(), hash=False)

    def __post_init__(self) -> None:
        for name, choices in CHOICES.items():
            require_choice(name, getattr(self, name), choices)
        if self.level == "advanced" and self.dice == 1:
            raise ChoiceError(say("The advanced level needs two dice."))
        if self.faces in ((), None):
            object.__setattr__(self, "faces", (usual_die(self.level),) * self.dice)
        _require_faces(self.faces, self.dice)
        object.__setattr__(self, "faces", tuple(self.faces))
        if type(self.target) is not int or self.target not in TARGETS:
            raise not_a_target(self.target)
        if self.seats != ():
            object.__setattr__(self, "seats", _seats_in_full(self))


def lively(rules: Rules) -> Rules:
    """Refill, with each blank face made wild."""

    def wild(faces: Sequence[str]) -> list[str]:
        return [die.replace(BLANK, WILD) for die in faces]

    seats = tuple({**own, "faces": wild(own["faces"])} for own in rules.seats)
    return replace(rules, refill=True, faces=wild(rules.faces), seats=seats)


def usual_die(level: str) -> str:
    return A_DIE if level == "beginner" else B_DIE


def allows_cross_sums(rules: Rules) -> bool:
    return rules.level == "advanced"


def goal_of(rules: Rules) -> Goal:
    return _GOALS[rules.level == "advanced"][rules.target]


def printed_operations(rules: Rules) -> str:
    """Those on any face of the dice; or all four, if no face has one."""
    faces = "".join(rules.faces)
    return "".join([sign for sign in OPERATIONS if sign in faces]) or OPERATIONS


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


def not_a_target(target: object) -> ChoiceError:
    return ChoiceError(
        say("The target must be a whole number from 1 to 144, not {target}.", target=quoted(target))
    )


def _seats_in_full(rules: Rules) -> tuple[Mapping[str, Any], ...]:
    """A seat with its own level or number of dice gets the usual faces, unless it names others."""
    seats: object = rules.seats
    if not isinstance(seats, list | tuple) or len(seats) > MOST_PLAYERS:
        raise ValueError(f"The rule seats must be a list with one for each, not {quoted(seats)}.")
    table, found = replace(rules, seats=()), []
    for own in seats:
        if not isinstance(own, Mapping) or not all(name in OWN_RULES for name in own):
            raise ValueError(f"A seat's rules are {', '.join(OWN_RULES)}, not {quoted(own)}.")
        changes = dict(own)
        require_choice("safe", safe := changes.pop("safe", False), (False, True))
        if (own.get("level", table.level), own.get("dice", table.dice)) != (
            table.level,
            table.dice,
        ):
            changes.setdefault("faces", ())
        merged = replace(table, **changes)
        found.append({name: getattr(merged, name, safe) for name in OWN_RULES})
    return tuple(found)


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

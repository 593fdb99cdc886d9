"""The levels, presets and forms of Get 9."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from zeronine.core.json_object import Json
from zeronine.core.menu import Menu, Preset
from zeronine.core.phrase import ChoiceError, Phrase, say
from zeronine.get9.playing import liveliness, typed_position
from zeronine.get9.playing.rulebook import read_rules
from zeronine.get9.rules.options import (
    A_DIE,
    BLANK,
    CARD_VALUES,
    CHOICES,
    FACES_PER_DIE,
    LEVELS,
    TARGET,
    WILD,
    Rules,
    lively,
    not_a_target,
    usual_die,
)


class Get9Menu(Menu[Rules]):
    first_choices: Mapping[str, str] = {
        "level": "beginner",
        "style": "lively",
        "dice": "1",
        "deck": "half",
        "join": "no",
        "blank": "turn",
        "refill": "no",
        "target": "9",
        "rescue": "yes",
        "faces": "usual",
        **{f"face_{die}_{side}": face for die in range(2) for side, face in enumerate(A_DIE)},
    }
    levels: Mapping[str, Phrase] = {
        "beginner": say("Beginner"),
        "intermediate": say("Intermediate"),
        "advanced": say("Advanced"),
    }
    presets: Mapping[int, Preset] = {
        1: Preset(say("+ −, one die"), {"level": "beginner", "dice": "1", "target": "9"}),
        2: Preset(say("+ −, two dice"), {"level": "beginner", "dice": "2", "target": "9"}),
        3: Preset(say("times, make 36"), {"level": "intermediate", "dice": "2", "target": "36"}),
        4: Preset(
            say("harder times, make 48"), {"level": "intermediate", "dice": "2", "target": "48"}
        ),
        5: Preset(say("cross sums too"), {"level": "advanced", "dice": "2", "target": "9"}),
    }
    # Under Lively with rescue, few turns are dead with these. From 20 up, that takes two dice.
    targets: Mapping[str, Sequence[int]] = {
        "beginner": (5, 9, 10, 12, 20),
        "intermediate": (9, 10, 12, 24, 36, 48),
        "advanced": (9, 12, 24, 36, 48),
    }
    rule_choices: Mapping[str, Sequence[object]] = {
        **CHOICES,
        "target": (TARGET, 5, 10, 12, 20, 24, 36, 48),
    }
    variations: Mapping[str, Callable[[Rules], Rules]] = {"lively": lively}
    seat_choices: Sequence[str] = ("level", "dice", "target")
    usual_dice: Mapping[str, str] = {level: usual_die(level) for level in levels}

    def level_of(self, rules: Rules) -> str:
        return rules.level

    def rules_of_level(self, level: str) -> Rules:
        return read_rules({"level": level} if level in self.levels else {})

    def target_of(self, rules: Rules) -> int | None:
        return None if rules.target == TARGET else rules.target

    def puzzle_rules(self, level: str, target: int | None) -> Rules:
        usual = self.rules_of_level(level)
        return usual if target is None else replace(usual, target=target)

    def warning(self, rules: Rules) -> Phrase | None:
        return liveliness.warning(rules)

    def chosen_rules(self, choices: Mapping[str, str]) -> Rules:
        """Advanced always has two dice. So does a team, since a one-die play cannot be grown."""
        choices = {**self.first_choices, **choices}
        level = choices["level"]
        dice = (
            1
            if choices["dice"] == "1" and level != "advanced" and choices.get("team") != "yes"
            else 2
        )
        faces = [usual_die(level)] * dice
        if choices["faces"] == "own":
            faces = [
                "".join(choices[f"face_{die}_{side}"] for side in range(FACES_PER_DIE))
                for die in range(dice)
            ]
        if BLANK * FACES_PER_DIE in faces:  # Programs and saved games may still have such a die.
            raise ChoiceError(say("A die cannot have six blank faces. Give it at least one sign."))
        rules = read_rules(
            {
                "level": level,
                "dice": dice,
                "half_deck": choices["deck"] == "half",
                "join": choices["join"] == "yes",
                "blank": choices["blank"],
                "refill": choices["refill"] == "yes",
                "faces": faces,
                "target": _target(choices["target"]),
                "rescue": choices["style"] == "lively" and choices["rescue"] == "yes",
            }
        )
        return lively(rules) if choices["style"] == "lively" else rules

    def seated_rules(self, seats: Sequence[Mapping[str, str]]) -> tuple[Rules, list[Json | None]]:
        """The table takes the easiest, so that every child can follow a bot's turn."""
        chosen = [self.chosen_rules(choices) for choices in seats]
        shared = min(chosen, key=lambda each: (LEVELS.index(each.level), each.dice, each.target))

        def own(rules: Rules, choices: Mapping[str, str]) -> Json | None:
            safe: Json = {"safe": True} if choices.get("safe") == "yes" else {}
            if rules == shared:
                return safe or None
            level = {"level": rules.level, "dice": rules.dice, "faces": list(rules.faces)}
            return level | {"target": rules.target} | safe

        return shared, [*map(own, chosen, seats)]

    def read_position(self, fields: Mapping[str, str]) -> Json:
        return typed_position.read_position(fields)

    def open_positions(self, rules: Rules) -> Sequence[Json]:
        return [{"hand": tuple(CARD_VALUES) * 3, "dice": WILD * 2}]


def _target(typed: str) -> int:
    if not (typed.strip().isdecimal() and len(typed) < 10):
        raise not_a_target(typed)
    return int(typed)

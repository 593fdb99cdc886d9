"""The levels, presets and forms of Get 9."""

from collections.abc import Callable, Mapping, Sequence

from zeronine.core.json_object import Json
from zeronine.core.menu import Menu, Preset
from zeronine.core.phrase import ChoiceError, Phrase, say
from zeronine.get9.playing import typed_position
from zeronine.get9.playing.rulebook import read_rules
from zeronine.get9.rules.options import (
    A_DIE,
    BLANK,
    CHOICES,
    FACES_PER_DIE,
    Rules,
    lively,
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
        "faces": "usual",
        **{f"face_{die}_{side}": face for die in range(2) for side, face in enumerate(A_DIE)},
    }
    levels: Mapping[str, Phrase] = {
        "beginner": say("Beginner"),
        "intermediate": say("Intermediate"),
        "advanced": say("Advanced"),
    }
    presets: Mapping[int, Preset] = {
        1: Preset(say("+ −, one die"), {"level": "beginner", "dice": "1"}),
        2: Preset(say("+ −, two dice"), {"level": "beginner", "dice": "2"}),
        3: Preset(say("+ − × ÷, one die"), {"level": "intermediate", "dice": "1"}),
        4: Preset(say("+ − × ÷, two dice"), {"level": "intermediate", "dice": "2"}),
        5: Preset(say("cross sums too"), {"level": "advanced", "dice": "2"}),
    }
    rule_choices: Mapping[str, Sequence[object]] = CHOICES
    variations: Mapping[str, Callable[[Rules], Rules]] = {"lively": lively}
    usual_dice: Mapping[str, str] = {level: usual_die(level) for level in levels}

    def level_of(self, rules: Rules) -> str:
        return rules.level

    def rules_of_level(self, level: str) -> Rules:
        return read_rules({"level": level} if level in self.levels else {})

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
            }
        )
        return lively(rules) if choices["style"] == "lively" else rules

    def read_position(self, fields: Mapping[str, str]) -> Json:
        return typed_position.read_position(fields)

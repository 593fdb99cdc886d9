"""The levels, presets and forms of Zero-Sum."""

from collections.abc import Callable, Mapping, Sequence

from zeronine.core.json_object import Json
from zeronine.core.menu import Menu, Preset
from zeronine.core.phrase import Phrase, say
from zeronine.zero_sum.playing import typed_position
from zeronine.zero_sum.rules.options import Rules


class ZeroSumMenu(Menu[Rules]):
    first_choices: Mapping[str, str] = {"must_play": "no"}
    levels: Mapping[str, Phrase] = {"": say("Zero-Sum")}
    presets: Mapping[int, Preset] = {2: Preset(say("add and take away to 0"), {})}
    rule_choices: Mapping[str, Sequence[object]] = {"must_play": (False, True)}
    variations: Mapping[str, Callable[[Rules], Rules]] = {}

    def level_of(self, rules: Rules) -> str:
        return ""

    def rules_of_level(self, level: str) -> Rules:
        return Rules()

    def chosen_rules(self, choices: Mapping[str, str]) -> Rules:
        return Rules(must_play=choices.get("must_play") == "yes")

    def read_position(self, fields: Mapping[str, str]) -> Json:
        return typed_position.read_position(fields)

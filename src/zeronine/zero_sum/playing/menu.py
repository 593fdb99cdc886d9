"""The levels, presets and forms of Zero-Sum."""

from collections.abc import Callable, Mapping, Sequence

from zeronine.core.json_object import Json
from zeronine.core.menu import Menu, Preset
from zeronine.core.phrase import ChoiceError, Phrase, say
from zeronine.zero_sum.playing import typed_position
from zeronine.zero_sum.rules.options import HIGHEST_CARDS, ROW_SIZE, Rules, set_up_to

SMALL_CARDS = "to-5"  # A level, and so stored.


class ZeroSumMenu(Menu[Rules]):
    first_choices: Mapping[str, str] = {"must_play": "no", "highest": "10"}
    levels: Mapping[str, Phrase] = {SMALL_CARDS: say("Cards to 5"), "": say("Cards to 10")}
    presets: Mapping[int, Preset] = {
        1: Preset(say("cards to 5"), {"highest": "5"}),
        2: Preset(say("add and take away to 0"), {"highest": "10"}),
    }
    usual_grade = 2
    rule_choices: Mapping[str, Sequence[object]] = {
        "must_play": (False, True),
        "highest": HIGHEST_CARDS,
    }
    variations: Mapping[str, Callable[[Rules], Rules]] = {}

    def level_of(self, rules: Rules) -> str:
        return SMALL_CARDS if rules.highest == 5 else ""

    def rules_of_level(self, level: str) -> Rules:
        return Rules(highest=5) if level == SMALL_CARDS else Rules()

    def chosen_rules(self, choices: Mapping[str, str]) -> Rules:
        highest = choices.get("highest", self.first_choices["highest"])
        if highest not in map(str, HIGHEST_CARDS):
            raise ChoiceError(say("Choose cards to 5, or cards to 10."))
        return Rules(must_play=choices.get("must_play") == "yes", highest=int(highest))

    def read_position(self, fields: Mapping[str, str]) -> Json:
        return typed_position.read_position(fields)

    def open_positions(self, rules: Rules) -> Sequence[Json]:
        cards = set_up_to(rules.highest)
        rows = (cards[start : start + ROW_SIZE] for start in range(0, len(cards), ROW_SIZE))
        return [{"hand": cards * 2, "row": row} for row in rows]

"""`zeronine check`: whether an answer is right, and if not, why."""

import json
import re
from typing import Annotated

import typer

from zeronine.cli.errors import UsageError
from zeronine.cli.options import AsJson, GameName
from zeronine.cli.real_cards import (
    Dice,
    Hand,
    Join,
    Level,
    Places,
    Row,
    Rules,
    position_of,
)
from zeronine.core.json_object import Json
from zeronine.core.setup import quoted
from zeronine.core.verdict import Refusal

# So that an answer such as `-2 +2` is not taken for an option.
TEXT_MAY_START_WITH_A_MINUS = {"ignore_unknown_options": True}


def check(
    game_name: GameName,
    text: Annotated[str, typer.Argument(metavar="TEXT", help="The answer, in quotes.")],
    hand: Hand,
    row: Row = None,
    dice: Dice = None,
    level: Level = None,
    join: Join = False,
    places: Places = None,
    rules: Rules = "",
    as_json: AsJson = False,
) -> int:
    """Check an answer against some real cards. A wrong one exits with 1."""
    if re.match("--[a-z]", text):
        raise UsageError(f"No such option: {quoted(text)}.")
    game, view = position_of(game_name, hand, row, dice, level, join, places, rules)
    play = view.judge(text)
    report: Json = {"ok": False, "cards": (), "reason": None, "slip": None}
    if not isinstance(play, Refusal):
        report.update(ok=True, cards=play.cards, message=f"Yes! {play.to_json()['shown']}.")
    elif slip := game.coach.slip(view, text):
        report.update(reason=play.reason.value, slip=slip.name, message=str(slip.phrase))
    else:
        report.update(reason=play.reason.value, message=str(play.phrase))
    print(json.dumps(report) if as_json else report["message"])
    if report["slip"] and not as_json:
        print(f"Likely slip: {game.coach.slip_titles[report['slip']]}.")
    return 0 if report["ok"] else 1

"""Typed plays and positions. An input is lines: a play, a hand, the row or dice, and rule names."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from zeronine import get9, zero_sum
from zeronine.core.phrase import ChoiceError
from zeronine.core.typing_in import LONGEST_TEXT
from zeronine.core.verdict import Reason, Refusal
from zeronine.games import GAMES

WORDS = [
    *"+-*/()[]=,;?_ \nx×÷−:·８²\u200b",
    *map(str, range(14)),
    *("cs(", " and ", "= 9", "= 0", "ace", "wild", "blank", "advanced", "join", "die"),
]
_CASES = Path(__file__).parent.parent / "tests" / "cases" / "check.jsonl"


def zero_sum_play(content):
    text, hand, row, _ = _lines(content)
    # The cards that the text names are dealt as well, or few texts would get past `missing-card`.
    written = map(int, re.findall(r"-?(?:10|[1-9])", text.replace(" ", "")))
    first, *others = [*written][:40] or [1]
    named = {"hand": others or [2], "row": [first]}
    for position in (named, *_typed("zero-sum", hand=hand, row=row)):
        _judge("zero-sum", zero_sum.check, text, position, zero_sum.Rules())


def get9_play(content):
    text, hand, dice, options = _lines(content)
    rules = get9.Rules(join="join" in options, blank="die" if "die" in options else "turn")
    if "advanced" in options:
        rules = replace(rules, level="advanced")
    named = {"hand": [*map(int, re.findall(r"1[0-2]|[0-9]", text))][:40] or [1], "dice": "??"}
    for position in (named, *_typed("get9", hand=hand, dice=dice)):
        _judge("get9", get9.check, text, position, rules)


def seeds(name):
    for case in map(json.loads, _CASES.read_text("utf-8").splitlines()):
        if case["game"] == name:
            hand, row = (" ".join(map(str, case.get(place, ()))) for place in ("hand", "row"))
            options = " ".join(
                rule if value is True else str(value)
                for rule, value in case.get("rules", {}).items()
            )
            lines = (case["text"], hand, case.get("dice", row), options)
            yield "\n".join(lines).encode(errors="surrogatepass")


def _lines(content):
    return [*content.decode(errors="surrogateescape").split("\n"), "", "", ""][:4]


def _typed(name, **fields):
    with suppress(ChoiceError):
        return [GAMES[name].menu.read_position(fields)]
    return []


def _judge(name, check, text, position, rules):
    verdict = check(text, **position, rules=rules)
    assert verdict.message.encode()
    assert verdict.ok == bool(verdict) == bool(verdict.cards) == (verdict.reason is None)
    assert len(text) <= LONGEST_TEXT or verdict.reason == "unreadable"
    try:
        view = GAMES[name].rulebook.view_of(rules, position)
    except ChoiceError:
        return
    play, coach = view.judge(text), GAMES[name].coach
    slip = coach.slip(view, text)
    if isinstance(play, Refusal):
        assert not verdict
        assert Reason(verdict.reason).is_wrong_answer
        assert slip is None or (slip.name in coach.slip_titles and str(slip.phrase).encode())
    else:
        assert slip is None
        again = check(str(play), **position, rules=rules)
        assert again.ok
        assert again.cards == verdict.cards == play.cards
        assert str(view.judge(str(play))) == str(play)
        json.dumps(play.to_json())
        coach.facts(play)

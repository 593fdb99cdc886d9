"""Saved game records."""

import json
from pathlib import Path

from zeronine.core.record import RecordError, read_record
from zeronine.core.record_file import parse_record
from zeronine.games import GAMES

WORDS = [
    *("null", "true", "[]", "{}", "-1", "1e999", "NaN", "1.0", '""', "\\ud800", "\\u0000"),
    *('"play"', '"draw"', '"pass"', '"throw"', '"claim"', '"decline"', '"faces"', "\ufeff"),
]
_CASES = Path(__file__).parent.parent / "tests" / "cases" / "games.jsonl"


def record(content):
    """It is refused in words that can be printed, or it can be told, saved and read again."""
    try:
        read = read_record(parse_record(content), GAMES)
        state, names, canonical = read.deal(), "ABCDEFGH", []
        for applied in read.replay():
            for event in read.game.narrator.events(state, applied):
                assert str(read.game.narrator.tell(event, names)).encode()
            state = applied.state
            canonical.append(applied.move.to_json())
    except RecordError as error:
        refusal = str(error)
    else:
        saved = json.dumps(read.to_json() | {"log": canonical}).encode()
        assert read_record(parse_record(saved), GAMES).final_state() == state
        return
    assert 0 < len(refusal.encode()) < 2000


def seeds():
    """Cut short, since a long log is slow and a fault is as likely in its first moves."""
    for number, line in enumerate(_CASES.read_text("utf-8").splitlines()):
        whole = json.loads(line)["record"]
        text = json.dumps(whole | {"log": whole["log"][: 4 + number % 12]}, separators=(",", ":"))
        yield text.encode("utf-16" if number % 10 == 9 else "utf-8")

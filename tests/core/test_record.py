import json

import pytest

from tests.core.moves import finished_record
from zeronine.core.record import RecordError, read_record
from zeronine.core.record_file import parse_record
from zeronine.games import GAMES

RECORD = finished_record("get9", half_deck=True)


def fault(document):
    with pytest.raises(RecordError) as caught:
        read_record(document, GAMES).final_state()
    return caught.value


def test_a_writer_spells_out_every_rule_and_stores_no_seed_or_name():
    assert list(RECORD) == ["format", "game", "players", "rules", "deck", "log"]
    assert RECORD["rules"] == {
        "level": "beginner",
        "dice": 2,
        "half_deck": True,
        "join": False,
        "blank": "turn",
        "refill": False,
        "faces": ["++--?_", "++--?_"],
    }


def test_a_reader_defaults_missing_rules():
    assert read_record({**RECORD, "rules": {"half_deck": True}}, GAMES).to_json() == RECORD
    zero_sum = finished_record("zero-sum")
    without_rules = {key: value for key, value in zero_sum.items() if key != "rules"}
    assert read_record(without_rules, GAMES).to_json() == zero_sum


def test_a_reader_ignores_unknown_keys_outside_the_rules():
    annotated = {**RECORD, "note": 1, "log": [{**entry, "note": 1} for entry in RECORD["log"]]}
    assert read_record(annotated, GAMES).final_state() == read_record(RECORD, GAMES).final_state()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "newer"),
        ({"format": 0}, "no record format 0"),
        ({"format": True}, '"format" must be a whole number'),
        ({"game": "chess"}, "no game 'chess'"),
        ({"players": 1}, "2 to 4 players"),
        ({"players": 5}, "2 to 4 players"),
        ({"players": "2"}, '"players" must be a whole number'),
        ({"rules": {"jokers": True}}, "no rule 'jokers'"),
        ({"rules": {"level": ["beginner"]}}, "The rule level must be"),
        ({"rules": []}, '"rules" must be an object'),
        ({"deck": RECORD["deck"][1:]}, "38 cards"),
        ({"deck": [13, *RECORD["deck"][1:]]}, "13, which is not a card"),
        ({"deck": [True, *RECORD["deck"][1:]]}, "True, which is not a card"),
        ({"deck": [[], *RECORD["deck"][1:]]}, "[], which is not a card"),
        ({"deck": [0] * 39}, "the card 0 too many times"),
        ({"log": {}}, '"log" must be a list'),
    ],
)
def test_a_fault_before_the_first_move_is_named_and_has_no_entry(change, cause):
    error = fault({**RECORD, **change})
    assert error.entry is None
    assert cause in str(error)


@pytest.mark.parametrize("key", ["format", "game", "players", "deck", "log"])
def test_a_missing_field_is_named(key):
    assert f'no "{key}"' in str(fault({name: RECORD[name] for name in RECORD if name != key}))


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        (None, "not an object"),
        ({"action": "pass"}, "needs a seat"),
        ({"seat": -1, "action": "pass"}, "needs a seat"),
        ({"seat": 2, "action": "pass"}, "needs a seat"),
        ({"seat": False, "action": "pass"}, "needs a seat"),
        ({"seat": 0}, "no action"),
        ({"seat": 0, "action": "PLAY"}, "The action must be 'play' or 'pass'."),
        ({"seat": 0, "action": "play", "text": 9}, 'no "text"'),
        ({"seat": 0, "action": "throw"}, 'no "dice"'),
        ({"seat": 0, "action": "play", "text": "99 + 3"}, "no 99 card"),
        ({"seat": 1, "action": "pass"}, "not your turn"),
    ],
)
def test_the_first_illegal_entry_is_the_one_reported(entry, cause):
    error = fault({**RECORD, "log": [{"seat": 0, "action": "throw", "dice": "+-"}, entry, None]})
    assert error.entry == 1
    assert cause in str(error)


def test_nothing_may_follow_the_end_of_the_game():
    error = fault({**RECORD, "log": [*RECORD["log"], {"seat": 0, "action": "pass"}]})
    assert error.entry == len(RECORD["log"])
    assert "The game is over." in str(error)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_at_any_byte_is_said_to_be_cut_short(encoding):
    content = json.dumps({**RECORD, "log": RECORD["log"][:6]}).encode(encoding)
    for length in range(4, len(content)):
        with pytest.raises(RecordError, match="cut short"):
            parse_record(content[:length])


def test_signs_saved_as_windows_1252_are_kept():
    assert parse_record('{"text": "3×3÷1"}'.encode("cp1252")) == {"text": "3×3÷1"}


def test_nesting_is_refused_well_before_python_would_fail_to_quote_it():
    for depth in (101, *range(800, 1100, 7), 100_000):
        with pytest.raises(RecordError, match="nested too deeply"):
            parse_record(b'{"format": %b%b}' % (b"[" * depth, b"]" * depth))

import codecs
import json

import pytest

from tests.core.moves import finished_record
from zeronine.cli.main import run

RECORD = finished_record("get9", half_deck=True)
TEXT = json.dumps({**RECORD, "note": "Zoë"}, indent=1, ensure_ascii=False)


@pytest.fixture
def replay(tmp_path, capsys):
    """Saves each content as a file (None: no such file). Gives the status, stdout and stderr."""

    def call(*contents, as_json=True):
        files = [tmp_path / f"{number}.json" for number in range(len(contents))]
        for file, content in zip(files, contents, strict=True):
            if content is not None:
                file.write_bytes(
                    content if type(content) is bytes else json.dumps(content).encode()
                )
        status = run(["replay", *map(str, files), *["--json"] * as_json])
        out, err = capsys.readouterr()
        read = json.loads if as_json else str
        return status, [read(line) for line in out.splitlines()], err.splitlines()

    return call


def test_an_unfinished_game_has_no_winners(replay):
    line = {"ok": True, "over": False, "scores": [0, 0], "winners": []}
    assert replay({**RECORD, "log": []}) == (0, [line], [])


SAVED_AS = {
    "BOM": TEXT.encode("utf-8-sig"),
    "two BOMs": codecs.BOM_UTF8 + TEXT.encode("utf-8-sig"),
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "UTF-16 LE": codecs.BOM_UTF16_LE + TEXT.encode("utf-16-le"),
    "UTF-16 BE": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    "UTF-16 LE, unmarked": TEXT.encode("utf-16-le"),
    "UTF-16 BE, unmarked": TEXT.encode("utf-16-be"),
    "UTF-32": TEXT.encode("utf-32"),
    "Windows-1252": TEXT.encode("cp1252"),
    "UTF-16, two BOMs and NULs": f"\ufeff{TEXT}\0\0".encode("utf-16"),
    "Windows-1252, Ctrl-Z": TEXT.encode("cp1252") + b"\x1a",
    "NULs": TEXT.encode() + b"\0" * 9,
    "Ctrl-Z": TEXT.encode() + b"\r\n\x1a",
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_record_reads_the_same_however_it_was_saved(replay, way):
    status, (plain, saved), errors = replay(RECORD, SAVED_AS[way])
    assert (status, saved, errors) == (0, plain, [])
    assert plain["over"]


BAD_FILES = {
    "cannot be read": None,
    "empty": b" \n",
    "cut short": TEXT.encode()[:500],
    "damaged": TEXT.replace('"players":', '"players"').encode(),
    "goes on after": TEXT.encode() * 2,
    "over 1 MB": TEXT.encode() + b" " * 1_000_000,
    "nested too deeply": b"[" * 100_000,
    "number too long": b'{"format": %b}' % (b"9" * 5000),
    "not text": b"\x89PNG\r\n\x1a\n\x81\x8d",
    "begins with {": b"seat,action\n0,pass\n",
    "one JSON object": [RECORD],
    "newer": {"format": 2},
    "no game": {**RECORD, "game": "two\nlines \ud800" * 1000},
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_gets_one_short_line_that_names_the_cause(replay, cause):
    status, [line], errors = replay(BAD_FILES[cause])
    assert status == 1
    assert line["ok"] is False
    assert line["entry"] is None
    assert errors == []
    assert cause in line["error"]
    assert len(line["error"]) < 200

    status, told, [error] = replay(BAD_FILES[cause], as_json=False)
    assert (status, told) == (1, [])
    assert error.endswith(f"0.json: {line['error']}")


@pytest.mark.parametrize(
    ("pattern", "names"),
    [
        ("*.json", ["[old]/?.json", "[old]/a.json", "[old]/b.json"]),
        ("a.js?n", ["[old]/a.json"]),
        ("?.json", ["[old]/?.json"]),
        ("*.txt", ["[old]/*.txt"]),
    ],
)
def test_a_pattern_is_expanded_unless_it_names_a_file_or_matches_none(
    tmp_path, monkeypatch, capsys, pattern, names
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "[old]").mkdir()
    for name in "ba?":
        (tmp_path / "[old]" / f"{name}.json").touch()
    run(["replay", f"[old]/{pattern}"])
    assert [line.partition(":")[0] for line in capsys.readouterr().err.splitlines()] == names


def test_a_folder_is_a_bad_file(tmp_path, capsys):
    assert run(["replay", str(tmp_path), "--json"]) == 1
    assert "cannot be read" in json.loads(capsys.readouterr().out)["error"]


def test_each_file_gets_its_line_in_order_and_any_bad_one_makes_the_status_1(replay):
    illegal = {**RECORD, "log": [*RECORD["log"][:7], {"seat": 0, "action": "draw"}]}
    status, lines, _ = replay(RECORD, None, illegal, finished_record("zero-sum"))
    assert status == 1
    assert [line["ok"] for line in lines] == [True, False, False, True]
    assert lines[2]["entry"] == 7


def test_without_json_the_game_is_told_move_by_move(replay):
    deck = [*range(1, 11), *range(-1, -11, -1)] * 2
    log = [{"seat": 0, "action": "play", "text": "2-2"}, {"seat": 1, "action": "draw"}]
    record = {"format": 1, "game": "zero-sum", "players": 2, "deck": deck, "log": log}
    status, (heading, *told), errors = replay(record, as_json=False)
    assert (status, errors) == (0, [])
    assert heading.endswith("Zero-Sum for 2 players (must_play=False)")
    assert told == [
        "   0  Seat 0 plays 2 − 2 = 0 and takes 2 cards.",
        "   1  Seat 1 draws a card.",
        "The game is not over. Seat 0: 2, Seat 1: 0.",
    ]


def test_the_telling_of_a_finished_game_ends_with_its_winner(replay):
    [winner] = replay(RECORD)[1][0]["winners"]
    assert replay(RECORD, as_json=False)[1][-1].startswith(f"Seat {winner} wins.")


@pytest.mark.parametrize("arguments", [[], ["game.json", "--xml"]])
def test_a_usage_error_exits_with_2_and_one_line(arguments, capsys):
    assert run(["replay", *arguments]) == 2
    out, err = capsys.readouterr()
    assert (out, len(err.splitlines())) == ("", 1)


@pytest.mark.parametrize(("noted", "is_told"), [([0, 6], True), ([6], False), (["a", 1], False)])
def test_a_tables_head_starts_are_told_beside_the_cards(replay, noted, is_told):
    _, lines, _ = replay({**RECORD, "table": {"head_starts": noted}}, as_json=False)
    assert lines[-1].endswith("head starts. Seat 0: 0, Seat 1: 6.") == is_told

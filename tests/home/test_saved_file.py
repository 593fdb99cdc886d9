"""A file is either refused, with its cause and nothing changed, or can never break a page."""

import json
from contextlib import closing
from copy import deepcopy
from functools import reduce
from operator import getitem
from random import Random

import pytest

from tests.home.family import REAL_FILE, SAVED_FILES, Family
from tests.work import calls_in
from zeronine.games import GAMES
from zeronine.home.errors import UnusableFileError
from zeronine.home.ports import Period
from zeronine.home.saved_file import LARGEST_SAVED_FILE, read_saved_file
from zeronine.pages import animals, puzzles
from zeronine.pages.request import Request
from zeronine.printables.problems import personal_problems
from zeronine.web.pages import ADDRESSES, html_response

REAL = json.loads(REAL_FILE)
RECORD = (SAVED_FILES.with_name("releases") / "0.1.0" / "get9.json").read_bytes()
GONE = object()
ODD_VALUES = [
    *(GONE, None, True, False, -1, 0, 1, 2, 5, 13, 41, 2**31, 10**30, -0.0, 0.5, 1e308),
    *(float("nan"), float("inf"), "", "\0", "\ud800", "□", "□ □", "??", "x" * 300, "6 + 3"),
    *("get9", "zero-sum", "gap", "all", "steal", "biggest", "advanced", "times"),
    *([], {}, [[]], [None], [9] * 9, [*range(1, 11)] * 4, {"hand": []}),
]


def changed(path, value, document=REAL):
    document = deepcopy(document)
    holder = reduce(getitem, path[:-1], document)
    if value is GONE:
        del holder[path[-1]]
    else:
        holder[path[-1]] = deepcopy(value)
    return document


def refusal(device, content):
    before = device.stored()
    with pytest.raises(UnusableFileError) as raised:
        device.open(content)
    assert device.stored() == before
    return str(raised.value.phrase)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n", "is empty"),
        (b"%PDF-1.4", "wrong kind of file"),
        (b"\x89PNG\r\n\x1a\n", "wrong kind of file"),
        (REAL_FILE[:5000], "cut short"),
        ('{"line": "□'.encode()[:-1], "cut short"),
        (REAL_FILE.decode().encode("utf-16")[:5001], "cut short"),
        (RECORD, "Use “Open a saved game”"),
        (b"[1, 2]", "something else"),
        (b'{"format": 7, "name": "left-pad"}', "something else"),
        (b"[" * 100_000, "something else"),
        (b'{"format": ' + b"9" * 5000 + b"}", "something else"),
        (REAL | {"format": 2}, "newer zeronine"),
        ({"format": 2, "animal": "yak"}, "newer zeronine"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_foreign_file_is_told_apart(family, content, cause):
    assert cause in refusal(family, content)


def test_the_largest_file_opens_and_one_byte_more_does_not(phone):
    assert "too big" in refusal(phone, REAL_FILE.ljust(LARGEST_SAVED_FILE + 1))
    assert phone.open(REAL_FILE.ljust(LARGEST_SAVED_FILE)).turns == len(REAL["turns"])


GAP_PUZZLE = ("puzzles", 0, "go", "puzzle")


@pytest.mark.parametrize(
    ("path", "value", "part"),
    [
        (("format",), True, "its format number"),
        (("animal",), "owl", "its animal"),
        (("turns",), GONE, "its list of turns"),
        (("turns", 0, "at"), float("nan"), "turn 1"),
        (("turns", 1, "found"), 2**63, "turn 2"),
        (("turns", 2, "game"), "chess", "turn 3"),
        (("turns", 2, "kind"), "turn\0", "turn 3"),
        (("turns", 0, "details", "rules", "jokers"), True, "turn 1"),
        (("turns", 0, "details", "position", "hand"), [11], "turn 1"),
        (("turns", 0, "details", "position", "row"), GONE, "turn 1"),
        (("turns", 0, "details", "facts"), [["+", 1, "2,3"]], "turn 1"),
        (("turns", 0, "details", "wrong"), [{"text": "", "slip": "a b"}], "turn 1"),
        (("coming_back", 0, "visits"), 3, "its missed plays"),
        (("awards",), {"stage:make-ten": 3}, "its stars"),
        (("awards",), [{"key": "stage:make-ten"}], "its stars"),
        (("awards",), [{"key": "stage:make-ten", "score": "3"}], "its stars"),
        (("awards",), [{"key": "stage:make-ten", "score": -1}], "its stars"),
        (("awards",), [{"key": "stage:make-ten", "score": 2**63}], "its stars"),
        (("awards",), [{"key": "Ada L.", "score": 1}], "its stars"),
        (("awards",), [{"key": 7, "score": 1}], "its stars"),
        (("puzzles", 1), REAL["puzzles"][0], "its puzzles"),
        (("puzzles", 0, "wish", "topic"), "cross-sums", "its puzzles"),
        (("puzzles", 0, "go", "comeback"), ["\0", 0], "its puzzles"),
        (("puzzles", 1, "go", "found"), ["1 - 2"], "its puzzles"),
        (("puzzles", 1, "go", "puzzle", "position", "hand"), [*range(1, 11)] * 4, "its puzzles"),
        ((*GAP_PUZZLE, "line"), "□ + \ud800", "its puzzles"),
        ((*GAP_PUZZLE, "template"), "□ + 99", "its puzzles"),
        ((*GAP_PUZZLE, "difficulty"), -1e300, "its puzzles"),
    ],
    ids=lambda each: ".".join(map(str, each)) if isinstance(each, tuple) else "",
)
def test_damage_is_named_by_its_part(family, path, value, part):
    assert f"damaged in {part}." in refusal(family, changed(path, value))


def test_whatever_a_child_typed_travels(family, phone):
    table = family.deal()
    family.move(table, "play", "8-\ud800\0")
    family.move(table, "draw")
    phone.open(family.saved())
    assert phone.saved()["turns"][0]["details"]["wrong"][0]["text"] == "8-\ud800\0"


def test_unknown_keys_are_not_stored(phone):
    phone.open(changed(("puzzles", 1, "go", "reply", "play", "name"), "Ada") | {"name": "Ada"})
    phone.open(changed(("turns", 0, "details", "name"), "Ada"))
    assert "Ada" not in str(phone.stored())


def test_reading_takes_work_in_step_with_the_file():
    def work(copies):
        content = json.dumps(REAL | {"turns": REAL["turns"] * copies}).encode()
        return calls_in(lambda: read_saved_file(content)).total()

    work(1)  # It fills the solver's caches.
    assert work(16) <= 4 * work(4)


def paths_in(value, path=()):
    if path:
        yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from paths_in(value[key], (*path, key))


def use_every_page(device):
    def ask(handler, *path, **fields):
        request = Request(ADDRESSES, body=json.dumps(fields).encode())
        return device.run(handler(device.home, device.visitor, request, *path))

    def answer(handler, name, **fields):
        content = ask(handler, name, **fields).content
        json.dumps(content, ensure_ascii=False, allow_nan=False).encode()
        return content

    for handler in (animals.progress, puzzles.menu):
        assert html_response(ask(handler)).status_code == 200
    device.clock.time = 2e9  # Every comeback is due.
    for name in GAMES:
        page = ask(puzzles.current, name)
        assert html_response(page).status_code == 200
        shown = page.values["given"]
        for _ in range(3):
            answer(puzzles.hint, name, number=shown["number"], rung=5)
            for text in (None, "1 - 2", *map(str, shown["view"]["position"]["hand"])):
                answer(puzzles.answer, name, number=shown["number"], id=str(text), answer=text)
            shown = answer(puzzles.move_on, name, number=shown["number"])
    child = device.run(device.home.printing.child(device.visitor.learner, Period()))
    assert personal_problems(child)


@pytest.mark.parametrize("seed", range(2))
def test_a_changed_file_is_refused_or_else_every_page_still_works(seed):
    rng, opened = Random(seed), 0
    short = REAL | {"turns": rng.sample(REAL["turns"], 3)}
    for _ in range(250):
        document = short
        for _ in range(rng.choice([1, 1, 2])):
            paths = [*paths_in(document)]
            value = reduce(getitem, rng.choice(paths), document)
            value = value if rng.random() < 0.3 else rng.choice(ODD_VALUES)
            document = changed(rng.choice(paths), value, document)
        device = Family()
        with closing(device.loop):
            try:
                animal = device.open(document).animal
            except UnusableFileError:
                assert device.stored() == ([], {}), document
                continue
            opened += 1
            assert device.open(document) == (animal, 0, 0, [], 0), document
            use_every_page(device)
            assert device.open(device.saved(animal)) == (animal, 0, 0, [], 0), document
    assert 10 < opened < 125

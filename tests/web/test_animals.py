from importlib.resources import files
from xml.etree import ElementTree

from zeronine.tables.animals import ANIMAL_NAMES
from zeronine.tutor.rank import RANKS

STATIC = files("zeronine.pages") / "static"


def test_every_animal_has_one_picture():
    art = ElementTree.fromstring((STATIC / "art.svg").read_bytes())
    pictures = [symbol.get("id") for symbol in art if symbol.get("viewBox") == "0 0 64 64"]
    assert sorted(pictures) == sorted([*ANIMAL_NAMES, *(rank.picture for rank in RANKS)])

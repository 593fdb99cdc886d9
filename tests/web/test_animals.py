import re
from importlib.resources import files
from xml.etree import ElementTree

from zeronine.tables.animals import ANIMAL_NAMES

STATIC = files("zeronine.web") / "static"


def test_every_animal_has_one_picture_and_the_same_name_in_the_browser():
    art = ElementTree.fromstring((STATIC / "art.svg").read_bytes())
    pictures = [symbol.get("id") for symbol in art if symbol.get("viewBox") == "0 0 64 64"]
    assert sorted(pictures) == sorted(ANIMAL_NAMES)

    words = (STATIC / "lib" / "words.js").read_text(encoding="utf-8")
    animal_name = words.partition("function animalName(")[2].partition("\n}")[0]
    names = dict(re.findall(r'(\w+): say\("(.+)"\)', animal_name))
    assert names == {animal: str(name) for animal, name in ANIMAL_NAMES.items()}

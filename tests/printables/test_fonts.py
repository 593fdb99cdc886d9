import pytest
from reportlab.pdfbase.ttfonts import TTFont

from scripts.font_metrics import table
from zeronine.printables.fonts import BOLD, DISPLAY, METRICS, TEXT, has_letters, width_of
from zeronine.printables.pdf import FONT_FILES

LETTERS = [chr(code) for code in range(0x10000) if chr(code) != "□"]  # A gap is drawn, not set.


@pytest.fixture(params=[DISPLAY, TEXT, BOLD], ids=lambda font: font.name)
def font(request):
    return request.param


@pytest.fixture
def embedded(font):
    with FONT_FILES[font.name].open("rb") as file:
        return TTFont(font.name, file)


def test_the_table_of_widths_is_up_to_date():
    assert METRICS.read_text("ascii") == table(), "Run scripts/font_metrics.py."


def test_every_text_is_as_wide_as_reportlab_sets_it(font, embedded):
    texts = [*LETTERS, "¿Cuánto es 12 − 3 × 1?", "Nguyễn 李 🙂", ""]
    wrong = [t for t in texts if width_of(t, font, 10.5) != embedded.stringWidth(t, 10.5)]
    assert wrong == []


def test_a_font_has_just_the_letters_that_its_file_has(font, embedded):
    in_the_file = {chr(code) for code, glyph in embedded.face.charToGlyph.items() if glyph}
    assert {letter for letter in LETTERS if has_letters(font, letter)} == in_the_file & {*LETTERS}

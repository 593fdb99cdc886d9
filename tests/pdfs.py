"""Reads a PDF back: each piece of text, and each path, in points from the top left."""

from io import BytesIO
from typing import NamedTuple

from pypdf import PdfReader


class Text(NamedTuple):
    text: str
    x: float
    y: float
    size: float
    upright: bool


class Path(NamedTuple):
    points: list[tuple[float, float]]
    dashed: bool
    closed: bool
    weight: float


class ReadPage:
    def __init__(self, page):
        self.width, self.height = float(page.mediabox.width), float(page.mediabox.height)
        self.texts, self.paths, self.colours = [], [], set()
        self.fonts = {name: font.get_object() for name, font in page["/Resources"]["/Font"].items()}
        points, dashed, closed, weight = [], False, False, 1
        for numbers, operator in page.get_contents().operations:
            match operator.decode():
                case "Tf":
                    letters, size = _letters(self.fonts[numbers[0]]), float(numbers[1])
                case "Tm":
                    at, upright = (float(numbers[4]), self.height - numbers[5]), numbers[0] > 0
                case "Tj":
                    text = "".join(letters[code] for code in numbers[0].original_bytes)
                    self.texts.append(Text(text, *at, size, upright))
                case "m" | "l" | "c":
                    points.append((float(numbers[-2]), round(self.height - numbers[-1], 2)))
                case "d":
                    dashed = bool(numbers[0])
                case "w":
                    weight = float(numbers[0])
                case "h":
                    closed = True
                case "rg" | "RG":
                    self.colours.add(tuple(map(float, numbers)))
                case "S" | "f" | "B":
                    self.paths.append(Path(points, dashed, closed, weight))
                    points, closed = [], False

    @property
    def words(self):
        return " ".join(each.text for each in self.texts)


def _letters(font):
    table = font["/ToUnicode"].get_data().decode().split("beginbfchar")[1].split("endbfchar")[0]
    codes = [int(code.strip("<>"), 16) for code in table.split()]
    return dict(zip(codes[::2], map(chr, codes[1::2]), strict=True))


def pages_of(pdf):
    return [ReadPage(page) for page in PdfReader(BytesIO(pdf)).pages]


def with_words(pages, words):
    return [page for page in pages if words in page.words]


def page_sizes_and_texts(pdf):
    """For a PDF that a browser has printed."""
    return [
        ((float(page.mediabox.width), float(page.mediabox.height)), page.extract_text())
        for page in PdfReader(BytesIO(pdf)).pages
    ]

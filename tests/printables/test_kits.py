from collections import Counter
from functools import cache
from io import BytesIO
from itertools import pairwise, product
from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.pdfs import pages_of, with_words
from zeronine.games import GAMES
from zeronine.printables.orders import CARD_STYLES, MOST_DECKS, KitOrder, PrintSettings
from zeronine.printables.page import PAPERS
from zeronine.printables.pdf import order_pdf
from zeronine.printables.symbols import draw_symbol

ONE_SET = [f"{sign}{size}" for sign in "+−" for size in range(1, 11)]
ZERO_TO_12 = [str(value) for value in range(13)]


@cache
def kit(game, paper="letter", colour=True, **choices):
    result = order_pdf(KitOrder(game, PrintSettings(paper, colour), **choices))
    pages = pages_of(result.pdf)
    assert len(pages) == result.pages
    return pages


def card_pages(pages):
    return with_words(pages, "Cut along the straight lines")


def numerals(page):
    return [each for each in page.texts if each.size > 60]


def frames(page):
    """The middle of each card's outermost frame."""
    middles = set()
    for path in page.paths:
        xs, ys = zip(*path.points, strict=True)
        if path.closed and max(ys) - min(ys) > 200:
            middles.add((round((min(xs) + max(xs)) / 2, 1), round((min(ys) + max(ys)) / 2, 1)))
    return sorted(middles)


@pytest.mark.parametrize("style", CARD_STYLES)
@pytest.mark.parametrize(
    ("game", "choices", "cards"),
    [
        ("zero-sum", {}, ONE_SET * 2),
        ("zero-sum", {"players": 3, "paper": "a4", "colour": False}, ONE_SET * 3),
        ("get9", {}, ZERO_TO_12 * 6),
        ("get9", {"half_deck": True, "decks": 3}, ZERO_TO_12 * 9),
    ],
)
def test_a_kit_has_every_card_with_its_two_corner_indices(game, choices, cards, style):
    pages = card_pages(kit(game, cards=style, **choices))
    assert Counter(each.text for page in pages for each in numerals(page)) == Counter(cards)
    corners = [(t.text, t.upright) for page in pages for t in page.texts if t.size == 19]
    assert Counter(corners) == Counter(product(cards, (True, False)))


def test_just_the_sixes_and_nines_stand_on_bars():
    for page in card_pages(kit("get9", cards="plain")):
        bars = [p.points for p in page.paths if len(p.points) == 2 and p.weight > 1]
        for each in (each for each in page.texts if each.size >= 19):
            way = 1 if each.upright else -1
            has_bar = any(
                0 < way * (y - each.y) < each.size / 4 and 0 < way * (x - each.x) < each.size / 2
                for (x, y), _ in bars
            )
            assert has_bar == (each.text in "69"), each


def test_a_card_has_as_many_counters_as_its_number():
    for page in card_pages(kit("zero-sum", colour=False)) + card_pages(kit("get9")):
        counters = [p.points[0] for p in page.paths if p.closed and p.weight == 1.5]
        for x, y in frames(page):
            (numeral,) = [n for n in numerals(page) if abs(n.x - x) < 85 and abs(n.y - y) < 116]
            inside = [1 for a, b in counters if abs(a - x) < 85 and abs(b - y) < 116]
            assert len(inside) == int(numeral.text.lstrip("+−"))


def test_neighbouring_cards_share_one_cut_line():
    page = card_pages(kit("get9"))[0]
    assert len([path for path in page.paths if path.weight == 0.3 and not path.closed]) == 4 + 4


@pytest.mark.parametrize("paper", PAPERS)
def test_the_chart_has_its_144_products_under_their_headings(paper):
    (page,) = with_words(kit("get9", paper), "Multiplication chart")
    rows = {}
    for each in sorted((t for t in page.texts if t.size in (16, 19)), key=lambda t: t.x):
        near = next((y for y in rows if abs(y - each.y) < 10), each.y)
        rows.setdefault(near, []).append(each.text)
    heading, *body = (rows[y] for y in sorted(rows))
    assert heading == ["×", *map(str, range(1, 13))]
    assert body == [[str(a), *(str(a * b) for b in range(1, 13))] for a in range(1, 13)]


@pytest.mark.parametrize(("game", "paper"), [*product(GAMES, PAPERS)])
def test_each_back_lies_behind_a_face_when_the_sheet_turns_on_its_long_edge(game, paper):
    pages = kit(
        game, paper, backs=True, players=4 if game == "get9" else 2, half_deck=game == "get9"
    )
    counts = []
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        assert not numerals(back)
        if card_pages([front]):
            turned = sorted((back.width - x, y) for x, y in frames(back))
            for face, behind in zip(frames(front), turned, strict=True):
                assert face == pytest.approx(behind, abs=0.15)
            counts.append(len(turned))
        else:
            assert "This side is blank" in back.words
    assert sum(counts) == (39 if game == "get9" else 40)


def folded(creases, cuts, side):
    """Folds a net by its printed lines. Gives its faces, and each edge's place on the cube."""
    lines = creases | cuts
    xs, ys = (sorted({point[n] for line in creases for point in line}) for n in (0, 1))
    start = xs[0], ys[1]

    def edges(x, y):
        corners = [(x, y), (x + side, y), (x + side, y + side), (x, y + side), (x, y)]
        return [frozenset(pair) for pair in pairwise(corners)]

    def minus(v):
        return tuple(-n for n in v)

    # A face's outward direction, and the directions of its right and its down, once folded.
    faces, queue, places = {start: ((0, 0, 1), (1, 0, 0), (0, 1, 0))}, [start], {}
    for x, y in queue:
        out, right, down = faces[x, y]
        beyond = (
            ((x, y - side), (minus(down), right, out)),
            ((x + side, y), (right, minus(out), down)),
            ((x, y + side), (down, right, minus(out))),
            ((x - side, y), (minus(right), out, down)),
        )
        for edge, (cell, turned) in zip(edges(x, y), beyond, strict=True):
            if edge in creases and set(edges(*cell)) <= lines:
                if cell not in faces:
                    faces[cell] = turned
                    queue.append(cell)
            else:
                places[edge] = frozenset((out, turned[0]))
    return faces, places


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("letter", "signs"), [("A", "++−−?"), ("B", "+−×÷?")])
def test_each_net_folds_into_a_cube_whose_tabs_meet_free_edges(paper, letter, signs):
    (page,) = with_words(kit("get9", paper), f"The {letter} dice")
    lines = [path for path in page.paths if not path.closed]
    for half in (lines[: len(lines) // 2], lines[len(lines) // 2 :]):
        x0, y0 = half[0].points[0]
        drawn = [([(round(x - x0), round(y - y0)) for x, y in p.points], p.dashed) for p in half]
        creases = {frozenset(points) for points, dashed in drawn if dashed}
        cuts = {frozenset(points) for points, dashed in drawn if not dashed and len(points) == 2}
        tabs = {frozenset((points[0], points[-1])) for points, _ in drawn if len(points) == 4}
        faces, places = folded(creases, cuts, side := 86)
        assert len(faces) == len({out for out, _, _ in faces.values()}) == 6
        assert set(places) == tabs | cuts
        assert tabs <= creases
        assert len(tabs) == len(cuts) == len({places[edge] for edge in tabs}) == 7
        assert {places[edge] for edge in tabs} == {places[edge] for edge in cuts}
        shown = [
            each.text
            for (x, y), each in product(faces, page.texts)
            if each.size > 45 and 0 < each.x - x0 - x < side and 0 < each.y - y0 - y < side
        ]
        assert sorted(shown) == sorted(signs)
    assert [t.text for t in page.texts if 25 < t.size < 45 or t.text == "blank"] == [
        *signs,
        "blank",
    ]


def test_every_deck_of_a_class_set_has_a_symbol_of_its_own():
    symbols = set()
    for number in range(MOST_DECKS):
        page = PrintSettings(colour=False).page("")
        draw_symbol(page, number, (0, 0), 8, "#000000")
        symbols.add(repr(page.marks))
    assert len(symbols) == MOST_DECKS
    pages = kit("zero-sum", decks=3, players=1, cards="plain")
    corners = [
        {len(p.points) for page in with_words(pages, f"deck {n},") for p in page.paths} - {2, 8}
        for n in (1, 2, 3)
    ]
    assert corners == [{10}, {32}, {26}]  # A star, a heart and a moon.


@pytest.mark.parametrize(("game", "paper"), [*product(GAMES, PAPERS)])
def test_black_and_white_has_no_colour_and_the_same_words(game, paper):
    grey, colour = kit(game, paper, False, backs=True), kit(game, paper, backs=True)
    assert all(r == g == b for page in grey for r, g, b in page.colours)
    assert [page.words for page in grey] == [page.words for page in colour]


@pytest.mark.parametrize("game", GAMES)
def test_fonts_are_embedded_and_nothing_is_a_picture(game):
    for page in PdfReader(BytesIO(order_pdf(KitOrder(game)).pdf)).pages:
        assert "/XObject" not in page["/Resources"]
        fonts = page["/Resources"]["/Font"].values()
        assert all("/FontFile2" in font.get_object()["/FontDescriptor"] for font in fonts)


def test_the_zero_sum_rules_explain_an_ordinary_pack():
    assert "Black cards add, red cards take away" in kit("zero-sum")[0].words


@pytest.mark.parametrize(("game", "paper"), [*product(GAMES, PAPERS)])
def test_the_ready_made_kits_are_what_the_code_makes(game, paper):
    """If not, run scripts/kits.py."""
    file = Path(__file__).parents[2] / "docs" / "kits" / f"{game}-{paper}.pdf"
    kept, made = (
        [(page.texts, page.paths, page.colours) for page in pages]
        for pages in (pages_of(file.read_bytes()), kit(game, paper))
    )
    assert kept == made

import os
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import zeronine
from tests.pdfs import pages_of
from zeronine.core.phrase import say
from zeronine.games import GAMES
from zeronine.printables.orders import PrintSettings, WorksheetOrder
from zeronine.printables.pdf import order_pdf, personal_pdf
from zeronine.printables.problems import Child, Miss
from zeronine.printables.shop import order_svgs, personal_svgs

SVG = "{http://www.w3.org/2000/svg}"
WITH_NO_PACKAGES = """
from zeronine.core.phrase import say
from zeronine.games import GAMES
from zeronine.printables import orders, problems, shop
for name, game in GAMES.items():
    shop.preview(orders.KitOrder(name))
    shop.order_svgs(orders.WorksheetOrder(name, names=("Ada",)))
    child = problems.Child("Ada", say("Fox"), [], name, next(iter(game.menu.levels)), 0.5)
    shop.personal_svgs([child], orders.PrintSettings())
"""


def words_in(svgs):
    texts = (ElementTree.fromstring(svg).iter(f"{SVG}text") for svg in svgs)
    return [" ".join(text.text for text in page).split() for page in texts]


def test_previews_and_worksheets_need_only_the_standard_library():
    environment = {**os.environ, "PYTHONPATH": str(Path(zeronine.__file__).parent.parent)}
    command = [sys.executable, "-S", "-c", WITH_NO_PACKAGES]  # -S leaves site-packages out.
    result = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize("game", GAMES)
def test_the_svg_pages_of_an_order_have_the_words_of_its_pdf(game):
    order = WorksheetOrder(game, count=12, names=("Ada", "<b>&Женя"), different=True)
    in_the_pdf = [page.words.split() for page in pages_of(order_pdf(order).pdf)]
    assert words_in(order_svgs(order).svgs) == in_the_pdf


def test_the_svg_pages_of_a_childs_own_sheet_have_the_words_of_its_pdf():
    miss = Miss("get9", {}, {"hand": [3, 4, 12], "dice": "-"})
    children = [Child("Ada", say("Fox"), [miss], "get9", "beginner", 0.5)]
    in_the_pdf = [
        page.words.split() for page in pages_of(personal_pdf(children, PrintSettings()).pdf)
    ]
    assert words_in(personal_svgs(children, PrintSettings()).svgs) == in_the_pdf


@pytest.mark.parametrize(("paper", "size"), [("letter", [215.9, 279.4]), ("a4", [210, 297])])
def test_an_svg_page_is_the_size_of_its_paper_in_millimetres(paper, size):
    for svg in order_svgs(WorksheetOrder("get9", PrintSettings(paper))).svgs:
        page = ElementTree.fromstring(svg)
        points = [float(page.get(side).removesuffix("pt")) for side in ("width", "height")]
        assert [each / 72 * 25.4 for each in points] == pytest.approx(size, abs=0.01)


def test_svg_pages_say_which_names_they_could_not_draw():
    assert order_svgs(WorksheetOrder("get9", names=("Ada", "李明"))).unwritten == ["李明"]

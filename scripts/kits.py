"""Remakes the ready-made kits that the README links. A test fails when they are out of date."""

import argparse
from pathlib import Path

from zeronine.games import GAMES
from zeronine.printables.orders import KitOrder, PrintSettings
from zeronine.printables.page import PAPERS
from zeronine.printables.pdf import order_pdf

FOLDER = Path(__file__).parent.parent / "docs" / "kits"

if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    FOLDER.mkdir(exist_ok=True)
    for game in GAMES:
        for paper in PAPERS:
            (FOLDER / f"{game}-{paper}.pdf").write_bytes(
                order_pdf(KitOrder(game, PrintSettings(paper))).pdf
            )

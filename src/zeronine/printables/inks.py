"""The site's colours, and what stands in for each in black and white."""

from typing import NamedTuple

WHITE = "#ffffff"


class Inks(NamedTuple):
    """Those that may be None fill large areas, which black and white leaves bare."""

    ink: str
    soft: str
    faint: str
    red: str
    blue: str
    purple: str
    accent: str
    on_felt: str
    felt: str | None
    wash: str | None
    gold: str | None
    coral: str | None


COLOUR = Inks(
    ink="#232838",
    soft="#565b6b",
    faint="#cfc3a3",
    red="#c22536",
    blue="#2253b4",
    purple="#8a2bb8",
    accent="#14594f",
    on_felt=WHITE,
    felt="#14594f",
    wash="#fff6df",
    gold="#ffc93c",
    coral="#e9663f",
)
_BLACK = "#000000"
BLACK_AND_WHITE = Inks(
    ink=_BLACK,
    soft="#444444",
    faint="#aaaaaa",
    red=_BLACK,
    blue=_BLACK,
    purple=_BLACK,
    accent=_BLACK,
    on_felt=_BLACK,
    felt=None,
    wash=None,
    gold=None,
    coral=None,
)

"""QR codes, as SVG for a page."""

from collections.abc import Sequence
from functools import lru_cache

import segno
from markupsafe import Markup


@lru_cache(maxsize=256)
def qr_code(link: str) -> Markup:
    """Remembered, since a projector asks for the same one every second or two."""
    return qr_codes([link])[0]


def qr_codes(links: Sequence[str]) -> list[Markup]:
    drawn = [
        segno.make_qr(link).svg_inline(omitsize=True, border=4, light="#fff") for link in links
    ]
    return [Markup(picture) for picture in drawn]

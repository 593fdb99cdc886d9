"""QR codes, as SVG for a page."""

from collections.abc import Sequence

import segno
from markupsafe import Markup


def qr_code(link: str) -> Markup:
    return Markup(segno.make_qr(link).svg_inline(omitsize=True, border=4, light="#fff"))


def qr_codes(links: Sequence[str]) -> list[Markup]:
    return [qr_code(link) for link in links]

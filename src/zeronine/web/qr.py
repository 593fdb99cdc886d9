"""A link as a picture that a camera can read."""

from functools import lru_cache

import segno
from markupsafe import Markup


@lru_cache(maxsize=256)
def qr_picture(link: str) -> Markup:
    return Markup(segno.make_qr(link).svg_inline(omitsize=True, border=3, light="#fff"))

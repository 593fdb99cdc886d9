"""What a page needs to bring another device to one of our addresses."""

from typing import Any

from starlette.requests import Request

from zeronine.web.qr import qr_code
from zeronine.web.site import site_of


def ways_to(request: Request, path: str) -> dict[str, Any]:
    """With no address that another device could use, `root`, `link` and `qr` are `None`."""
    address = site_of(request).address
    root = address.to_invite_to(request)
    link = root and root + path
    return {
        "root": root,
        "link": link,
        "qr": link and qr_code(link),
        "only_loopback": address.is_loopback,
    }

"""The teacher's time zone, which her browser leaves in a cookie."""

import re
from contextlib import suppress
from datetime import timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

COOKIE = "zeronine_zone"

_ZONE = re.compile(r"(?P<name>[A-Za-z0-9_+/-]{0,60}):(?P<minutes>-?[0-9]{1,3})")


def zone_in(cookie: str) -> tzinfo | None:
    """From "Europe/London:60". The offset serves where the name is unknown to this machine.

    None stands for the server's own zone, which is right whenever it runs on her laptop.
    """
    given = _ZONE.fullmatch(cookie)
    if not given:
        return None
    with suppress(KeyError, ValueError, OSError):
        return ZoneInfo(given["name"])
    return timezone(timedelta(minutes=int(given["minutes"])))

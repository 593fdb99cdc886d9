"""Which paper a visitor is likely to have."""

import re

from fastapi import Request

_USES_LETTER = re.compile(r"[a-z]+-(US|CA|MX|PH|CL|CO|VE|CR|GT|PA|DO|SV|PR|419)\b", re.IGNORECASE)


def usual_paper(request: Request) -> str:
    """By the country of the browser's first language. Every form lets it be changed."""
    languages = request.headers.get("accept-language", "en-US")
    return "letter" if _USES_LETTER.match(languages) else "a4"

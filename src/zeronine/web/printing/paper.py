"""Which paper a visitor is likely to have, and how a PDF reaches them."""

import re

from fastapi import Request, Response

_USES_LETTER = re.compile(r"[a-z]+-(US|CA|MX|PH|CL|CO|VE|CR|GT|PA|DO|SV|PR|419)\b", re.IGNORECASE)


def usual_paper(request: Request) -> str:
    """By the country of the browser's first language. Every form lets it be changed."""
    languages = request.headers.get("accept-language", "en-US")
    return "letter" if _USES_LETTER.match(languages) else "a4"


def pdf_response(pdf: bytes, name: str) -> Response:
    """`name` is ours, never a person's text."""
    saved_as = {"content-disposition": f'attachment; filename="zeronine-{name}.pdf"'}
    return Response(pdf, 200, saved_as, "application/pdf")

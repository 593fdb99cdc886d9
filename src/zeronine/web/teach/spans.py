"""Which lesson or dates a report's address asks for."""

from typing import Annotated

from fastapi import Depends, HTTPException, Query, Request

from zeronine.classroom.reports.span import Span, between
from zeronine.core.phrase import say
from zeronine.store.classes import Class
from zeronine.web.site import site_of
from zeronine.web.teach import zone


def _asked(
    lesson: str = "",
    first: Annotated[str, Query(alias="from")] = "",
    last: Annotated[str, Query(alias="to")] = "",
) -> dict[str, str]:
    return {"lesson": lesson} if lesson else {"from": first, "to": last}


SpanQuery = Annotated[dict[str, str], Depends(_asked)]


async def span_asked(request: Request, class_: Class, asked: dict[str, str]) -> Span:
    hers = zone.zone_in(request.cookies.get(zone.COOKIE, ""))
    if lesson_id := asked.get("lesson"):
        if not await site_of(request).school.classes.has_lesson(class_.id, lesson_id):
            raise HTTPException(404, str(say("This class has no such lesson.")))
        return Span(hers, lesson_id)
    return between(asked.get("from", ""), asked.get("to", ""), hers)

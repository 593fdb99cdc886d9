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
    part: str = "",
    first: Annotated[str, Query(alias="from")] = "",
    last: Annotated[str, Query(alias="to")] = "",
) -> dict[str, str]:
    if not lesson:
        return {"from": first, "to": last}
    return {"lesson": lesson, "part": part} if part else {"lesson": lesson}


SpanQuery = Annotated[dict[str, str], Depends(_asked)]


async def span_asked(request: Request, class_: Class, asked: dict[str, str]) -> Span:
    hers = zone.zone_in(request.cookies.get(zone.COOKIE, ""))
    if lesson_id := asked.get("lesson"):
        parts = await site_of(request).school.reporting.count_parts(class_.id, lesson_id)
        if not parts:
            raise HTTPException(404, str(say("This class has no such lesson.")))
        if "part" not in asked:
            return Span(hers, lesson_id)
        if asked["part"] not in map(str, range(1, parts + 1)):
            raise HTTPException(404, str(say("This lesson has no such part.")))
        return Span(hers, lesson_id, part=int(asked["part"]))
    return between(asked.get("from", ""), asked.get("to", ""), hers)

"""Which lesson or dates a report's address asks for."""

from typing import Annotated

from fastapi import Depends, HTTPException, Query, Request
from sqlalchemy import Connection

from zeronine.classroom.reports.span import Span, between
from zeronine.core.phrase import say
from zeronine.store import lessons
from zeronine.store.classes import Class
from zeronine.store.ids import is_an_id
from zeronine.web.teach import zone


def _asked(
    lesson: str = "",
    first: Annotated[str, Query(alias="from")] = "",
    last: Annotated[str, Query(alias="to")] = "",
) -> dict[str, str]:
    return {"lesson": lesson} if lesson else {"from": first, "to": last}


SpanQuery = Annotated[dict[str, str], Depends(_asked)]


def span_asked(db: Connection, request: Request, class_: Class, asked: dict[str, str]) -> Span:
    hers = zone.zone_in(request.cookies.get(zone.COOKIE, ""))
    if lesson_id := asked.get("lesson"):
        lesson = lessons.with_id(db, lesson_id) if is_an_id(lesson_id) else None
        if lesson is None or lesson.class_id != class_.id:
            raise HTTPException(404, str(say("This class has no such lesson.")))
        return Span(hers, lesson_id)
    return between(asked.get("from", ""), asked.get("to", ""), hers)

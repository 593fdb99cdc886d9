"""Any hand of a teacher's own on the projector, with its answers one at a time."""

from contextlib import suppress

from zeronine.core.phrase import ChoiceError, say
from zeronine.home.application import Home
from zeronine.home.coaching import Position
from zeronine.home.visitor import Visitor
from zeronine.pages.positions import typed_fields
from zeronine.pages.replies import Page, Reply
from zeronine.pages.request import Request, game_named
from zeronine.pages.unit_steps import BOXES, link_to, slide_asked
from zeronine.tutor.single import single
from zeronine.tutor.units.steps import step_named


async def own_hand(home: Home, visitor: Visitor, request: Request, name: str) -> Reply:
    """The form, until it has been sent with `at`."""
    game, fields = game_named(name), typed_fields(request)
    was_sent = fields.pop("at", None) is not None
    common = {"game": game, "fields": fields, **_way_back(request, fields)}
    if not was_sent:
        return Page("own_hand_form.html", 200, problem=None, **common)
    visitor.spend("coaching")
    try:
        _, rules, view = Position.typed_in(game, fields)
        if len(view.position()["hand"]) > (most := game.puzzles.biggest_hand(rules)):
            raise ChoiceError(say("Put up {count} cards at most.", count=most))
    except ValueError as error:
        return Page("own_hand_form.html", 422, problem=str(error), **common)
    plays, link = [*view.plays()], None
    with suppress(ValueError):  # A hand with no play is no puzzle.
        link = link_to(request, single(game, rules, "find", view.position()))
    last = max(len(plays), 1)  # With no play, one slide says so.
    at = slide_asked(request, last + 1)
    return Page(
        "own_hand.html",
        200,
        rules=rules,
        position=view.position(),
        task=game.puzzles.task("find", view, None),
        link=link,
        at=at,
        last=last,
        shown=plays[:at],
        address=lambda at: request.url_for("own_hand", name, **fields, at=str(at)),
        change=request.url_for("own_hand", name, **fields),
        **common,
    )


def _way_back(request: Request, fields: dict[str, str]) -> dict[str, object]:
    """To the discussion that she came from, with the children's plays that she had put in."""
    step = step_named(fields.get("lesson", ""), "discussion")
    if step is None:
        return {"to_lesson": None, "kept": {}}
    plays = {box: fields[box] for box in BOXES if fields.get(box)}
    to_lesson = request.url_for("unit_step", step.subject_key, step.name, **plays)
    return {"to_lesson": to_lesson, "kept": {"lesson": step.subject_key, **plays}}

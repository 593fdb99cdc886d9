"""A ticket's or check's questions from a link: one after another, with nothing to help."""

from dataclasses import replace

from zeronine.core.json_object import Json
from zeronine.core.phrase import say
from zeronine.core.verdict import Reason, Refusal
from zeronine.home.application import Home
from zeronine.home.errors import NotFoundError
from zeronine.home.visitor import Visitor
from zeronine.pages import daily, rounds
from zeronine.pages.replies import Answer, Page, Reply
from zeronine.pages.request import Fields, Request
from zeronine.pages.rounds import RoundPage, Way
from zeronine.tutor.single_courses import QuestionCourse
from zeronine.tutor.units.shape import Hand
from zeronine.tutor.units.steps import UnitStep, step_named

_NOT_YET = say("Not yet. Try again, or tap “Skip”.")


async def question(
    home: Home, visitor: Visitor, request: Request, key: str, step: str, number: str
) -> Reply:
    if (asked := _asked(visitor, request, step_named(key, step), number)) is None:
        return daily.lost(request)
    hand, page = asked
    reply = await rounds.visit(home, _uncoached(visitor), request, page)
    if isinstance(reply, Page):
        given = without_help(reply.values["given"], hand, None)
        reply.values |= {"given": given, "unaided": True, "supports": ()}
    return reply


async def question_step(
    home: Home, visitor: Visitor, request: Request, key: str, step: str, number: str
) -> Reply:
    if (asked := _asked(visitor, request, step_named(key, step), number)) is None:
        raise NotFoundError
    (hand, page), fields = asked, Fields(request.body)
    reply = await rounds.step(home, _uncoached(visitor), request, page)
    assert isinstance(reply, Answer)
    assert isinstance(reply.content, dict)
    answer = fields.text_or_none("answer") if fields.text("step") == "answer" else None
    return Answer(without_help(reply.content, hand, answer))


def without_help(shown: Json, hand: Hand, answer: str | None) -> Json:
    """How far off a wrong answer is would be a hint."""
    reply = shown["reply"]
    if reply and not reply["right"] and not _breaks_a_rule(hand, answer):
        return shown | {"reply": reply | {"words": str(_NOT_YET)}}
    return shown


def _breaks_a_rule(hand: Hand, answer: str | None) -> bool:
    """Then she is told which, since that is about the game and not about the arithmetic."""
    verdict = hand.view.judge(answer) if answer and hand.kind != "gap" else None
    return isinstance(verdict, Refusal) and verdict.reason is not Reason.WRONG_TOTAL


def _uncoached(visitor: Visitor) -> Visitor:
    return replace(visitor, uncoached=[each.id for each in visitor.learners.values()])


def _asked(
    visitor: Visitor, request: Request, place: UnitStep | None, text: str
) -> tuple[Hand, RoundPage] | None:
    if place is None or text not in map(str, range(1, len(place.questions) + 1)):
        return None
    number, total, key, step = int(text), len(place.questions), place.subject_key, place.name
    hand, who = place.questions[number - 1].hand, visitor.learner and visitor.learner.tag
    onward = Way(say("All done"), "home", request.url_for("home"))
    if number < total:
        following = request.url_for("unit_question", key, step, str(number + 1), who=who)
        onward = Way(say("Next question"), "play", following)
    return hand, RoundPage(
        QuestionCourse(hand.single),
        say("Question {number} of {total}", number=number, total=total),
        lambda tag: request.url_for("unit_question", key, step, text, who=tag),
        Way(say("Home"), "home", request.url_for("home")),
        daily.looking_back([onward]),
    )

"""A unit on a projector. Each slide has an address, and holds no answer that was not asked for."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from zeronine.core.phrase import Phrase, say
from zeronine.core.play import Play
from zeronine.core.typing_in import LONGEST_TEXT
from zeronine.core.verdict import Refusal
from zeronine.home.application import Home
from zeronine.home.teaching import ChildsPlay, judged, remember_place
from zeronine.home.visitor import Visitor
from zeronine.pages.replies import Page, Redirect, Reply
from zeronine.pages.request import Request
from zeronine.pages.units import lost
from zeronine.printables.unit_plans import paper_game
from zeronine.tutor.single import Single, code_of
from zeronine.tutor.units.shape import STEPS, Hand, Question, UnitLesson
from zeronine.tutor.units.steps import UnitStep, step_named

BOXES = ("a", "b", "c")  # For the children's plays.
_QUESTIONS_TO_A_SLIDE = 2


class Slide(NamedTuple):
    template: str
    at: int  # From 0.
    total: int
    values: Mapping[str, Any]
    onward: Phrase | None = None  # What Next does, while there are more slides.
    kept: Mapping[str, str] = {}  # What the address carries to the step's other slides.
    status: int = 200


async def step(home: Home, visitor: Visitor, request: Request, key: str, step: str) -> Reply:
    if (place := step_named(key, step)) is None:
        return lost(request)
    if "done" in request.query:
        remember_place(visitor.preferences, place.next_in_unit)
        return Redirect(request.url_for("units"))
    remember_place(visitor.preferences, place)
    slide = _slide(visitor, request, place)

    def address(at: int, **query: object) -> str:
        return request.url_for("unit_step", key, step, at=at, **slide.kept, **query)

    return Page(
        slide.template,
        slide.status,
        place=place,
        lesson=place.lesson,
        steps=STEPS,
        at=slide.at,
        address=address,
        back=address(slide.at - 1) if slide.at else _way_back(request, place),
        onward=_way_on(request, place, slide, address),
        root=None,
        only_loopback=None,
        **slide.values,
    )


def slide_asked(request: Request, count: int) -> int:
    """The first, for anything that is not one of `count` slides."""
    return next((at for at in range(count) if str(at) == request.query.get("at")), 0)


def link_to(request: Request, single: Single) -> str:
    return request.url_for("one_puzzle", code_of(*single))


def _slide(visitor: Visitor, request: Request, place: UnitStep) -> Slide:
    lesson = place.lesson
    if lesson is None or place.questions:
        return _questions(request, place.questions)
    if place.name == "warm-up":
        return _warm_up(request, lesson)
    if place.name == "play":
        paper = paper_game(lesson) if request.query.get("show") == "paper" else None
        return Slide("unit_play.html", 0, 1, {"paper": paper})
    return _discussion(visitor, request, lesson)


def _way_back(request: Request, place: UnitStep) -> str | None:
    keys: list[str] = [each.key for each in STEPS]
    if place.name not in keys[1:]:
        return None
    return request.url_for("unit_step", place.subject_key, keys[keys.index(place.name) - 1])


def _way_on(
    request: Request, place: UnitStep, slide: Slide, address: Callable[[int], str]
) -> tuple[Phrase, str]:
    if slide.at + 1 < slide.total:
        return slide.onward or say("Next"), address(slide.at + 1)
    after = place.following
    if after is None:
        return say("Finish"), request.url_for(
            "unit_step", place.subject_key, place.name, done="yes"
        )
    onward = request.url_for("unit_step", after.subject_key, after.name)
    return say("Next: {step}", step=after.title), onward


def _plays(hand: Hand, texts: Sequence[str]) -> list[Play]:
    view = hand.view
    return [play for play in map(view.judge, texts) if not isinstance(play, Refusal)]


def _warm_up(request: Request, lesson: UnitLesson) -> Slide:
    hand, answers = lesson.warm_up.hand, lesson.warm_up.answers
    single, at = hand.single, slide_asked(request, len(answers) + 1)
    shown = _plays(hand, [answer.text for answer in answers[:at]])
    values = {"single": single, "link": link_to(request, single), "shown": shown}
    onward = say("Show another answer") if at else say("Show an answer")
    return Slide("unit_warm_up.html", at, len(answers) + 1, values, onward)


def _discussion(visitor: Visitor, request: Request, lesson: UnitLesson) -> Slide:
    """First she chooses the plays. Then there is a slide for each question."""
    talk, game = lesson.discussion, lesson.play.game
    count, hand = len(talk.questions) + 1, talk.hand
    at, rules = slide_asked(request, count), lesson.play.table_rules
    # One character too many is kept, so that the referee can say that it is too long.
    typed = {box: request.query.get(box, "").strip()[: LONGEST_TEXT + 1] for box in BOXES}
    hands_rules = hand.game.rulebook.read_rules(hand.rules)
    if any(typed.values()):
        visitor.spend("coaching")
    rule_sets = [(game, rules), (hand.game, hands_rules)]
    verdicts = {box: judged(text, rule_sets) for box, text in typed.items() if text}
    problems = {box: each.phrase for box, each in verdicts.items() if isinstance(each, Refusal)}
    plays = [each for each in verdicts.values() if isinstance(each, ChildsPlay)]
    if at and not problems and len(plays) < 2 and (plays or "own" in request.query):
        empty = next(box for box in BOXES if not typed[box])
        problems[empty] = say("Put in two plays or three, to compare them.")
    if problems or not at:
        values = {"game": game, "rules": rules, "typed": typed, "problems": problems}
        onward = say("Use the examples")
        return Slide("unit_choosing.html", 0, count, values, onward, {}, 422 if problems else 200)
    examples = [ChildsPlay(hand.game, play) for play in _plays(hand, talk.examples)]
    values = {"plays": plays or examples, "game": game, "rules": rules, "own": bool(plays)}
    values["typed"] = typed
    return Slide("unit_discussion.html", at, count, values, say("Next question"), typed)


def _questions(request: Request, questions: Sequence[Question]) -> Slide:
    if request.query.get("show") == "links":
        return Slide("unit_question_link.html", 0, 1, {"total": len(questions)})
    starts = range(0, len(questions), _QUESTIONS_TO_A_SLIDE)
    at = slide_asked(request, len(starts))
    numbered = [*enumerate(questions, 1)][starts[at] :][:_QUESTIONS_TO_A_SLIDE]
    values = {
        "questions": numbered,
        "total": len(questions),
        "with_key": request.query.get("show") == "key",
    }
    return Slide("unit_questions.html", at, len(starts), values)

"""Any round on the board: its page, its steps, and the look back that ends it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from zeronine.core.json_object import Json
from zeronine.core.phrase import Phrase, say
from zeronine.core.typing_in import LONGEST_TEXT
from zeronine.home.application import Home
from zeronine.home.errors import NotNowError
from zeronine.home.rounds import Coursework
from zeronine.home.visitor import Visitor
from zeronine.pages.puzzles import LONGEST_ID, puzzle_shown
from zeronine.pages.replies import Answer, Page, Redirect, Reply
from zeronine.pages.request import Fields, MalformedError, Request
from zeronine.tutor.puzzles import hint_start
from zeronine.tutor.rounds import Course, Round
from zeronine.tutor.trail.standing import Standing

_MOST_OF_ONE = 5  # A round of one puzzle looks back at each play that she found.


class Way(NamedTuple):
    """A link. Of those that end a round, the last is the main button."""

    label: Phrase
    icon: str
    href: str


class LookBack(NamedTuple):
    headline: Phrase
    ways: Sequence[Way]
    stars: int = 0
    won: bool = True
    more: Phrase | None = None


class RoundPage(NamedTuple):
    course: Course
    title: Phrase
    address: Callable[[str | None], str]  # For a learner's tag. Its steps are posted there too.
    back: Way  # In the place of Home.
    look_back: Callable[[Round, Standing], LookBack]
    share: Phrase | None = None  # What the Menu calls sharing its address, if that can be shared.


async def visit(home: Home, visitor: Visitor, request: Request, page: RoundPage) -> Reply:
    """Her address names her, so a reload is still hers after another child has tapped an animal."""
    if visitor.learner and visitor.shown is None:
        return Redirect(page.address(visitor.learner.tag))
    return await show(home, visitor, request, page)


async def show(home: Home, visitor: Visitor, request: Request, page: RoundPage) -> Reply:
    learner = visitor.learner
    if learner is None:
        return Redirect(request.url_for("who", then=page.address(None)))
    work = home.rounds.of(visitor, learner, page.course)
    return Page(
        "round.html",
        game=page.course.game,
        given=await _shown(home, page, work, await work.current()),
        learner=learner,
        whose=[learner],
        round_title=page.title,
        steps=page.address(learner.tag),
        then=page.address(None),
        back=page.back,
        share=page.share,
    )


async def step(home: Home, visitor: Visitor, request: Request, page: RoundPage) -> Reply:
    """It must name its learner: another child may have tapped their animal since."""
    fields = Fields(request.body)
    number, which = fields.number("number"), fields.text("step")
    if visitor.shown is None:
        raise NotNowError(say("Go home and tap your animal first."))
    work = home.rounds.of(visitor, visitor.shown, page.course)
    match which:
        case "answer":
            answer = fields.text_or_none("answer", LONGEST_TEXT)
            now = await work.answer(number, fields.text("id", LONGEST_ID), answer)
        case "next":
            now = await work.move_on(number)
        case "hint":
            return Answer(await work.hint(number, fields.hint_request()))
        case _:
            raise MalformedError("step: It is answer, next or hint.")
    return Answer(await _shown(home, page, work, now))


async def _shown(home: Home, page: RoundPage, work: Coursework, now: Round) -> Json:
    course, item, attempt = page.course, now.item, now.run.attempt
    assert item is not None
    assert attempt is not None
    example = None
    if item.role == "example":
        rules = course.game.rulebook.read_rules(item.rules)
        example = hint_start(course.game, rules, item.puzzle, attempt.found)
    look_back = None
    if course.is_over(now.past):
        look_back = _look_back(now, page.look_back(now, await home.trail.standing(work.learner)))
    idea = course.idea(now.before_item, item)
    return puzzle_shown(now.run, work.learner, coached=work.coached) | {
        "round": {
            "role": item.role,
            "idea": idea and str(idea),
            "place": len(now.before_item),
            "length": course.length,
            "example": example and example.to_json(),
            "may_skip": work.may_skip,
        },
        "look_back": look_back,
    }


def _look_back(now: Round, told: LookBack) -> Json:
    hers = [each for each in now.past if each.item.role != "example"]
    shown = _MOST_OF_ONE if len(hers) == 1 else 1
    return {
        "headline": str(told.headline),
        "more": told.more and str(told.more),
        "stars": told.stars,
        "won": told.won,
        "plays": [play.to_json() for each in hers for play in now.plays_of(each)[-shown:]],
        "ways": [way._asdict() | {"label": str(way.label)} for way in told.ways],
    }

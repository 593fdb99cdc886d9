"""A unit's overview, and the plan of each lesson."""

from collections.abc import Iterable, Mapping

from zeronine.core.phrase import Phrase, say
from zeronine.printables.flow import Block, beside, flow, panel, space, stack, text, together, with_next
from zeronine.printables.fonts import BOLD, DISPLAY
from zeronine.printables.game_design import PaperGame, design_of
from zeronine.printables.inks import Inks
from zeronine.printables.orders import PrintSettings
from zeronine.printables.page import Box, Page
from zeronine.printables.stationery import headed
from zeronine.printables.unit_keys import (
    HAND_WIDTH,
    MARKING,
    badge,
    heading,
    key,
    shown,
    small_hand,
)
from zeronine.tutor.units.catalogue import PROVENANCE
from zeronine.tutor.units.shape import STEPS, Expected, Hand, Unit, UnitLesson

_FOR_THE_TEACHER = say("For the teacher. Keep this page from the children.")
_SECTION, _PARAGRAPH = 13, 6


def unit_name(unit: Unit) -> Phrase:
    return say("Unit {number}", number=unit.number)


def lesson_name(lesson: UnitLesson) -> Phrase:
    return say("Lesson {key}", key=lesson.key)


def paper_game(lesson: UnitLesson) -> PaperGame:
    game = lesson.play.game
    return design_of(game).paper_game(game.rulebook.read_rules(lesson.play.rules))


def overview_pages(unit: Unit, starts: Mapping[str, int], settings: PrintSettings) -> list[Page]:
    """`starts` has the first page of each lesson by its key, and of the "checks"."""
    inks, (lowest, highest) = settings.inks, unit.grades
    size = say(
        "Grades {lowest} and {highest}. Each lesson takes {minutes} minutes.",
        lowest=lowest,
        highest=highest,
        minutes=sum(step.minutes for step in STEPS),
    )
    lessons = (
        beside(
            (20, badge(number)),
            (0, stack(text(lesson.title, 11.5, DISPLAY), text(lesson.aim))),
            (80, text(", ".join(lesson.standards), 9, colour=inks.soft)),
            (48, text(say("Page {number}", number=starts[lesson.key]), 10, BOLD)),
        )
        for number, lesson in enumerate(unit.lessons, 1)
    )
    standards = dict.fromkeys(each for lesson in unit.lessons for each in lesson.standards)
    listed = (beside((58, text(s, font=BOLD)), (0, text(s.about))) for s in sorted(standards))
    body = stack(
        panel(stack(text(unit.about, 12, BOLD), text(size), gap=2)),
        stack(heading(say("Lessons")), *lessons, gap=_PARAGRAPH),
        stack(heading(say("Common Core standards")), space(_PARAGRAPH), *listed),
        stack(heading(say("What you need")), *_materials(unit), gap=_PARAGRAPH),
        stack(heading(say("How to teach it")), _how_to_teach(starts["checks"]), gap=_PARAGRAPH),
        panel(text(PROVENANCE), tinted=False),
        gap=_SECTION,
    )
    return _flowed(body, say("Overview"), unit.title, unit_name(unit), settings)


def plan_pages(lesson: UnitLesson, settings: PrintSettings) -> list[Page]:
    inks = settings.inks
    parts = {
        "warm-up": _warm_up(lesson, inks),
        "play": _game_time(lesson),
        "discussion": _discussion(lesson),
        "ticket": _ticket(lesson, inks),
    }
    standards = " · ".join(f"{each} {each.about}" for each in lesson.standards)
    steps = (
        together(stack(
            heading(step.title, say("{minutes} minutes", minutes=step.minutes)),
            parts[step.key],
            gap=_PARAGRAPH,
        ))
        for step in STEPS
    )
    changes = (
        (0, stack(heading(title), text(change.how), gap=_PARAGRAPH))
        for title, change in ((say("Easier"), lesson.easier), (say("Harder"), lesson.harder))
    )
    body = stack(
        panel(stack(text(lesson.aim, 12, lead=say("Aim")), text(standards, 9, colour=inks.soft))),
        *steps,
        beside(*changes, gap=20),
        text(PROVENANCE, 8.5, colour=inks.soft),
        gap=_SECTION,
    )
    return _flowed(body, say("Lesson plan"), lesson.title, lesson_name(lesson), settings)


def check_key_pages(unit: Unit, settings: PrintSettings) -> list[Page]:
    how = say(
        "The two checks ask the same things with other numbers. Count who was right each time. "
        "A change does not show what caused it."
    )
    body = stack(
        text(f"{MARKING} {how}"),
        *(
            stack(heading(title), key(questions, settings.inks), gap=_PARAGRAPH)
            for title, questions in (
                (say("Check before the unit"), unit.before),
                (say("Check after the unit"), unit.after),
            )
        ),
        gap=_SECTION,
    )
    return _flowed(body, say("Answer key"), say("Key to the checks"), unit_name(unit), settings)


def _flowed(
    body: Block, kind: Phrase, title: Phrase, aside: Phrase, settings: PrintSettings
) -> list[Page]:
    def new_page() -> tuple[Page, Box]:
        page = settings.page(kind)
        return page, headed(page, title, aside, _FOR_THE_TEACHER)

    return flow(body, new_page)


def _materials(unit: Unit) -> list[Block]:
    kits: dict[str, list[str]] = {}
    for lesson in unit.lessons:
        kits.setdefault(str(paper_game(lesson).kit), []).append(lesson.key)
    rest = say(
        "Each pair needs one, from “Print and play” on the site. Follow the rules in each plan, "
        "not those in the kit. Have pencils, paper, counters and a board to write on."
    )
    return [
        *(text(kit, lead=", ".join(keys)) for kit, keys in kits.items()),
        text(rest),
    ]


def _how_to_teach(checks: int) -> Block:
    return _numbered(
        (
            say("Print on one side only, so that no key is on the back of a child’s sheet."),
            say(
                "Give the first check before you start, and the second when you finish. They begin "
                "on page {number}. Read the questions aloud, and give no hints.",
                number=checks,
            ),
            say(
                "For each lesson, read the plan, hold up the warm-up hand, and copy and cut an "
                "exit ticket for each child."
            ),
            say("Mark tickets and checks on the class tally, which is the last page."),
        )
    )


def _numbered(steps: Iterable[Phrase | str]) -> Block:
    rows = (
        beside((11, text(f"{number}.", font=BOLD)), (0, text(words)), gap=3)
        for number, words in enumerate(steps, 1)
    )
    return stack(*rows, gap=2.5)


def _warm_up(lesson: UnitLesson, inks: Inks) -> Block:
    hand, launch, answers, slips = lesson.warm_up
    return stack(
        beside((HAND_WIDTH, small_hand(hand)), (0, text(launch))),
        _expected(say("Answers to expect"), hand, answers, inks.accent),
        _expected(say("Slips to expect"), hand, slips, inks.red),
        gap=_PARAGRAPH,
    )


def _expected(title: Phrase, hand: Hand, offers: Iterable[Expected], colour: str) -> Block:
    rows = (
        beside((150, text(shown(hand, each.text), font=BOLD)), (0, text(each.note)))
        for each in offers
    )
    return stack(with_next(text(title, 11.5, DISPLAY, colour)), *rows, gap=2.5)


def _game_time(lesson: UnitLesson) -> Block:
    play, (kit, pieces, steps) = lesson.play, paper_game(lesson)
    return stack(
        text(" ".join(map(str, (kit, *pieces))), lead=say("Each pair")),
        _numbered(steps),
        panel(
            stack(
                text(play.purpose, lead=say("Tell the children")),
                text(play.watch_for, lead=say("Watch for")),
                gap=2,
            ),
            padding=7,
        ),
        gap=_PARAGRAPH,
    )


def _discussion(lesson: UnitLesson) -> Block:
    pick, hand, examples, questions = lesson.discussion
    how = say("Write them side by side on the board, with no names. Or use these:")
    plays = (text(shown(hand, example), 11, BOLD) for example in examples)
    asked = (
        stack(with_next(text(question, lead=say("Ask"))), text(answer, lead=say("Listen for")))
        for question, answer in questions
    )
    return stack(
        beside(
            (HAND_WIDTH, small_hand(hand)), (0, stack(text(f"{pick} {how}"), *plays, gap=2))
        ),
        *asked,
        gap=_PARAGRAPH,
    )


def _ticket(lesson: UnitLesson, inks: Inks) -> Block:
    how = say("Each child works alone. Read the questions aloud, and give no hints.")
    return stack(with_next(text(f"{how} {MARKING}")), key(lesson.ticket, inks), gap=_PARAGRAPH)

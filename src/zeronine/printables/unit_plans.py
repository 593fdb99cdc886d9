"""A unit's overview, and the plan of each lesson."""

from collections.abc import Iterable, Mapping

from zeronine.core.phrase import Phrase, say
from zeronine.printables.flow import (
    Block,
    beside,
    flow,
    panel,
    picture,
    stack,
    text,
    together,
    with_next,
)
from zeronine.printables.fonts import BOLD, DISPLAY, TEXT, width_of
from zeronine.printables.game_design import PaperGame, design_of
from zeronine.printables.inks import Inks
from zeronine.printables.orders import PrintSettings
from zeronine.printables.page import RIGHT, Box, Page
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
from zeronine.tutor.units.shape import STEPS, Expected, Unit, UnitLesson

_FOR_THE_TEACHER = say("For the teacher. Keep this page from the children.")
_SECTION, _PARAGRAPH = 13, 7
_SMALL = 10


def unit_name(unit: Unit) -> Phrase:
    return say("Unit {number}", number=unit.number)


def lesson_name(lesson: UnitLesson) -> Phrase:
    return say("Lesson {key}", key=lesson.key)


def paper_game(lesson: UnitLesson) -> PaperGame:
    game = lesson.play.game
    return design_of(game).paper_game(lesson.play.table_rules)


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
            (0, stack(text(lesson.title, 11.5, DISPLAY), text(lesson.aim, _SMALL))),
            (50, text(say("Page {number}", number=starts[lesson.key]), _SMALL, BOLD)),
        )
        for number, lesson in enumerate(unit.lessons, 1)
    )
    standards = (
        _with_lessons(
            text(each.about, _SMALL, lead=each),
            [lesson for lesson in unit.lessons if each in lesson.standards],
            inks,
        )
        for each in sorted({each for lesson in unit.lessons for each in lesson.standards})
    )
    parts = (
        (heading(say("Lessons")), stack(*lessons, gap=5)),
        (heading(say("Common Core standards"), say("Lessons")), stack(*standards, gap=1)),
        (heading(say("What you need"), say("Lessons")), _materials(unit, inks)),
        (heading(say("How to teach it")), _how_to_teach(starts["checks"])),
    )
    body = stack(
        panel(stack(text(unit.about, 12, BOLD), text(size, _SMALL), gap=2)),
        *(stack(*part, gap=5) for part in parts),
        text(PROVENANCE, _SMALL, colour=inks.soft),
        gap=11,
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
    warm_up, play, discussion, ticket = (
        stack(
            heading(step.title, say("{minutes} minutes", minutes=step.minutes)),
            parts[step.key],
            gap=_PARAGRAPH,
        )
        for step in STEPS
    )
    changes = (
        (0, stack(heading(title), text(change.how), gap=_PARAGRAPH))
        for title, change in ((say("Easier"), lesson.easier), (say("Harder"), lesson.harder))
    )
    sections = (
        panel(stack(text(lesson.aim, 12, lead=say("Aim")), text(standards, 9, colour=inks.soft))),
        warm_up,
        play,
        beside(*changes, gap=20),
        discussion,
        ticket,
        text(PROVENANCE, 8.5, colour=inks.soft),
    )
    # Each section stays on one page, unless that would cost a page.
    titles = (say("Lesson plan"), lesson.title, lesson_name(lesson))
    bodies = (stack(*each, gap=_SECTION) for each in (map(together, sections), sections))
    return min((_flowed(body, *titles, settings) for body in bodies), key=len)


def check_key_pages(unit: Unit, settings: PrintSettings) -> list[Page]:
    how = say(
        "The two checks ask the same things with other numbers. Count who was right each time. "
        "A change does not show what caused it."
    )
    body = stack(
        text(f"{MARKING} {how}"),
        *(
            together(stack(heading(title), key(questions, settings.inks), gap=_PARAGRAPH))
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


def _with_lessons(block: Block, lessons: Iterable[UnitLesson], inks: Inks) -> Block:
    keys = ", ".join(lesson.key for lesson in lessons)

    def draw(page: Page, box: Box) -> None:
        page.words(keys, (box.right, box.y + 9.3), _SMALL, TEXT, inks.soft, RIGHT, box.width)

    return beside((0, block), (90, picture(_SMALL * 1.27, draw)))


def _materials(unit: Unit, inks: Inks) -> Block:
    needed: dict[Phrase, list[UnitLesson]] = {}
    for lesson in unit.lessons:
        game = paper_game(lesson)
        for thing in (game.kit, *[say("An ordinary die or two.")] * game.needs_ordinary_dice):
            needed.setdefault(thing, []).append(lesson)
    rest = say(
        "Each pair needs these. Get the kits from “Print and play” on the site, but follow the "
        "rules in each plan. Have pencils, graph paper, counters or cubes, and a board."
    )
    things = (
        _with_lessons(text(thing, _SMALL, BOLD), some, inks) for thing, some in needed.items()
    )
    return stack(*things, text(rest, _SMALL), gap=1)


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
        ),
        _SMALL,
    )


def _numbered(steps: Iterable[Phrase | str], size: float = 11) -> Block:
    rows = (
        beside((11, text(f"{number}.", size, BOLD)), (0, text(words, size)), gap=3)
        for number, words in enumerate(steps, 1)
    )
    return stack(*rows, gap=2.5)


def _warm_up(lesson: UnitLesson, inks: Inks) -> Block:
    hand, launch, answers, slips = lesson.warm_up
    plays = {each.text: shown(hand, each.text) for each in (*answers, *slips)}
    column = min(HAND_WIDTH, max(width_of(play, BOLD, 11) for play in plays.values()) + 8)

    def expected(title: Phrase, offers: Iterable[Expected], colour: str) -> Block:
        rows = (
            beside((column, text(plays[attempt], font=BOLD)), (0, text(note)))
            for attempt, note in offers
        )
        return stack(with_next(text(title, 11.5, DISPLAY, colour)), *rows, gap=2.5)

    return stack(
        beside((HAND_WIDTH, small_hand(hand)), (0, text(launch))),
        expected(say("Answers to expect"), answers, inks.accent),
        expected(say("Slips to expect"), slips, inks.red),
        gap=_PARAGRAPH,
    )


def _game_time(lesson: UnitLesson) -> Block:
    play, (kit, pieces, steps, _) = lesson.play, paper_game(lesson)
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
        beside((HAND_WIDTH, small_hand(hand)), (0, stack(text(f"{pick} {how}"), *plays, gap=2))),
        *asked,
        gap=_PARAGRAPH,
    )


def _ticket(lesson: UnitLesson, inks: Inks) -> Block:
    how = say("Each child works alone. Read the questions aloud, and give no hints.")
    return stack(with_next(text(f"{how} {MARKING}")), key(lesson.ticket, inks), gap=_PARAGRAPH)

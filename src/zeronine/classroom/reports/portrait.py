"""What a child can do and is working on, in plain words. It leads her report and her family sheet.

Nothing is claimed without unaided work: no hint, no wrong answer before it (the reply to one often
gives the way), not with the projector on, not a gap filled in a play that was laid out for her, and
not in doubt of being another child's.
"""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date
from itertools import islice
from typing import NamedTuple

from sqlalchemy import Connection

from zeronine.classroom.reports.marks import Mark, Results
from zeronine.classroom.reports.past_lessons import Part
from zeronine.classroom.reports.skills import SKILLS, Skill, workings_of
from zeronine.classroom.reports.span import Span
from zeronine.core.phrase import Phrase, say, say_count
from zeronine.core.stickers import Sticker
from zeronine.core.verdict import Refusal
from zeronine.games import GAMES
from zeronine.printables.family_sheet import Point, ShownPlay, day_in_words
from zeronine.store import evidence
from zeronine.store.evidence import ReadTurn
from zeronine.store.tallies import Turns

HANDS = 3  # Different ones, before a skill is claimed.
LATEST, _EARLIEST = 150, 40  # Turns with a play that are read for each child.
_MOST_CAN, _MOST_ASKED, _MOST_WORKING = 4, 2, 3


class Portrait(NamedTuple):
    can: list[Point]
    working: list[Point]
    plays: list[ShownPlay]  # The early one and the recent one, or fewer.
    skills: list[str]  # The keys of all that she has shown, the easiest first.


class _Asked(NamedTuple):
    mark: Mark
    day: date


def portraits(
    db: Connection, which: Turns, span: Span, parts: Iterable[Part], results: Collection[Results]
) -> dict[str, Portrait]:
    """`parts` are all of the class's."""
    shared = {part.id for part in parts if _is_on_the_projector(part)}
    asking = {part.id for each in results for part in each.parts}
    latest = evidence.with_plays(db, which, LATEST)
    earliest = evidence.with_plays(db, which, _EARLIEST, earliest=True)
    drawn = {}
    for pupil in which.learners:
        hers = [turn for turn in latest[pupil] if _is_her_own(turn, shared)]
        early = [turn for turn in earliest[pupil] if _is_her_own(turn, shared)]
        plays = _early_and_recent([turn for turn in (*early, *hers) if _is_unaided(turn)], span)
        # Questions count by their marks.
        unasked = [turn for turn in hers if turn.lesson not in asking]
        answers = [workings_of(t) for t in hers if t.lesson in asking and _is_unaided(t)]
        answered = {skill for skill in SKILLS if any(map(skill.is_in, answers))}
        drawn[pupil] = _portrait(unasked, _asked(pupil, results, span), answered, plays)
    return drawn


def _is_on_the_projector(part: Part) -> bool:
    return part.plan.kind in ("together", "warm-up", "discussion")


def _is_her_own(turn: ReadTurn, shared: Collection[str]) -> bool:
    was_begun_for_her = turn.kind == "grow" or turn.details.get("gap")
    return not (turn.in_doubt or was_begun_for_her or turn.lesson in shared)


def _is_unaided(turn: ReadTurn) -> bool:
    return not (turn.hints or turn.details["wrong"])


def _asked(pupil: str, results: Iterable[Results], span: Span) -> dict[Phrase, _Asked]:
    """Her latest answer about each skill of a ticket or check, the latest first."""
    answers = [
        (paper.at, question.skill, mark)
        for each in results
        if (paper := each.papers.get(pupil)) and not paper.in_doubt
        for question, mark in zip(each.quiz.questions, paper.marks, strict=True)
        if mark != "none"
    ]
    asked: dict[Phrase, _Asked] = {}
    # Of two questions on one skill in one ticket, a miss counts.
    for at, skill, mark in sorted(answers, key=lambda each: (-each[0], each[2] == "first")):
        asked.setdefault(skill, _Asked(mark, span.moment(at).date()))
    return asked


def _portrait(
    turns: Sequence[ReadTurn],
    asked: Mapping[Phrase, _Asked],
    answered: Collection[Skill],
    plays: list[ShownPlay],
) -> Portrait:
    """`answered` are in her right answers to questions, so are not also what she is working on."""
    alone: dict[Skill, dict[str, ReadTurn]] = {skill: {} for skill in SKILLS}
    helped: set[Skill] = set()
    for turn in turns:
        workings, hand = workings_of(turn), json.dumps(turn.details["position"])
        for skill in (skill for skill in SKILLS if skill.is_in(workings)):
            if _is_unaided(turn):
                alone[skill][hand] = turn
            else:
                helped.add(skill)
    shown = [skill for skill in SKILLS if len(alone[skill]) >= HANDS]
    above = SKILLS[SKILLS.index(shown[-1]) + 1 :] if shown else SKILLS
    harder = [skill for skill in above if skill not in answered]
    right = [_answered(skill, each) for skill, each in asked.items() if each.mark == "first"]
    used: set[str] = set()
    hardest = shown[::-1][: _MOST_CAN - len(right[:_MOST_ASKED])]
    can = [_shown(skill, alone[skill].values(), used) for skill in hardest] + right
    working = [_answered(skill, each) for skill, each in asked.items() if each.mark != "first"]
    working += [_begun(s, len(alone[s])) for s in harder if alone[s] or s in helped]
    if shown and not working:
        working = [Point(skill.words, say("A good thing to try next.")) for skill in harder[:1]]
    keys = [skill.key for skill in SKILLS if skill in shown or skill in answered]
    return Portrait(can[:_MOST_CAN], working[:_MOST_WORKING], plays, keys)


def _answered(skill: Phrase, asked: _Asked) -> Point:
    day = day_in_words(asked.day)
    if asked.mark == "first":
        return Point(skill, say("One question on {day}: right first time.", day=day))
    if asked.mark == "again":
        return Point(skill, say("One question on {day}: right after another try.", day=day))
    return Point(skill, say("One question on {day}: not found yet.", day=day))


def _shown(skill: Skill, turns: Collection[ReadTurn], used: set[str]) -> Point:
    """Its example is one calculation, so is sure to show the skill. It is added to `used`."""
    simple = (turn for turn in turns if len(turn.details["plays"]) == 1)
    stickers = map(_sticker, sorted(simple, key=lambda t: (len(t.details["plays"][0]), -t.at)))
    way = next((ways[0] for ways in stickers if len(ways) == 1 and ways[0].shown not in used), None)
    if way is None:
        return Point(skill.words, say("With no help in {count} plays.", count=len(turns)))
    used.add(way.shown)
    how = say("With no help in {count} plays, such as {sum}.", count=len(turns), sum=way.shown)
    return Point(skill.words, how)


def _begun(skill: Skill, alone: int) -> Point:
    if not alone:
        return Point(skill.words, say("So far with a hint or another try."))
    how = say_count(
        "With no help in {count} play so far.", "With no help in {count} plays so far.", alone
    )
    return Point(skill.words, how)


def _early_and_recent(turns: Sequence[ReadTurn], span: Span) -> list[ShownPlay]:
    """The longest of her first day, and of her last. One rule picks both, so it makes up no growth.

    Games come before puzzles, whose cards are chosen to have a play.
    """

    def day_of(turn: ReadTurn) -> date:
        return span.moment(turn.at).date()

    in_games = [turn for turn in turns if turn.kind != "puzzle"]
    some = in_games if len(set(map(day_of, in_games))) > 1 else turns
    chosen: list[ReadTurn] = []
    for way in (1, -1):
        ranked = sorted(some, key=lambda t: (way * day_of(t).toordinal(), -t.found))
        chosen += islice((turn for turn in ranked if turn not in chosen and _sticker(turn)), 1)
    return [ShownPlay(day_of(turn), turn.kind == "puzzle", _sticker(turn)) for turn in chosen]


def _sticker(turn: ReadTurn) -> Sticker:
    """Empty unless the referee accepts the play."""
    game, details = GAMES[turn.game], turn.details
    try:
        rules = game.rulebook.read_rules(details["rules"])
        play = game.rulebook.view_of(rules, details["position"]).judge(details["plays"][0])
    except ValueError:  # A later release may not allow a position that an earlier one stored.
        return ()
    return () if isinstance(play, Refusal) else game.coach.sticker(play)

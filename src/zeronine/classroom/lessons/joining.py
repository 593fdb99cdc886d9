"""Taking a name, giving it up, and moving it to another device."""

from collections.abc import Collection, Mapping
from typing import Any

from zeronine.classroom.lessons.grouping import seat_to_share
from zeronine.classroom.lessons.lesson import Lesson, Member, Place
from zeronine.core.phrase import ChoiceError, say


def join(lesson: Lesson, device: str, pupils: Mapping[str, Member]) -> Lesson:
    """A taken name stays where it is, and the teacher is shown that another device wants it."""
    if lesson.stage == "ended":
        raise ChoiceError(say("This lesson is over."))
    known = {pupil: lesson.members[pupil] for pupil in pupils if pupil in lesson.members}
    if lesson.locked and device not in lesson.let_in and len(known) < len(pupils):
        raise ChoiceError(say("This lesson is locked. Ask your teacher."))
    tables = {group and group.number for group in map(lesson.group_of, pupils)}
    if len(tables) > 1 and not seat_to_share(lesson, pupils):
        raise ChoiceError(say("One of you is in a game already. Ask your teacher."))
    if any(member.device not in (None, device) for member in known.values()):
        # A partner who is new joins at once. Both ask, so that the two end up together.
        if new := {pupil: member for pupil, member in pupils.items() if pupil not in known}:
            lesson = _on_device(lesson, device, new)
        return _changed(_without_requests(lesson, device), pupils, asking=device)
    return _on_device(lesson, device, pupils)


def leave(lesson: Lesson, pupils: Collection[str]) -> Lesson:
    """Their names are free again, and a bot plays on for them."""
    return _off_device(lesson, pupils, away=True)


def has_left(lesson: Lesson, pupil: str) -> Lesson:
    """The teacher says so, so a game with nobody else at it is not kept."""
    return _without_deserted_tables(leave(lesson, [pupil]), lesson.members.keys() & {pupil})


def withdraw(lesson: Lesson, pupil: str, device: str | None, *, has_work: bool) -> Lesson:
    """A name was not the child's own. Unless it is on another `device` by now, it was never tapped.

    A bot takes its place beside a partner. A pupil who `has_work` of their own in a locked lesson
    stays in it, so that they can come back.
    """
    if pupil not in lesson.members or lesson.members[pupil].device != device:
        return lesson
    lesson = sign_out(_let_in(lesson, device), device) if device else leave(lesson, [pupil])
    lesson = _without_deserted_tables(lesson, [pupil])
    groups = tuple(
        group._replace(places=tuple(Place(None) if p.pupil == pupil else p for p in group.places))
        for group in lesson.groups
    )
    stays = lesson.locked and has_work
    members = {p: member for p, member in lesson.members.items() if p != pupil or stays}
    return lesson._replace(groups=groups, members=members)


def sign_out(lesson: Lesson, device: str) -> Lesson:
    return _without_requests(leave(lesson, lesson.on_device(device)), device)


def give_back(lesson: Lesson, device: str) -> Lesson:
    """Sign out. A name tapped by mistake before the start is as if it had never been tapped.

    Not once the lesson is locked, since only its members can come back.
    """
    mistaken = lesson.on_device(device) if lesson.stage == "gathering" and not lesson.locked else []
    lesson = sign_out(_let_in(lesson, device), device)
    return lesson._replace(members={p: m for p, m in lesson.members.items() if p not in mistaken})


def free(lesson: Lesson, pupil: str) -> Lesson:
    """The name can be tapped on another device. Their game waits for that."""
    return _off_device(lesson, [pupil], away=False)


def move(lesson: Lesson, pupil: str) -> Lesson:
    """To the device that asked. Two who share a table and asked together move together."""
    member = lesson.members.get(pupil)
    if member is None or member.asking is None:
        return lesson
    together = {
        each: other
        for each, other in lesson.members.items()
        if other.asking == member.asking and lesson.group_of(each) == lesson.group_of(pupil)
    }
    return _on_device(lesson, member.asking, together)


def refuse_move(lesson: Lesson, pupil: str) -> Lesson:
    """Two who asked together are answered together."""
    member = lesson.members.get(pupil)
    return _without_requests(lesson, member.asking) if member and member.asking else lesson


def mark_away(lesson: Lesson, pupils: Collection[str], *, away: bool) -> Lesson:
    return _changed(lesson, pupils, away=away)


def _on_device(lesson: Lesson, device: str, pupils: Mapping[str, Member]) -> Lesson:
    """Whoever had the device before is not coming back to it, so their game is not kept."""
    lesson = sign_out(lesson, device).with_members(pupils)
    lesson = lesson._replace(let_in=tuple(each for each in lesson.let_in if each != device))
    lesson = _changed(lesson, pupils, device=device, away=False, asking=None, last_device=None)
    before = [pupil for pupil, member in lesson.members.items() if member.last_device == device]
    return _without_deserted_tables(_changed(lesson, before, last_device=None), before)


def _let_in(lesson: Lesson, device: str) -> Lesson:
    """A lock is for keeping others out, so a device that is inside may put its name right."""
    is_inside = lesson.locked and lesson.on_device(device)
    return lesson._replace(let_in=(*lesson.let_in, device)) if is_inside else lesson


def _off_device(lesson: Lesson, pupils: Collection[str], *, away: bool) -> Lesson:
    for pupil in lesson.members.keys() & pupils:
        last = lesson.members[pupil].device or lesson.members[pupil].last_device
        lesson = _changed(lesson, [pupil], device=None, away=away, asking=None, last_device=last)
    return lesson


def _without_deserted_tables(lesson: Lesson, pupils: Collection[str]) -> Lesson:
    """End each table of theirs at which no name is on a device."""
    deserted = {
        group.table
        for group in map(lesson.group_of, pupils)
        if group and not any(lesson.members[each].device for each in group.pupils)
    }
    if not deserted:
        return lesson
    groups = tuple(group for group in lesson.groups if group.table not in deserted)
    return lesson._replace(groups=groups, retired=(*lesson.retired, *sorted(deserted)))


def _without_requests(lesson: Lesson, device: str) -> Lesson:
    return _changed(lesson, lesson.asked_for_by(device), asking=None)


def _changed(lesson: Lesson, pupils: Collection[str], **fields: Any) -> Lesson:
    members = lesson.members
    changed = {pupil: members[pupil]._replace(**fields) for pupil in pupils if pupil in members}
    return lesson.with_members(changed) if changed else lesson

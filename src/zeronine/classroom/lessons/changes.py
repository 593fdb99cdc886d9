"""Whom a change to a lesson concerns, so that nobody else is disturbed by it."""

from collections.abc import Collection
from typing import NamedTuple

from zeronine.classroom.lessons.lesson import Group, Lesson


class Affected(NamedTuple):
    groups: Collection[Group]  # Whose tables may need new directions.
    devices: Collection[str] | None  # Whose orders may have changed. `None` is all of them.


def affected_by(before: Lesson, after: Lesson) -> Affected:
    if _common_to_all(before) != _common_to_all(after):
        return Affected(after.groups, None)
    pupils = _members_changed(before, after)
    groups = {group.table: group for group in map(after.group_of, pupils) if group}
    if before.groups is not after.groups:
        groups |= {g.table: g for g in after.groups if before.group_at(g.table) != g}
        given_up = [g for g in before.groups if after.group_at(g.table) != g]
        pupils.update(pupil for group in given_up for pupil in group.pupils)
    pupils.update(pupil for group in groups.values() for pupil in group.pupils)
    members = [
        lesson.members[p] for lesson in (before, after) for p in pupils if p in lesson.members
    ]
    devices = {device for member in members for device in (member.device, member.asking) if device}
    return Affected(groups.values(), devices)


def devices_changed(before: Lesson, after: Lesson) -> dict[str, list[str]]:
    """Each device that has other pupils on it than it had, and who they are."""
    was, now = before.devices(), after.devices()
    changed = {device: pupils for device, pupils in now.items() if was.get(device) != pupils}
    return changed | {device: [] for device in was.keys() - now.keys()}


def on_another_device(before: Lesson, after: Lesson) -> list[str]:
    """The pupils whose names have come to a device that is not the one they were last on."""
    return [
        pupil
        for pupil, member in after.members.items()
        if (was := before.members.get(pupil))
        and member.device not in (None, was.device or was.last_device)
    ]


def _common_to_all(lesson: Lesson) -> tuple[object, ...]:
    shared_table = lesson.groups if lesson.plan.kind == "together" else ()
    projected = (lesson.picked, lesson.own_hand)
    return lesson.stage, lesson.rounds, lesson.paused, lesson.last_round, shared_table, projected


def _members_changed(before: Lesson, after: Lesson) -> set[str]:
    was, now = before.members, after.members
    return {pupil for pupil, member in now.items() if was.get(pupil) != member} | (was.keys() - now)

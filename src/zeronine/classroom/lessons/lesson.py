"""A lesson as it stands: who has joined, on which device, and at which table. A stored format."""

from collections.abc import Mapping
from functools import cached_property
from typing import Literal, NamedTuple

from zeronine.classroom.lessons.pairing import Apart, Pupils
from zeronine.classroom.lessons.plan import Plan
from zeronine.core.json_object import Json

Stage = Literal["gathering", "playing", "ended"]

WHOLE_CLASS = "class"  # In place of a pupil, at the seat that the class shares.


class Member(NamedTuple):
    """A pupil who has joined. Names are never copied here, so renaming and deleting are whole."""

    animal: str
    grade: int | None = None  # It is stored as "level".
    supports: tuple[str, ...] = ()
    strength: float = 0.5  # The share of plays found lately. It only orders a pairing.
    device: str | None = None
    away: bool = False  # They have left, or been offline too long to wait for.
    asking: str | None = None  # A device that wants to take this name over.
    language: str | None = None
    last_device: str | None = None  # That they left, until another name is tapped on it.
    corrected: int = 0  # Times that the teacher has moved work to or from them.

    @property
    def is_present(self) -> bool:
        return self.device is not None and not self.away

    def to_json(self) -> Json:
        stored = self._asdict()
        stored["level"] = stored.pop("grade")
        return stored

    @classmethod
    def from_json(cls, stored: Json) -> "Member":
        fields: Json = stored | {"supports": tuple(stored["supports"])}
        return cls(grade=fields.pop("level", None), **fields)


class Place(NamedTuple):
    pupil: str | None  # None for a bot that makes up the numbers.
    wins: int = 0


class Group(NamedTuple):
    number: int
    table: str
    rules: Json
    places: tuple[Place, ...]

    @property
    def pupils(self) -> list[str]:
        return [place.pupil for place in self.places if place.pupil]


class _Stored(NamedTuple):
    id: str
    plan: Plan
    stage: Stage = "gathering"
    members: Mapping[str, Member] = {}
    apart: Apart = frozenset()
    groups: tuple[Group, ...] = ()
    rounds: int = 0  # Times that partners have been drawn.
    earlier: tuple[tuple[Pupils, ...], ...] = ()  # Who sat together lately, the latest first.
    tables_made: int = 0
    retired: tuple[str, ...] = ()  # Tables that the latest change has done with.
    paused: bool = False
    running_since: float = 0.0  # When it was last started or resumed.
    last_round: bool = False
    locked: bool = False
    let_in: tuple[str, ...] = ()  # Devices that gave a name back since then, until they tap one.
    followed_by: str | None = None  # The lesson that took over its code and its pupils.
    class_games: list[Json] | None = None  # Added as it is stored, once it has ended.
    picked: tuple[Json, ...] = ()  # Plays for a unit's discussion, with nothing of whose they are.
    own_hand: Json | None = None  # That the teacher has put on the projector.


class Lesson(_Stored):
    """Every device asks about itself, so each way of looking someone up is indexed on first use."""

    @property
    def here(self) -> set[str]:
        """The pupils whose names are on a device."""
        return {pupil for pupil, member in self.members.items() if member.device}

    def on_device(self, holder: str) -> list[str]:
        return sorted(self._by_device.get(holder, ()))

    def devices(self) -> Mapping[str, list[str]]:
        return self._by_device

    def asked_for_by(self, holder: str) -> list[str]:
        return [pupil for pupil, device in self._requests if device == holder]

    def group_of(self, pupil: str) -> Group | None:
        return self._by_pupil.get(pupil)

    def group_at(self, table_id: str) -> Group | None:
        return self._by_table.get(table_id)

    def coaches(self, pupil: str) -> bool:
        """Whether they get hints: from the lesson's supports, or their own. Never in a ticket."""
        if self.plan.kind == "questions":
            return False
        member = self.members.get(pupil)
        return "coach" in (*self.plan.supports, *(member.supports if member else ()))

    @cached_property
    def _by_device(self) -> dict[str, list[str]]:
        devices: dict[str, list[str]] = {}
        for pupil, member in self.members.items():
            if member.device:
                devices.setdefault(member.device, []).append(pupil)
        return devices

    @cached_property
    def _requests(self) -> list[tuple[str, str]]:
        return [(pupil, member.asking) for pupil, member in self.members.items() if member.asking]

    @cached_property
    def _by_pupil(self) -> dict[str, Group]:
        return {pupil: group for group in self.groups for pupil, _ in group.places if pupil}

    @cached_property
    def _by_table(self) -> dict[str, Group]:
        return {group.table: group for group in self.groups}

    def with_members(self, changed: Mapping[str, Member]) -> "Lesson":
        return self._replace(members={**self.members, **changed})

    def to_json(self) -> Json:
        return self._asdict() | {
            "plan": self.plan.to_json(),
            "members": {pupil: member.to_json() for pupil, member in self.members.items()},
            "apart": sorted(map(sorted, self.apart)),
            "groups": [g._asdict() | {"places": [*map(list, g.places)]} for g in self.groups],
        }

    @classmethod
    def from_json(cls, stored: Json) -> "Lesson":
        return cls(**stored)._replace(
            plan=Plan.from_json(stored["plan"]),
            members={
                pupil: Member.from_json(member) for pupil, member in stored["members"].items()
            },
            apart=frozenset(map(frozenset, stored["apart"])),
            groups=tuple(
                Group(**group)._replace(places=tuple(Place(*place) for place in group["places"]))
                for group in stored["groups"]
            ),
            retired=tuple(stored["retired"]),
            let_in=tuple(stored.get("let_in", ())),
            picked=tuple(stored.get("picked", ())),
            earlier=tuple(tuple(map(tuple, tables)) for tables in stored.get("earlier", ())),
        )


def ended(lesson: Lesson) -> Lesson:
    """Only the plan is kept, for reports. Every device is free again."""
    if lesson.stage == "ended":
        return lesson
    retired = tuple(group.table for group in lesson.groups)
    stages = {key: key for key in lesson.plan.stages.values()}  # Not who had which.
    plan = lesson.plan._replace(numbers={}, stages=stages)
    return Lesson(lesson.id, plan, "ended", retired=retired)

"""Changes to a class and its list. Each runs in one transaction, and may raise `ChoiceError`."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from hashlib import sha256
from itertools import count
from typing import NamedTuple

from sqlalchemy import Connection

from zeronine.classroom.accounts import typed_name
from zeronine.classroom.lists import doubts
from zeronine.classroom.lists.made_up import made_up_names
from zeronine.classroom.lists.matching import parts_of, says_less
from zeronine.classroom.lists.names import shortened, shows_whole
from zeronine.classroom.lists.preferred import with_nickname
from zeronine.classroom.lists.sheet import MOST_PUPILS
from zeronine.classroom.lists.whole_names import from_whole
from zeronine.classroom.settings_edit import SettingsEdit
from zeronine.core.ids import new_id
from zeronine.core.phrase import ChoiceError, Phrase, say
from zeronine.store import classes, pupils
from zeronine.store.classes import Class
from zeronine.store.pupils import Pupil
from zeronine.tables.animals import PUPIL_ANIMALS

MOST_CLASSES = 100


class Listed(NamedTuple):
    name: str
    pupil_id: str | None  # None for a newcomer.
    is_typed: bool = False  # By the teacher, in place of the list's own.


class Added(NamedTuple):
    pupil_id: str
    doubts: list[Phrase]  # About how the name was shortened.


def make_class(db: Connection, teacher_id: str, name: str, now: float) -> Class:
    """Asking twice, as a double tap does, gives the same empty class."""
    name, hers = typed_name(name), classes.of_teacher(db, teacher_id)
    for each in hers:
        if each.name == name and not pupils.count_in(db, each.id):
            return each
    if len(hers) >= MOST_CLASSES:
        raise ChoiceError(
            say("You can have at most {most} classes. Delete one first.", most=MOST_CLASSES)
        )
    new = Class(new_id(), teacher_id, name, new_id(), False, now)
    classes.add(db, new)
    return new


def stamp_of(listed: Sequence[Pupil]) -> str:
    """A form carries this, so that one sent twice, or from a stale page, adds nobody."""
    return sha256(repr([(each.id, each.name) for each in listed]).encode()).hexdigest()[:12]


def check_stamp(listed: Sequence[Pupil], stamp: str) -> None:
    if stamp != stamp_of(listed):
        raise ChoiceError(say("The class list has just changed. Check it before you go on."))


def held_list(db: Connection, class_id: str, now: float, stamp: str | None = None) -> list[Pupil]:
    """The class list, which nobody else can change until we commit."""
    if not classes.touch(db, class_id, now):
        raise ChoiceError(say("That class has been deleted."))
    listed = pupils.of_class(db, class_id)
    if stamp is not None:
        check_stamp(listed, stamp)
    return listed


def take_list(db: Connection, class_id: str, who: Sequence[Listed], stamp: str, now: float) -> None:
    listed = held_list(db, class_id, now, stamp)
    unclaimed = {pupil.id: pupil for pupil in listed}
    taken = {pupil.name.casefold() for pupil in listed}
    for name, pupil_id, is_typed in who:
        if pupil_id is None:
            continue
        if (pupil := unclaimed.pop(pupil_id, None)) is None:
            raise ChoiceError(
                say("{name} and another name cannot both be the same pupil.", name=name)
            )
        # A name that the teacher chose stays, and so do letters that tell two children apart.
        follows = pupil.listed_as in (None, pupil.name) and not says_less(name, pupil.name)
        is_free = name.casefold() not in taken - {pupil.name.casefold()}
        if is_typed and not is_free:
            raise ChoiceError(say("Another pupil is already called {name}.", name=name))
        shown = name if is_typed or (follows and is_free) else pupil.name
        taken = taken - {pupil.name.casefold()} | {shown.casefold()}
        if (shown, name) != (pupil.name, pupil.listed_as):
            pupils.rename(db, pupil.id, shown, name)
    new = []
    for name in (each.name for each in who if each.pupil_id is None):
        new.append((_numbered(name, taken), name))
        taken.add(new[-1][0].casefold())
    _check_room(listed, len(new))
    animals = _least_used_animals(listed)
    pupils.add(db, [_pupil(class_id, name, next(animals), given) for name, given in new], now)


def add_typed(db: Connection, class_id: str, typed: str, stamp: str, now: float) -> Added:
    listed, typed = held_list(db, class_id, now, stamp), typed_name(typed)
    whole, doubt = with_nickname(from_whole(typed), typed)
    if not whole.first:
        raise ChoiceError(say("Type a name first."))
    _check_room(listed, 1)
    short = shortened([whole, *(parts_of(pupil.name) for pupil in listed)])[0]
    name = _numbered(short, {pupil.name.casefold() for pupil in listed})
    pupil = _pupil(class_id, name, next(_least_used_animals(listed)), name)
    pupils.add(db, [pupil], now)
    found = (doubt, doubts.WHOLE_LAST_NAME if shows_whole(whole, short) else None)
    return Added(pupil.id, [each for each in found if each])


def add_made_up(db: Connection, class_id: str, how_many: int, stamp: str, now: float) -> None:
    """Pupils with names that match their animals, such as Brave Otter."""
    listed = held_list(db, class_id, now, stamp)
    _check_room(listed, how_many)
    taken, animals, new = {p.name.casefold() for p in listed}, _least_used_animals(listed), []
    for place in range(len(listed), len(listed) + how_many):
        animal = next(animals)
        names = made_up_names(animal, place)
        name = _numbered(next((n for n in names if n.casefold() not in taken), names[0]), taken)
        taken.add(name.casefold())
        new.append(_pupil(class_id, name, animal, None))
    pupils.add(db, new, now)


def rename(db: Connection, pupil: Pupil, typed: str, now: float) -> None:
    """The name is kept as typed: the teacher knows what the child is called."""
    name, listed = typed_name(typed), held_list(db, pupil.class_id, now)
    if any(each.name.casefold() == name.casefold() and each.id != pupil.id for each in listed):
        raise ChoiceError(say("Another pupil is already called {name}.", name=name))
    pupils.rename(db, pupil.id, name, pupil.listed_as)


def save_settings(
    db: Connection, class_id: str, saved: Mapping[str, SettingsEdit], now: float
) -> None:
    for pupil in held_list(db, class_id, now):
        edit = saved.get(pupil.id)
        if edit and (settings := edit.applied_to(pupil.settings)) != pupil.settings:
            pupils.keep_settings(db, pupil.id, settings)


def set_apart(
    db: Connection, class_id: str, pair: Sequence[str], now: float, *, apart: bool
) -> None:
    if len({pupil.id for pupil in held_list(db, class_id, now)} & set(pair)) != 2:
        raise ChoiceError(say("Choose two different pupils from this class."))
    pupils.set_apart(db, pair, apart=apart)


def _pupil(class_id: str, name: str, animal: str, listed_as: str | None) -> Pupil:
    return Pupil(new_id(), class_id, name, animal, listed_as)


def _check_room(listed: Sequence[Pupil], more: int) -> None:
    if len(listed) + more > MOST_PUPILS:
        raise ChoiceError(say("A class can have at most 1,000 pupils."))


def _numbered(name: str, taken: Collection[str]) -> str:
    if name.casefold() not in taken:
        return name
    stem = " ".join(word for word in name.split() if not word.isdecimal()) or name
    return next(each for n in count(2) if (each := f"{stem} {n}").casefold() not in taken)


def _least_used_animals(listed: Sequence[Pupil]) -> Iterator[str]:
    used = Counter(pupil.animal for pupil in listed)
    while True:
        animal = min(PUPIL_ANIMALS, key=used.__getitem__)
        used[animal] += 1
        yield animal

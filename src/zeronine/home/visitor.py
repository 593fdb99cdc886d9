"""Who is asking. A host works this out once for each request."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Literal

from zeronine.home.ports import Learner, Preferences

# What a use case is about to cost. A host that must share itself out counts these.
Cost = Literal["table", "coaching", "review", "preview", "pdf", "saved-file", "opened-file"]

_ANIMAL = "learner"  # The name of a preference.
_USES_LETTER = re.compile(r"[a-z]+-(US|CA|MX|PH|CL|CO|VE|CR|GT|PA|DO|SV|PR|419)\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Visitor:
    """A device, and the children who use it. Their animal is all the sign-in that there is."""

    holder: str  # The device, as seats and learners name it.
    preferences: Preferences
    learners: Mapping[str, Learner] = field(default_factory=dict)  # By animal.
    grades: Mapping[str, int | None] = field(default_factory=dict)  # Set by a teacher, by animal.
    uncoached: Collection[str] = ()  # The ids of those whose teacher has switched hints off.
    paper: str = "letter"  # The size that they are likely to have.
    spend: Callable[[Cost], None] = lambda cost: None  # It may raise `TooManyError`.

    @property
    def learner(self) -> Learner | None:
        """Whoever tapped their animal last; or else a pupil, who has tapped a name instead."""
        a_pupil = next((each for each in self.learners.values() if each.name), None)
        return self.learners.get(chosen_animal(self.preferences), a_pupil)

    @property
    def grade(self) -> int | None:
        return self.grades.get(self.learner.animal) if self.learner else None


def chosen_animal(preferences: Preferences) -> str:
    return preferences.get(_ANIMAL)


def choose_animal(preferences: Preferences, animal: str) -> None:
    preferences.set(_ANIMAL, animal)


def paper_for(languages: str) -> str:
    """By the country of a browser's first language, such as "en-GB". Every form can change it."""
    return "letter" if _USES_LETTER.match(languages) else "a4"

"""Who is asking. A host works this out once for each request."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from zeronine.home.errors import LearnerGoneError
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
    shown: Learner | None = None  # The one that the asking page was drawn for, if it says.

    @property
    def learner(self) -> Learner | None:
        """The page's own; or whoever tapped their animal last; or a pupil, who tapped a name."""
        a_pupil = next((each for each in self.learners.values() if each.name), None)
        return self.shown or self.learners.get(chosen_animal(self.preferences), a_pupil)

    def on_page_of(self, tag: str | None) -> "Visitor":
        """Acting for the learner with this tag, whoever has been chosen in another tab since.

        Raises `LearnerGoneError` if they are no longer on this device.
        """
        if not tag:
            return self
        shown = next((each for each in self.learners.values() if each.tag == tag), None)
        if shown is None:
            raise LearnerGoneError
        return replace(self, shown=shown)

    @property
    def grade(self) -> int | None:
        return self.grades.get(self.learner.animal) if self.learner else None


def chosen_animal(preferences: Preferences, tag: str | None = None) -> str:
    """The one that was tapped last, unless the `tag` of a page's own learner is given."""
    return tag.partition("-")[0] if tag else preferences.get(_ANIMAL)


def choose_animal(preferences: Preferences, animal: str) -> None:
    preferences.set(_ANIMAL, animal)


def paper_for(languages: str) -> str:
    """By the country of a browser's first language, such as "en-GB". Every form can change it."""
    return "letter" if _USES_LETTER.match(languages) else "a4"

"""What a teacher changed for one pupil, on a page that may have been open for a while."""

from typing import NamedTuple

from zeronine.classroom.lessons.plan import SUPPORTS
from zeronine.store.pupils import Settings


class SettingsEdit(NamedTuple):
    shown: Settings | None  # As the page had them. If that is not known, all of `chosen` counts.
    chosen: Settings

    def applied_to(self, stored: Settings) -> Settings:
        """Whatever she did not touch stays as it is now: the child may have chosen a language."""
        shown, chosen = self.shown or stored, self.chosen
        touched = {*shown.supports} ^ {*chosen.supports}
        return Settings(
            (stored if chosen.grade == shown.grade else chosen).grade,
            tuple(s for s in SUPPORTS if s in (chosen if s in touched else stored).supports),
            (stored if chosen.language == shown.language else chosen).language,
        )

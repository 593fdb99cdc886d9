"""The ways in which a use case or a port can refuse. `pages/trouble.py` words each of them."""

from zeronine.core.phrase import Phrase


class NotFoundError(Exception):
    """There is no such game, learner or page."""


class NoTableError(Exception):
    """There is no such table, or it has expired."""


class NotNowError(Exception):
    """What was asked for made sense once, but things have moved on. The phrase says how."""

    def __init__(self, phrase: Phrase) -> None:
        super().__init__(phrase)
        self.phrase = phrase


class LearnerGoneError(Exception):
    """The page that asks was drawn for a learner who has since been signed out or deleted."""


class UnusableFileError(Exception):
    """A file is not a learner's sound saved file. Its own page shows the phrase, which says why."""

    def __init__(self, phrase: Phrase) -> None:
        super().__init__(phrase)
        self.phrase = phrase


class TooManyError(Exception):
    """A visitor has asked for more than the host allows, and should wait `seconds`."""

    def __init__(self, phrase: Phrase, seconds: int = 2) -> None:
        super().__init__(phrase)
        self.phrase, self.seconds = phrase, seconds


class StorageError(Exception):
    """Storage cannot be read or written just now. Trying again later may work."""


class DamagedError(StorageError):
    """Part of what is stored cannot be read, and will not be until it is restored."""


class ConflictError(Exception):
    """Another writer got there first, or deleted something that this change needs."""


class JobError(Exception):
    """A job was not done: it waited or ran too long, or no worker started or lived to finish it."""

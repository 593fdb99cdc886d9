"""Paging through the plays of a position that has too many to show at once."""

from zeronine.home.coaching import Position
from zeronine.home.ports import Jobs
from zeronine.tutor.listing import Group, next_group


class PlayLists:
    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs

    async def after(self, position: Position, play: str) -> Group | None:
        """A job, since a late page of a huge hand can take long enough to hold up tables."""
        game, rules, view = position
        written = game.rulebook.write_rules(rules)
        return await self._jobs.run(next_group, game.name, written, view.position(), play)

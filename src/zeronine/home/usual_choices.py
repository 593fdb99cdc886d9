"""What each child usually plays: learnt from the games that she sets up, and those she joins."""

from zeronine.core.game import AnyGame
from zeronine.home.choices import Choices
from zeronine.home.remembering import animals_kept, keep, recall
from zeronine.home.visitor import Visitor


def usual_choices(visitor: Visitor, game: AnyGame, animal: str) -> Choices:
    """A pupil starts at the grade that their teacher saved."""
    choices = Choices.read(game, recall(game, visitor.preferences, _kept_as(visitor, animal)))
    grade = visitor.grades.get(animal)
    return choices if grade is None else choices.answering(game.menu.choices_at(grade))


def known_choices(visitor: Visitor, game: AnyGame) -> dict[str, Choices]:
    """By animal, for those who have played this game or have a grade."""
    kept = animals_kept(game, visitor.preferences)
    return {
        animal: usual_choices(visitor, game, animal)
        for animal in visitor.learners
        if _kept_as(visitor, animal) in kept or visitor.grades.get(animal) is not None
    }


def remember(visitor: Visitor, choices: Choices) -> None:
    """Whoever set the game up keeps all of it. The others keep only what was chosen for them."""
    game, preferences = choices.game, visitor.preferences
    owner = _kept_as(visitor, visitor.learner.animal if visitor.learner else "")
    owners = choices
    for seat, kind in enumerate(choices.seats):
        own = choices.own_answers(seat)
        if not (own and _kept_as(visitor, kind)):
            continue
        # These are hers, and so are not kept with the seat too.
        first = Choices.read(game, ()).answers
        owners = owners.answering({f"{name}_{seat}": first[f"{name}_{seat}"] for name in own})
        if kind == owner:
            owners = owners.answering(own)
            continue
        usual = usual_choices(visitor, game, kind)
        hers = usual.answering(own if choices.has_own_levels else {"safe": own["safe"]})
        if choices.has_own_levels or hers != usual:
            keep(game, preferences, kind, hers.changes())
    keep(game, preferences, owner, owners.changes())


def _kept_as(visitor: Visitor, animal: str) -> str:
    """Nothing of a pupil's own is left on a school's tablet."""
    learner = visitor.learners.get(animal)
    return animal if learner and not learner.name else ""

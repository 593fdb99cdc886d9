"""The animals that players go by. Each has a picture in `art.svg`."""

from collections.abc import Collection

from zeronine.core.phrase import say

PEOPLE_ANIMALS = ("fox", "panda", "frog", "cat", "rabbit", "lion", "pig", "bear")
BOT_ANIMALS = ("owl", "penguin", "koala", "mouse", "dragon")
# Each plays only the game that closes its region of the trail.
REGION_ANIMALS = (
    "snail",
    "swan",
    "badger",
    "walrus",
    "goat",
    "bat",
    "monkey",
    "camel",
    "yak",
    "eagle",
)

ANIMAL_NAMES = {
    "fox": say("Fox"),
    "panda": say("Panda"),
    "frog": say("Frog"),
    "cat": say("Cat"),
    "rabbit": say("Rabbit"),
    "lion": say("Lion"),
    "pig": say("Pig"),
    "bear": say("Bear"),
    "owl": say("Owl"),
    "penguin": say("Penguin"),
    "koala": say("Koala"),
    "mouse": say("Mouse"),
    "otter": say("Otter"),
    "tiger": say("Tiger"),
    "puppy": say("Puppy"),
    "giraffe": say("Giraffe"),
    "zebra": say("Zebra"),
    "pony": say("Pony"),
    "duck": say("Duck"),
    "chick": say("Chick"),
    "turtle": say("Turtle"),
    "dolphin": say("Dolphin"),
    "octopus": say("Octopus"),
    "crab": say("Crab"),
    "fish": say("Fish"),
    "bee": say("Bee"),
    "ladybird": say("Ladybird"),
    "butterfly": say("Butterfly"),
    "hedgehog": say("Hedgehog"),
    "deer": say("Deer"),
    "squirrel": say("Squirrel"),
    "wolf": say("Wolf"),
    "seal": say("Seal"),
    "crocodile": say("Crocodile"),
    "parrot": say("Parrot"),
    "lamb": say("Lamb"),
    "starfish": say("Starfish"),
    "dinosaur": say("Dinosaur"),
    "flamingo": say("Flamingo"),
    "shark": say("Shark"),
    "llama": say("Llama"),
    "dragon": say("Dragon"),
    "snail": say("Snail"),
    "swan": say("Swan"),
    "badger": say("Badger"),
    "walrus": say("Walrus"),
    "goat": say("Goat"),
    "bat": say("Bat"),
    "monkey": say("Monkey"),
    "camel": say("Camel"),
    "yak": say("Yak"),
    "eagle": say("Eagle"),
}

# A pupil does not choose theirs, so none is an animal to be teased about.
PUPIL_ANIMALS = tuple(
    animal for animal in ANIMAL_NAMES if animal not in (*BOT_ANIMALS, *REGION_ANIMALS, "pig")
)
# Nobody at home can be one of these.
SPARE_ANIMALS = tuple(animal for animal in PUPIL_ANIMALS if animal not in PEOPLE_ANIMALS)


def unclaimed_animals(learners: Collection[str]) -> tuple[str, ...]:
    """For players who are not remembered. In a learner's animal, a game would pass for theirs."""
    free = [animal for animal in (*PEOPLE_ANIMALS, *SPARE_ANIMALS) if animal not in learners]
    return tuple(free[: len(PEOPLE_ANIMALS)])

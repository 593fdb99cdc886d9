from contextlib import closing

import pytest

from tests.home.family import Family


@pytest.fixture
def family():
    """Its child has tapped the fox."""
    made = Family()
    with closing(made.loop):
        made.tap("fox")
        yield made


@pytest.fixture
def phone():
    """Another device, where nobody has an animal yet."""
    made = Family()
    with closing(made.loop):
        yield made

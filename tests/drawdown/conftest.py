import pytest

from tests.drawdown.specimens import Specimens, plain_content


@pytest.fixture
def extras():
    """Adds specimens to the real decks."""
    return Specimens()


@pytest.fixture
def cards():
    """Plays with specimens alone."""
    return Specimens(plain_content())

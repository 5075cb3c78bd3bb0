"""Makes docs/example/berries a fourth game for a while. Run as a module, it is `small-planet` with it."""

import sys
from contextlib import contextmanager
from unittest.mock import patch

import game
from game import catalog
from game.cli.main import main
from tests.paths import CHECKOUT

FOLDER = CHECKOUT / "docs" / "example"
LISTED = {"berries": catalog.Listing("Sour Berry", "Pick berries, but not the sour one.", range(2, 4), 2)}


@contextmanager
def installed():
    with patch.object(game, "__path__", [*game.__path__, str(FOLDER)]), patch.dict(catalog.GAMES, LISTED):
        yield


if __name__ == "__main__":
    with installed():
        sys.exit(main())
